import type { Outcome, Roller, Row } from "../action/card.ts";
import { rollFormula } from "../action/outcomes.ts";
import type { Target } from "../action/to-hit.ts";
import type { Creature } from "../creature/creature.ts";
import { skillRanks, SYNERGY_RANKS } from "../creature/ranks.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Body } from "../resolve/body.ts";
import { fitsTarget } from "../resolve/reach.ts";
import type { Action, Effect } from "../vocabulary/action.ts";
import { SECONDS } from "../vocabulary/terms.ts";
import { channels } from "./lists.ts";

/** Turning and rebuking as the SRD has them. */

type Turn = Extract<Effect, { kind: "turn" }>;

const ROUNDS = 10;
const SYNERGY = 2;

/** The most Hit Dice that one creature can have and be affected. */
export const mostHitDice = (check: number, level: number): number =>
  level + Math.max(-4, Math.min(4, Math.floor((check - 10) / 3)));

const hitDiceAgainstTurning = (creature: Creature) => creature.level + creature.stat("turnResistance").total;

interface Turning {
  caster: Creature;
  action: Action;
  variables: Variables;
  roll: Roller;
}

/**
 * Rolls the check and the damage, and unticks the rows that they don't reach. The nearest come first; whoever is too
 * strong, or already turned, is passed over. Of the two outcomes, only the one with a `level` is applied.
 */
export async function rollTurning(
  effect: Turn,
  { caster, action, variables, roll }: Turning,
  pairs: readonly { row: Row; target: Target }[],
): Promise<Outcome[]> {
  const level = effect.level === undefined ? caster.stat("turnLevel").total : evaluate(effect.level, variables);
  const asked = effect.way ?? (channels(caster) === "negative" ? "rebuke" : "turn");
  const undead = !!action.only?.includes("vs:undead");
  const way = asked === "turn" && undead && caster.has("greaterTurning") ? "destroy" : asked;
  const learned = undead && skillRanks(caster, "knowledge-religion") >= SYNERGY_RANKS;
  const amount =
    (learned ? SYNERGY : 0) + (undead ? caster.stat("turnCheck", { tags: [`power:${asked}-undead`] }).total : 0);
  const check = await rollFormula("1d20 + @cha + @amount", { roll, variables: { ...variables, amount } });
  const damage = await rollFormula("2d6 + @cha + @level", { roll, variables: { ...variables, level } });
  const most = Math.max(0, mostHitDice(check.amount, level));

  let left = damage.amount;
  for (const { row, target } of pairs.toSorted((a, b) => (a.target.feet ?? 0) - (b.target.feet ?? 0))) {
    const { creature } = target;
    if (row.skip || creature.has("immune.turning") || !fitsTarget(action.only, { ...target, source: caster })) continue;
    const dice = hitDiceAgainstTurning(creature);
    const done = way !== "destroy" && creature.conditions.has(way === "rebuke" ? "cowering" : "turned");
    if (done) row.skip = true;
    else if (dice <= Math.min(most, left)) left -= dice;
    else Object.assign(row, { skip: true, doubt: "hit-dice" });
  }
  return [
    { effect: { kind: "turn", way }, amount: most, roll: check.roll },
    { effect: { kind: "turn", way, level }, amount: Math.max(0, damage.amount), roll: damage.roll },
  ];
}

/** Twice the creature's Hit Dice in levels destroys what would be turned, and commands what would be rebuked. */
export function sufferTurning(body: Body, { way, level }: Turn): void {
  if (level === undefined) return;
  const mastered = Number(level) >= 2 * hitDiceAgainstTurning(body.creature);
  if (way === "destroy" || (mastered && way === "turn")) {
    body.add("death", 1);
  } else if (mastered) {
    body.keep({ modifiers: [] });
    body.note("commanded");
  } else {
    const stat = way === "rebuke" ? "condition.cowering" : "condition.turned";
    body.keep({ seconds: ROUNDS * SECONDS.round, modifiers: [{ stat }] });
    body.note(way === "rebuke" ? "rebuked" : "turned");
  }
}
