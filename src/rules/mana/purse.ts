import type { Purchase, Purse } from "../action/pay.ts";
import type { Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import type { Spend } from "../ledger/entry.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Condition } from "../vocabulary/terms.ts";
import { type ManaPool, manaPool } from "./pools.ts";
import { manaCost, worthOf } from "./slots.ts";
import { isSameMetamagic } from "./spells.ts";

/** Metamagic casts left today, in all classes together. */
export const metamagicLeft = ({ settings, standing }: Creature): number =>
  settings.metamagicLimit
    ? Math.max(0, settings.metamagicCasts - standing.casts.filter(({ extra }) => extra !== undefined).length)
    : Infinity;

/** The mana that may still go on one spell level today. */
function capLeft({ settings, standing }: Creature, { caster, slots, top }: ManaPool, level: number): number {
  if (!settings.lowLevelCap || level >= top) return Infinity;
  const worth = sum(slots.filter((each) => each.level === level).map(worthOf));
  const casts = standing.casts.filter((cast) => cast.from === caster.slug && cast.level === level);
  return Math.max(0, settings.lowLevelTimes * worth - sum(casts.map(({ amount }) => amount)));
}

/** How many more times the same could be paid today. */
export function castsLeft(creature: Creature, { from, amount, level = 0, extra }: Spend): number {
  const pool = manaPool(creature, from);
  if (!pool || level > pool.top) return 0;
  const casts = Math.floor(Math.min(pool.value, capLeft(creature, pool, level)) / amount);
  return extra === undefined ? casts : Math.min(casts, metamagicLeft(creature));
}

function refusalOf({ creature, usable, amount: level, metamagic = [] }: Purchase, pool: ManaPool): Refusal | undefined {
  const { fixed, refusal } = usable.access ?? {};
  const cost = manaCost(level);
  if (level > pool.top) return refuse("level-too-high", { level, class: pool.caster.item.name });
  if (refusal) return refusal;
  if (fixed && (fixed.paidAt !== level || !isSameMetamagic(fixed.metamagic, metamagic))) {
    return refuse("not-prepared-so", { name: usable.name });
  }
  if (cost > pool.value) return refuse("too-little-mana", { cost, mana: pool.value });
  if (metamagic.length > 0 && metamagicLeft(creature) === 0) {
    return refuse("metamagic-limit", { most: creature.settings.metamagicCasts });
  }
  return cost > capLeft(creature, pool, level) ? refuse("level-cap", { level }) : undefined;
}

function drain(creature: Creature): Condition | undefined {
  const condition = creature.conditions.has("fatigued") ? "exhausted" : "fatigued";
  return creature.settings.drained && !creature.has(`immune.${condition}`) ? condition : undefined;
}

export const mana: Purse = {
  most: (creature, { access }) => manaPool(creature, access?.caster.slug)?.value ?? 0,
  bill(purchase) {
    const { creature, usable, amount: level, metamagic = [] } = purchase;
    const pool = manaPool(creature, usable.access?.caster.slug);
    if (!pool) return { refusal: refuse("no-class-for", { name: usable.name }) };
    const spend: Spend = { by: "mana", from: pool.caster.slug, amount: manaCost(level), level };
    const refusal = refusalOf(purchase, pool);
    if (metamagic.length === 0) return { spend, refusal };
    return { spend: { ...spend, extra: spend.amount - manaCost(usable.level) }, refusal, condition: drain(creature) };
  },
};
