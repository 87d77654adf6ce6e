import type { Creature } from "../creature/creature.ts";
import { evaluate } from "../dice/formula.ts";
import { rollTurning } from "../mana/turning.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { fitsTarget, onlyHeals, reaches, type Subject, wouldHurt, wouldWound } from "../resolve/reach.ts";
import type { Action, Effect } from "../vocabulary/action.ts";
import { spellAttack } from "../weapons/attack-roll.ts";
import { sneakAttackDice } from "../weapons/damage.ts";
import type { Outcome, Roller, Row, Strike } from "./card.ts";
import { rollFormula, rollOutcomes } from "./outcomes.ts";
import type { Plan } from "./plan.ts";
import { rangeOf } from "./shape.ts";
import { facing, rollToHit, type Target } from "./to-hit.ts";
import { usedUp } from "./used-up.ts";

/** The part of a plan that rolling it takes. A running spell keeps this, to strike again. */
export type Volley = Pick<Plan, "action" | "variables" | "traits" | "dc" | "boost" | "penetration">;

/** A caster can walk this far before casting, so a target is out of range only beyond it. */
export const A_MOVE = 30;

const stays = (effect: Effect) => effect.kind === "lasting" || effect.kind === "temp";

/** A spell with a duration shows on its targets even where the GM resolves what it does. */
function effectsOf({ effects = [], duration, again }: Action): Effect[] {
  const marks = duration && duration.kind !== "instant" && !again && !effects.some(stays);
  return marks ? [...effects, { kind: "lasting" }] : effects;
}

export async function rollStrike(volley: Volley, seconds: number | undefined, roll: Roller): Promise<Strike> {
  const { action, variables, boost, traits, dc, penetration } = volley;
  const save = action.save && { ...action.save, dc: dc ?? 10 };
  const outcomes = await rollOutcomes(effectsOf(action), seconds, { roll, variables, boost });
  return { outcomes, traits, only: action.only, save, penetration, boost };
}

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
  return intent === "mixed" ? subject.side === "foe" : intent !== "help" && !!save && !save.harmless;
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
    ...(blocked && { doubt: "wall", skip: true }),
  };
}

/** A critical hit with a spell rolls its damage twice. */
function doubled(first: readonly Outcome[], second: readonly Outcome[]): Outcome[] {
  return first.map((outcome, i) => {
    const precise = outcome.effect.kind === "damage" ? (second[i]?.amount ?? 0) : 0;
    return precise > 0 ? { ...outcome, amount: (outcome.amount ?? 0) + precise, precise } : outcome;
  });
}

interface Shot {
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
async function aimed(
  strike: Strike,
  kind: Action["attack"],
  target: Target | undefined,
  shot: Shot,
  first: boolean,
): Promise<Strike> {
  if (!kind) return strike;
  const { caster, volley, roll, spent } = shot;
  const touch = kind.endsWith("touch");
  const tags = [kind.startsWith("melee") ? "melee" : "ranged", ...(touch ? ["touch"] : [])];
  const own = volley.action.attackBonus;
  const total =
    own === undefined
      ? spellAttack(caster, kind, { tags, spent, ...facing(target) })
      : { total: evaluate(own, volley.variables), parts: [] };
  spent.push(...usedUp(caster, total.parts));
  const swing = { attacker: caster, target, attack: total, tags, threat: 20, confirm: 0 };
  const attack = await rollToHit({ ...swing, against: touch ? "touch" : "normal" }, roll);
  const outcomes = attack.critical
    ? doubled(strike.outcomes, (await rollStrike(volley, shot.seconds, roll)).outcomes)
    : strike.outcomes;
  const sneaks = first && own === undefined && attack.hit !== false;
  const dice = sneaks ? sneakAttackDice(caster, { tags, ...facing(target) }) : 0;
  return { ...strike, attack, outcomes: await withSneakAttack(outcomes, dice, roll) };
}

/** Unticks those for whom a spell such as sleep has no Hit Dice left. The weakest, then the nearest, come first. */
function spendHitDice(budget: number, pairs: readonly { row: Row; target: Target }[], strike: Strike): void {
  let left = budget;
  const order = pairs.toSorted(
    (a, b) => a.target.creature.level - b.target.creature.level || (a.target.feet ?? 0) - (b.target.feet ?? 0),
  );
  for (const { row, target } of order) {
    const immune = strike.traits.some((trait) => target.creature.has(`immune.${trait}`));
    if (row.skip || immune || !strike.outcomes.some((outcome) => reaches(outcome, target))) continue;
    if (target.creature.level <= left) left -= target.creature.level;
    else Object.assign(row, { skip: true, doubt: "hit-dice" });
  }
}

/** Those in an area whom the action can affect at all. The dead are left out. */
export const affectable = ({ only }: Action, caster: Creature, targets: readonly Target[]): Target[] =>
  targets.filter((target) => target.creature.health !== "dead" && fitsTarget(only, { ...target, source: caster }));

/** Rolls an action against its targets: one roll for all of an area, and one for each missile, ray or touch. */
export async function rollVolley(
  caster: Creature,
  volley: Volley,
  targets: readonly Target[],
  seconds: number | undefined,
  roll: Roller,
): Promise<{ strikes: Strike[]; rows: Row[] }> {
  const { action, variables } = volley;
  const shot: Shot = { caster, volley, seconds, roll, spent: [] };
  const count = action.shots === undefined ? 1 : Math.max(1, evaluate(action.shots, variables));
  const strikes: Strike[] = [];
  for (let i = 0; i < count; i++) {
    const strike = await rollStrike(volley, seconds, roll);
    strikes.push(targets.length === 0 ? await aimed(strike, action.attack, undefined, shot, i === 0) : strike);
  }

  const range = rangeOf(action, variables);
  const pairs: { row: Row; target: Target }[] = [];
  for (const [i, target] of targets.entries()) {
    const harm = isHarm(action, strikes, { ...target, source: caster });
    const row = rowFor(target, harm);
    const kind =
      harm && target.side !== "self"
        ? (action.attack ?? (action.range === "touch" && action.intent === "help" ? "melee-touch" : undefined))
        : undefined;
    if (kind || action.shots !== undefined) {
      row.strikes = [];
      const share = strikes.filter((_, n) => action.shots === undefined || action.area || n % targets.length === i);
      for (const strike of share) row.strikes.push(await aimed(strike, kind, target, shot, strike === strikes[0]));
    }
    // A list of who in an area is undead, or evil, would tell the players so.
    if (action.area && harm && action.only?.some((clause) => !/vs:(ally|foe|self)$/.test(clause))) row.secret = true;
    if (!action.area && range !== undefined && (target.feet ?? 0) > range + A_MOVE) row.doubt ??= "range";
    if (i >= targetLimit(volley)) Object.assign(row, { skip: true, doubt: "count" });
    if (action.forks && i > 0) row.halve = true;
    pairs.push({ row, target });
  }
  const turn = action.effects?.find((effect) => effect.kind === "turn");
  if (turn && strikes[0]) {
    const others = strikes[0].outcomes.filter(({ effect }) => effect.kind !== "turn");
    strikes[0].outcomes = [...(await rollTurning(turn, { caster, action, variables, roll }, pairs)), ...others];
  }
  if (action.hdBudget !== undefined && strikes[0]) {
    spendHitDice(
      (await rollFormula(action.hdBudget, { roll, variables, boost: volley.boost })).amount,
      pairs,
      strikes[0],
    );
  }
  return { strikes, rows: pairs.map(({ row }) => row) };
}

/**
 * The row for what an action gives its own actor, such as vampiric touch's hit points. It waits on the first target
 * that was struck, and comes to nothing if that target was not hurt.
 */
export function backlash(actor: Creature, img: string, { strikes, rows }: { strikes: Strike[]; rows: Row[] }): Row[] {
  const gains = ({ attack, outcomes }: Strike): Strike[] => {
    const own = outcomes.filter(({ effect }) => effect.to === "caster" && attack?.hit !== false);
    // Its conditions describe the target, and what it hurts is the test of those.
    const free = { to: "target", on: undefined, when: undefined, maxHp: undefined, maxHd: undefined } as const;
    return own.length > 0
      ? [{ traits: [], outcomes: own.map((outcome) => ({ ...outcome, effect: { ...outcome.effect, ...free } })) }]
      : [];
  };
  const struck = rows.find((row) => (row.strikes ?? strikes).flatMap(gains).length > 0);
  const gained = (struck?.strikes ?? (struck || rows.length === 0 ? strikes : [])).flatMap(gains);
  if (gained.length === 0 || rows.some(({ uuid }) => uuid === actor.uuid)) return [];
  return [{ uuid: actor.uuid, name: actor.name, img, side: "self", harm: false, strikes: gained, after: struck?.uuid }];
}
