import { checkTotal } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import type { Entry, Lasting } from "../ledger/entry.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import { cannotAct } from "./able.ts";
import { cardFor } from "./card.ts";
import type { Performance, Turn } from "./perform.ts";
import { rollD20, rollTotal } from "./to-hit.ts";

/** A beast is harder to fool than a nonhumanoid, and what has no mind can't be. */
function penalty({ abilities, tags }: Creature): number {
  const { total } = abilities.int;
  return total === null ? -Infinity : total <= 2 ? -8 : tags.has("humanoid") ? 0 : -4;
}

/**
 * Bluff against the target's Sense Motive and base attack. If it wins, the target is denied its Dexterity against the
 * next melee attack, made by the end of the next turn. The card shows only the Bluff, or it would tell what the target is.
 */
export async function performFeint({ creature, id, head, targets, roll }: Turn): Promise<Performance | Refusal> {
  const [target] = targets;
  if (!target || targets.length > 1 || target.side === "self") return refuse("needs-one-foe");
  const stopped = cannotAct(creature);
  if (stopped) return stopped;
  const other = target.creature;
  const check = { key: "skill.bluff", ...(await rollTotal(roll, checkTotal(creature, "skill.bluff", { other }))) };
  const sense = await rollD20(roll, checkTotal(other, "skill.sense-motive", { other: creature }).total + other.bab);
  const works = check.total + penalty(other) > sense.total;

  const card = cardFor(head, {
    kind: "action",
    id,
    time: { unit: creature.has("quickFeint") ? "move" : "standard", count: 1 },
    facts: [
      {
        key: works ? "feinted" : "notFeinted",
        data: { name: target.hidden ? "TOKENPOOL.Fact.unseenFoe" : target.name },
      },
    ],
    check,
  });
  const open = (rounds: number, ...more: string[]): Lasting => ({
    seconds: rounds * SECONDS.round,
    until: "used",
    modifiers: [{ stat: "feint", when: ["melee", "marked", ...more] }],
  });
  // In the second round, only the feinter's own turn is soon enough.
  const entry: Entry = { ...head, targets: [other.uuid], lasting: works ? [open(1), open(2, "!opportunity")] : [] };
  return { card, patch: { [id]: entry } };
}
