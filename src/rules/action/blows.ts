import type { Creature } from "../creature/creature.ts";
import { addDice, type Dice } from "../dice/formula.ts";
import type { Action } from "../vocabulary/action.ts";
import type { AttackLine } from "../weapons/attack-lines.ts";
import type { AttackRoll, Outcome, Roller, Strike } from "./card.ts";
import { rollDice } from "./outcomes.ts";

import { facing, rollToHit, type Target } from "./to-hit.ts";
import { powerTrigger, rollTrigger, triggersOn } from "./triggers.ts";
import type { Usable } from "./usable.ts";

const NO_DICE: Dice = { dice: [], flat: 0 };

/** A critical rolls the weapon's dice and adds its flat bonuses again, but never its extra dice. */
async function rollDamage(line: AttackLine, critical: boolean, roll: Roller): Promise<Outcome[]> {
  const once = addDice(line.dice, { dice: [], flat: line.damage.total });
  const base = await rollDice(once, roll);
  const [type = "untyped"] = line.types;
  const harmless = line.dice.dice.length === 0 && line.dice.flat === 0;
  const amount = harmless ? 0 : Math.max(1, base.amount);
  const main = {
    effect: { kind: "damage", amount, type, nonlethal: line.nonlethal },
    amount,
    roll: base.roll,
    types: line.types,
    precise: 0,
  } satisfies Outcome;
  const add = async (dice: Dice, precise: boolean) => {
    const more = await rollDice(dice, roll);
    const gain = Math.max(0, more.amount);
    main.amount += gain;
    if (precise) main.precise += gain;
    if (more.roll && main.roll) {
      const { formula, dice: faces, total } = main.roll;
      main.roll = {
        formula: `${formula} + ${more.roll.formula}`,
        dice: [...faces, ...more.roll.dice],
        total: total + more.roll.total,
      };
    }
  };
  // Multipliers add up: a double and a triple make four times.
  const again = (length: number) => Array.from({ length }, () => once).reduce(addDice, NO_DICE);
  if (!harmless) await add(again(line.times), false);
  if (critical && !harmless) await add(again(line.multiplier - 1), true);

  const others: Outcome[] = [];
  for (const { label, dice, type: extraType, precision, criticalOnly } of line.extra) {
    if (criticalOnly && !critical) continue;
    if (extraType === "weapon") await add(dice, precision);
    else {
      const extra = await rollDice(dice, roll);
      others.push({ ...extra, label, effect: { kind: "damage", amount: extra.amount, type: extraType } });
    }
  }
  return harmless && main.amount === 0 ? others : [main, ...others];
}

export interface Blow {
  attacker: Creature;
  line: AttackLine;
  target: Target | undefined;
  /** Powers paid for on this attack that have a save or an effect of their own. */
  riders?: readonly { usable: Usable; action: Action; amount: number }[];
  /** Hits and is critical without a roll, and calls for a Fortitude save against death. */
  coupDeGrace?: boolean;
  /** The slugs of the once-a-round powers that this round's hits have set off. It adds its own. */
  fired?: Set<string>;
}

/** Rolls one attack of a weapon's routine, and what rides on it. */
export async function rollBlow(
  { attacker, line, target, riders = [], coupDeGrace, fired }: Blow,
  roll: Roller,
): Promise<Strike[]> {
  const { weapon, tags } = line;
  const sure: AttackRoll = { die: 0, total: 0, parts: [], hit: true, critical: coupDeGrace };
  const attack = coupDeGrace || line.sure ? sure : await rollToHit({ ...line, attacker, target }, roll);
  const blow: Strike = {
    label: weapon.name,
    attack,
    outcomes: [],
    traits: coupDeGrace ? ["coup-de-grace"] : [],
    weapon: line.strikes,
    ...(tags.includes("ranged") && tags.includes("manufactured") && { missile: true }),
  };
  if (attack.hit === false) return [blow];
  blow.outcomes = await rollDamage(line, !!attack.critical, roll);

  const sneak = line.extra.some(({ precision }) => precision);
  const landed = [...tags, ...(attack.critical ? ["critical"] : []), ...(sneak ? ["sneak-attack"] : [])];
  const paid = riders.filter(({ action }) => action.save || action.effects?.some(({ kind }) => kind !== "lasting"));
  const damage = blow.outcomes.reduce((sum, { amount = 0 }) => sum + amount, 0);
  const triggers = [
    ...triggersOn(attacker, "hit", { tags: landed, weapon: weapon.id, ...facing(target) }, damage),
    ...paid.map(({ usable, action, amount }) => powerTrigger(usable, action, { spent: amount, damage })),
  ];
  const strikes = [blow];
  for (const trigger of triggers) {
    const limited = trigger.volley.action.perRound && trigger.volley.action.rides === "hit";
    if (limited && fired?.has(trigger.slug)) continue;
    if (limited) fired?.add(trigger.slug);
    strikes.push(...(await rollTrigger(trigger, roll)).map((strike) => ({ ...strike, rider: true })));
  }
  // Each further arrow meets damage reduction by itself, and is never a critical hit or a sneak attack.
  const plain = { ...line, extra: line.extra.filter(({ precision }) => !precision) };
  for (let i = 0; i < line.shots; i++)
    strikes.push({ ...blow, attack: undefined, outcomes: await rollDamage(plain, false, roll) });
  return strikes;
}
