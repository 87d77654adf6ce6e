import type { Caster, Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { slotsOf, studentOf } from "./lists.ts";
import { manaCost, slotCount, type Slots, worthOf } from "./slots.ts";

/** One casting class's mana. */
export interface ManaPool {
  caster: Caster;
  slots: Slots[];
  /** The highest spell level that it can cast, or -1. */
  top: number;
  /** What negative levels take. */
  lost: number;
  max: number;
  value: number;
}

function poolOf(creature: Creature, caster: Caster): ManaPool {
  const { standing, negativeLevels } = creature;
  const slots = slotsOf(studentOf(creature, caster));
  let [owing, lost] = [negativeLevels, 0];
  for (const each of slots.toReversed()) {
    const taken = Math.min(owing, slotCount(each));
    owing -= taken;
    lost += taken * manaCost(each.level);
  }
  const max = sum(slots.map(worthOf)) - lost;
  const value = Math.max(0, max - (standing.mana[caster.slug] ?? 0));
  return { caster, slots, top: slots.at(-1)?.level ?? -1, lost, max, value };
}

/** Every spell on a sheet is priced against these, and a creature never changes. */
const known = new WeakMap<Creature, ManaPool[]>();

/** One pool for each casting class, and none under Token Pool. */
export function manaPools(creature: Creature): ManaPool[] {
  if (creature.rules !== "mana") return [];
  const pools = known.get(creature) ?? creature.casters.map((caster) => poolOf(creature, caster));
  known.set(creature, pools);
  return pools;
}

export const manaPool = (creature: Creature, slug: string | undefined): ManaPool | undefined =>
  manaPools(creature).find(({ caster }) => caster.slug === slug);

/** All of a creature's pools as one bar. */
export const manaBar = (pools: readonly ManaPool[]): { value: number; max: number } => ({
  value: sum(pools.map(({ value }) => value)),
  max: sum(pools.map(({ max }) => max)),
});
