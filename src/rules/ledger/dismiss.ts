import type { Creature } from "../creature/creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { LedgerPatch } from "./book.ts";
import type { Entry, Stamp, Standing } from "./entry.ts";

type Hold = Standing["holds"][number];

/** The creature's own running actions that a slug, an item's id or a ledger key names, oldest first. */
function runningAs({ standing, items }: Creature, name: string): Hold[] {
  const slug = items.find(({ id }) => id === name)?.system.slug ?? name;
  return standing.holds.filter(({ key, entry, running }) => running && (key === name || entry.slug === slug));
}

/** Whether letting go of it only starts the time that it lingers for. */
export const willLinger = ({ runs, fading }: Entry): boolean => !!runs?.lingers && !fading?.by;

export const isDismissible = ({ runs, fading }: Entry): boolean => !!(fading?.by ? runs?.lingers : runs)?.dismissible;

/** The mark that the dismissal with this id leaves on an action. */
export const letGo = ({ key, entry }: Hold, by: string, at: Stamp): LedgerPatch => ({
  [key]: willLinger(entry) ? { fading: { by, at } } : { ended: by },
});

/** The one of those to dismiss. `any` lifts the rule that only some spells can be. */
export function dismissal(creature: Creature, name: string, any: boolean): Hold | Refusal {
  const running = runningAs(creature, name);
  const [first] = running;
  if (!first) return refuse("not-running", { name });
  return (
    running.find(({ entry }) => any || isDismissible(entry)) ?? refuse("not-dismissible", { name: first.entry.name })
  );
}
