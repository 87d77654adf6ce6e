import { type Refusal, refuse } from "../refusal.ts";
import type { Standing } from "./entry.ts";

/**
 * The running action that a slug or key names, the oldest if there are several. `any` lifts the rule that only some
 * spells can be dismissed.
 */
export function dismissal({ holds }: Standing, name: string, any: boolean): Standing["holds"][number] | Refusal {
  const running = holds.filter(({ key, entry, running: runs }) => runs && (key === name || entry.slug === name));
  const [first] = running;
  if (!first) return refuse("not-running", { name });
  return (
    running.find(({ entry }) => any || entry.runs?.dismissible) ?? refuse("not-dismissible", { name: first.entry.name })
  );
}
