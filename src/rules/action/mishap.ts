import { checkTotal } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import { spellFailure } from "../creature/defence.ts";
import type { Card, Roller } from "./card.ts";
import { rollDie } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { rollD20 } from "./to-hit.ts";

const DEAFNESS = 20;

/** The Concentration DC that a condition calls for, before the spell's level. */
const DISTRACTIONS = [
  ["grappling", 20],
  ["pinned", 20],
  ["entangled", 15],
] as const;

/** The per cent chance that armor spoils this casting. */
export const failureChance = (creature: Creature, plan: Plan): number => (plan.somatic ? spellFailure(creature) : 0);

/**
 * Rolls whatever could cost the caster the spell. `distraction` is a Concentration DC before the spell's level:
 * 15 to cast on the defensive, or 10 plus the damage taken.
 */
export async function rollMishaps(creature: Creature, plan: Plan, distraction: number | undefined, roll: Roller) {
  const facts: Card["facts"] = [];
  const deaf = plan.verbal && creature.conditions.has("deafened");
  for (const chance of [failureChance(creature, plan), deaf ? DEAFNESS : 0]) {
    if (chance <= 0) continue;
    const die = await rollDie(roll, 100);
    facts.push({ key: die <= chance ? "failed" : "notFailed", data: { chance, die } });
    if (die <= chance) return { lost: true, facts };
  }
  if (plan.usable.kind !== "spell" && plan.usable.kind !== "spell-like") return { lost: false, facts };
  const base = Math.max(
    distraction ?? 0,
    creature.stat("distraction").total - plan.level,
    creature.stat("disturbance").total,
    ...DISTRACTIONS.map(([condition, dc]) => (creature.conditions.has(condition) ? dc : 0)),
  );
  if (base <= 0) return { lost: false, facts };
  const dc = base + plan.level;
  const { total } = await rollD20(roll, checkTotal(creature, "skill.concentration").total);
  facts.push({ key: total < dc ? "distracted" : "concentrated", data: { total, dc } });
  return { lost: total < dc, facts };
}
