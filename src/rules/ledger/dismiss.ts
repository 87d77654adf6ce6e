import type { Creature } from "../creature/creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Standing } from "./entry.ts";

type Hold = Standing["holds"][number];

/** The creature's own running actions that a slug, an item's id or a ledger key names, oldest first. */
export function runningAs({ standing, items }: Creature, name: string): Hold[] {
  const slug = items.find(({ id }) => id === name)?.system.slug ?? name;
  return standing.holds.filter(({ key, entry, running }) => running && (key === name || entry.slug === slug));
}

/** The one of those to dismiss. `any` lifts the rule that only some spells can be. */
export function dismissal(creature: Creature, name: string, any: boolean): Hold | Refusal {
  const running = runningAs(creature, name);
  const [first] = running;
  if (!first) return refuse("not-running", { name });
  return (
    running.find(({ entry }) => any || entry.runs?.dismissible) ?? refuse("not-dismissible", { name: first.entry.name })
  );
}
