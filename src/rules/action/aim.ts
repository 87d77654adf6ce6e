import type { Creature } from "../creature/creature.ts";
import { evaluate } from "../dice/formula.ts";
import type { Action } from "../vocabulary/action.ts";
import { spellAttack, withEdges } from "../weapons/attack-roll.ts";
import { sneakAttackDice } from "../weapons/damage.ts";
import type { Outcome, Roller, Strike } from "./card.ts";
import { rollStrike } from "./strike.ts";
import { facing, rollToHit, type Target } from "./to-hit.ts";
import { usedUp } from "./used-up.ts";
import type { Volley } from "./volley.ts";

/** A critical hit with a spell rolls its damage twice. */
function doubled(first: readonly Outcome[], second: readonly Outcome[]): Outcome[] {
  return first.map((outcome, i) => {
    const precise = outcome.effect.kind === "damage" ? (second[i]?.amount ?? 0) : 0;
    return precise > 0 ? { ...outcome, amount: (outcome.amount ?? 0) + precise, precise } : outcome;
  });
}

export interface Shot {
  caster: Creature;
  volley: Volley;
  seconds: number | undefined;
  roll: Roller;
  /** The running effects that its rolls so far have used up. */
  spent: string[];
}

/** A sneak attack adds to the first damage that a spell deals at once, and is of the same type. */
async function withSneakAttack(outcomes: Outcome[], dice: number, roll: Roller): Promise<Outcome[]> {
  const first = outcomes.find(({ effect }) => effect.kind === "damage" && !effect.later && effect.to !== "caster");
  if (!first || dice === 0) return outcomes;
  const more = await roll(`${dice}d6`);
  const { formula = String(first.amount ?? 0), dice: faces = [], total = first.amount ?? 0 } = first.roll ?? {};
  const sneaky = {
    ...first,
    amount: (first.amount ?? 0) + more.total,
    precise: (first.precise ?? 0) + more.total,
    roll: { formula: `${formula} + ${more.formula}`, dice: [...faces, ...more.dice], total: total + more.total },
  };
  return outcomes.map((outcome) => (outcome === first ? sneaky : outcome));
}

/** Of several rays, only the `first` can be a sneak attack. */
export async function aimed(
  strike: Strike,
  kind: Action["attack"],
  target: Target | undefined,
  shot: Shot,
  first: boolean,
): Promise<Strike> {
  if (!kind) return strike;
  const { caster, volley, roll, spent } = shot;
  const touch = kind.endsWith("touch");
  const plain = [kind.startsWith("melee") ? "melee" : "ranged", ...(touch ? ["touch"] : [])];
  const tags = withEdges(caster, { tags: plain, spent, ...facing(target) });
  const own = volley.action.attackBonus;
  const total =
    own === undefined
      ? spellAttack(caster, kind, { tags, spent, ...facing(target) })
      : { total: evaluate(own, volley.variables), parts: [] };
  spent.push(...usedUp(caster, total.parts, true));
  const swing = { attacker: caster, target, attack: total, tags, threat: 20, confirm: 0 };
  const attack = await rollToHit({ ...swing, against: touch ? "touch" : "normal" }, roll);
  const outcomes = attack.critical
    ? doubled(strike.outcomes, (await rollStrike(volley, shot.seconds, roll)).outcomes)
    : strike.outcomes;
  const sneaks = first && own === undefined && attack.hit !== false;
  const dice = sneaks ? sneakAttackDice(caster, { tags, ...facing(target) }) : 0;
  return { ...strike, attack, outcomes: await withSneakAttack(outcomes, dice, roll) };
}
