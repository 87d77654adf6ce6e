import { checkTotal, isCheckKey } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import { evaluate } from "../dice/formula.ts";
import { IMAGES } from "../ledger/standing.ts";
import { rollTurning } from "../mana/turning.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { fitsTarget, onlyHeals, type Subject, wouldHurt, wouldWound } from "../resolve/reach.ts";
import type { Action } from "../vocabulary/action.ts";
import { isOneOf, PHYSICAL_DAMAGE } from "../vocabulary/terms.ts";
import { strikesOf } from "../weapons/attack-lines.ts";
import { aimed, type Shot } from "./aim.ts";
import { spendBudgets } from "./budget.ts";
import type { Card, Roller, Row, Strike } from "./card.ts";
import type { Plan } from "./plan.ts";
import { rangeOf } from "./shape.ts";
import { drawParts, rollParts, rollStrike } from "./strike.ts";
import { rollTotal, type Target } from "./to-hit.ts";

/** The part of a plan that rolling it takes. A running spell keeps this, to strike again. */
export type Volley = Pick<
  Plan,
  "action" | "variables" | "traits" | "dc" | "boost" | "penetration" | "spell" | "grants"
>;

/** A caster can walk this far before casting, so a target is out of range only beyond it. */
export const A_MOVE = 30;

export function targetLimit({ action, variables }: Volley): number {
  const { targets, shots, area, range } = action;
  if (range === "personal" && !area) return 1;
  return targets === undefined && area ? Infinity : Math.max(1, evaluate(targets ?? shots ?? 1, variables));
}

export function checkTargets(volley: Volley, targets: readonly Target[]): Refusal | undefined {
  const most = targetLimit(volley);
  return targets.length > most ? refuse("too-many-targets", { count: targets.length, most }) : undefined;
}

export function isHarm(
  { intent, save }: Pick<Action, "intent" | "save">,
  strikes: readonly Strike[],
  subject: Subject,
): boolean {
  // A friend accepts a helpful spell's drawbacks, but not a cure that would burn it.
  if (intent === "help" && subject.side !== "foe") return wouldWound(strikes, subject);
  if (wouldHurt(strikes, subject)) return true;
  if (intent === "harm") return !onlyHeals(strikes, subject);
  return intent === "mixed" ? subject.side === "foe" : !!save && !save.harmless;
}

export function rowFor({ creature, name, img, side, feet, hidden, blocked }: Target, harm: boolean): Row {
  return {
    uuid: creature.uuid,
    name,
    img,
    side,
    harm,
    ...(feet !== undefined && { feet }),
    ...(hidden && { secret: true }),
    ...(harm && creature.has(IMAGES) && { decoys: true }),
    ...(blocked && { doubt: "wall", skip: true }),
  };
}

/** Those in an area whom the action can affect at all. The dead and the banished are left out. */
export const affectable = ({ only }: Action, caster: Creature, targets: readonly Target[]): Target[] =>
  targets.filter(
    (target) =>
      target.creature.health !== "dead" &&
      !target.creature.conditions.has("banished") &&
      fitsTarget(only, { ...target, source: caster }),
  );

async function rollOwnCheck(caster: Creature, { check }: Action, roll: Roller): Promise<Card["check"]> {
  const key = [`${check}`, `skill.${check}`].find(isCheckKey);
  return key && { key, ...(await rollTotal(roll, checkTotal(caster, key))) };
}

/** Whether it is a blow of the creature's own body, such as a rake or a crush. */
const isBodily = ({ action, spell, traits }: Volley) =>
  !spell &&
  !traits.includes("supernatural") &&
  !!action.effects?.some((effect) => effect.kind === "damage" && isOneOf(PHYSICAL_DAMAGE, effect.type));

/** The attack roll that an action takes against this row. A cure has to touch an unwilling target. */
function attackOn({ attack, range, intent }: Action, { harm, side }: Row): Action["attack"] {
  if (!harm || side === "self") return undefined;
  return attack ?? (range === "touch" && intent === "help" ? "melee-touch" : undefined);
}

/** What the GM should look at before the `index`th row is applied, and who may see it. */
function markRow(row: Row, index: number, volley: Volley): void {
  const { action, variables } = volley;
  const range = rangeOf(action, variables);
  // A list of who in an area is undead, or evil, would tell the players so.
  if (action.area && row.harm && action.only?.some((clause) => !/vs:(ally|foe|self)$/.test(clause))) row.secret = true;
  if (!action.area && range !== undefined && (row.feet ?? 0) > range + A_MOVE) row.doubt ??= "range";
  if (index >= targetLimit(volley)) Object.assign(row, { skip: true, doubt: "count" });
  if (action.forks && index > 0) row.halve = true;
}

/** Rolls an action against its targets: one roll for all of an area, and one for each missile, ray or touch. */
export async function rollVolley(
  caster: Creature,
  planned: Volley,
  targets: readonly Target[],
  seconds: number | undefined,
  roll: Roller,
): Promise<Pick<Card, "strikes" | "rows" | "check">> {
  const check = await rollOwnCheck(caster, planned.action, roll);
  const volley = check ? { ...planned, variables: { ...planned.variables, check: check.total } } : planned;
  const { action, variables } = volley;
  const shot: Shot = { caster, volley, seconds, roll, spent: [] };
  const count = action.shots === undefined ? 1 : Math.max(1, evaluate(action.shots, variables));
  const strikes: Strike[] = [];
  for (let i = 0; i < count; i++) {
    const strike = {
      ...(await rollStrike(volley, seconds, roll)),
      ...(isBodily(volley) && { weapon: strikesOf(caster, true) }),
    };
    strikes.push(targets.length === 0 ? await aimed(strike, action.attack, undefined, shot, i === 0) : strike);
  }
  const parts = await rollParts(volley, seconds, roll);

  const pairs: { row: Row; target: Target }[] = [];
  for (const [i, target] of targets.entries()) {
    const row = rowFor(target, isHarm(action, [...strikes, ...parts], { ...target, source: caster }));
    const kind = attackOn(action, row);
    if (kind || action.shots !== undefined || action.random) {
      row.strikes = [];
      const share = strikes.filter((_, n) => action.shots === undefined || action.area || n % targets.length === i);
      for (const strike of share) row.strikes.push(await aimed(strike, kind, target, shot, strike === strikes[0]));
      row.strikes.push(...(await drawParts(action, parts, roll)));
    }
    markRow(row, i, volley);
    pairs.push({ row, target });
  }
  const [first] = strikes;
  const turn = action.effects?.find((effect) => effect.kind === "turn");
  if (turn && first) {
    const others = first.outcomes.filter(({ effect }) => effect.kind !== "turn");
    first.outcomes = [...(await rollTurning(turn, { caster, action, variables, roll }, pairs)), ...others];
  }
  if (first) await spendBudgets(volley, pairs, first, roll);
  if (!action.random || targets.length === 0) strikes.push(...(await drawParts(action, parts, roll)));
  return { strikes, rows: pairs.map(({ row }) => row), ...(check && { check }) };
}
