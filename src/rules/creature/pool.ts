import { evaluate } from "../dice/formula.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { classesOf, isNpc, type Stored } from "./body.ts";
import type { Caster, Creature } from "./creature.ts";
import { adjustTo, builtIn, stack } from "./stacking.ts";

const TOP_LEVEL = 9;

export const basePool = (casterLevel: number): number => 3 + casterLevel + Math.floor(casterLevel / 4);

export const baseRate = (casterLevel: number): number => Math.min(TOP_LEVEL, Math.max(1, Math.floor(casterLevel / 2)));

/** The highest spell level in a row of a class's table: -1 before it casts, and undefined if it has no table. */
function highestSlot({ system: { spellsPerDay } }: ItemData<"class">, row: number): number | undefined {
  return spellsPerDay[Math.min(row, spellsPerDay.length) - 1]?.findLastIndex((slots) => slots !== null);
}

export function castersOf(creature: Stored, level: number): Caster[] {
  return classesOf(creature).flatMap((item) => {
    const { slug, casting, levels, castsAs, casterLevel, castingAbility: ability } = item.system;
    const row = levels + castsAs;
    if (casting === "none" || row === 0 || highestSlot(item, row) === -1) return [];
    const own = Math.max(1, evaluate(casterLevel, { classLevel: row, level }));
    return [{ slug: slug || item.id, item, row, level: own, ability }];
  });
}

export const mainCaster = (casters: readonly Caster[]): Caster | undefined =>
  casters.find(({ item }) => item.system.tokenPool) ?? casters.toSorted((a, b) => b.level - a.level)[0];

function printedLevel({ system }: ItemData<"spell">, list: string): number {
  const elsewhere = [...Object.values(system.levels), ...Object.values(system.domains)];
  return system.levels[list] ?? (elsewhere.length > 0 ? Math.min(...elsewhere) : 0);
}

/** A creature that casts as some class must be able to pay for what its stat block prints. */
function rateOf({ stored, items }: Stored, { item, row, level }: Caster): number {
  const { tokenPool, castsAs, spellList } = item.system;
  if (tokenPool && castsAs === 0) return baseRate(level);
  // A character's spellbook may hold spells that it can't cast yet.
  const printed = isNpc(stored) || castsAs > 0 ? items.filter((spell) => spell.type === "spell") : [];
  return Math.max(
    baseRate(level),
    highestSlot(item, row) ?? 0,
    ...printed.map((spell) => printedLevel(spell, spellList)),
  );
}

export function derivePool(creature: Omit<Creature, "pool">): Creature["pool"] {
  const { rules, caster, standing } = creature;
  if (rules !== "tokens") return { max: 0, free: 0, used: 0, held: 0, rate: 0, parts: [] };
  const { used, held } = standing;
  if (!caster) return { max: 0, free: 0, used, held, rate: 0, parts: [] };
  const raw = stack([...builtIn("CasterLevel", basePool(caster.level)), ...creature.lines("pool")]);
  const { total: max, parts } = adjustTo(raw, Math.max(0, raw.total), "TOKENPOOL.Part.Minimum");
  return { max, free: Math.max(0, max - used - held), used, held, rate: rateOf(creature, caster), parts };
}
