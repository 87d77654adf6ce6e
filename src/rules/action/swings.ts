import type { Creature, Situation } from "../creature/creature.ts";
import type { Entry } from "../ledger/entry.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { type AttackLine, attackLines } from "../weapons/attack-lines.ts";
import type { Weapon } from "../weapons/options.ts";
import { type ChosenRider, chooseRiders, ridersFor } from "./riders.ts";
import { type RollOptions, situationFor } from "./roll-options.ts";
import { facing, type Target } from "./to-hit.ts";
import { usedUp } from "./used-up.ts";

/** How an attack is made. */
export interface Manner extends RollOptions {
  /** A full attack deals its rolls out among the targets in turn. */
  full?: boolean;
  thrown?: boolean;
  coupDeGrace?: boolean;
  opportunity?: boolean;
}

/** One roll of an earlier attack's routine, made once more. It takes no time and no ammunition. */
export interface Repeat {
  line: number;
  /** What pays for a second try. */
  rider?: ChosenRider;
  /** For an attack that the earlier one earned: what it is called, and the card and row that earned it. */
  earned?: { as: "cleave" | "throwBack"; key: string; index: number };
}

/** One roll of the routine, by its place in it. */
export interface Swing {
  index: number;
  line: AttackLine;
  target: Target | undefined;
}

export const shapeOf = ({ full, coupDeGrace, opportunity, thrown }: Manner) => ({
  full: full && !coupDeGrace && !opportunity,
  thrown,
});

/** Deals the routine out among the targets. A rider is for the first roll, and what lasts for one is used once. */
export function aim(
  attacker: Creature,
  weapon: Weapon,
  targets: readonly Target[],
  options: Manner,
  repeat?: Repeat,
): { swings: Swing[]; riders: ChosenRider[] } | Refusal {
  const foes = Math.max(targets.length, (repeat?.line ?? 0) + 1);
  const tags = options.opportunity ? ["opportunity"] : [];
  const linesAt = (target: Target | undefined, situation?: Situation) =>
    attackLines(attacker, weapon, { ...shapeOf(options), foes, situation: { ...situation, tags, ...facing(target) } });
  const routine = linesAt(targets[0]);
  if (targets.length > routine.length)
    return refuse("too-many-targets", { count: targets.length, most: routine.length });
  const offered = ridersFor(attacker, "attack", { tags: routine[0]?.tags, weapon: weapon.id, ...facing(targets[0]) });
  const riders = chooseRiders(attacker, offered, options.riders, !!repeat);
  if (isRefusal(riders)) return riders;
  const [first, later] = [situationFor("attack", options, riders), situationFor("attack", options, [])];
  if (isRefusal(first)) return first;
  if (isRefusal(later)) return later;

  const spent: string[] = [];
  const swings = routine.flatMap((_, index) => {
    const target = targets[index % targets.length];
    const line = linesAt(target, index === 0 ? first : { ...later, spent: [...spent] })[index];
    spent.push(...usedUp(attacker, line?.attack.parts ?? [], true));
    return line && (repeat?.line ?? index) === index ? [{ index, line, target }] : [];
  });
  return { swings, riders };
}

/** The swings that there is ammunition for, and what they use. A monster that carries none never runs out. */
export function load(
  attacker: Creature,
  weapon: Weapon,
  swings: readonly Swing[],
  override = false,
): { made: readonly Swing[]; paid?: Entry["paid"] } | Refusal {
  const ammunition = swings[0]?.line.ammunition;
  const left = ammunition?.system.quantity ?? ("xp" in attacker.stored ? 0 : Infinity);
  if (weapon.system.ammunition && left === 0 && !override) return refuse("no-ammunition", { name: weapon.name });
  if (!ammunition || left === 0) return { made: swings };
  const made = swings
    .slice(0, left)
    .map((one) => ({ ...one, line: { ...one.line, shots: Math.min(one.line.shots, left - 1) } }));
  const count = made.reduce((sum, { line }) => sum + 1 + line.shots, 0);
  return { made, paid: { item: ammunition.id, field: "quantity", count } };
}
