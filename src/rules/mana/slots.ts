import type { ItemSystem } from "../vocabulary/items.ts";
import type { SlotKind } from "../vocabulary/terms.ts";

/** A class's spells per day, and what they are worth in mana. */

/** The slots of one spell level. `open` is the table's and the `bonus` together. */
export interface Slots extends Record<SlotKind, number> {
  level: number;
  bonus: number;
}

export type SpellTable = Pick<ItemSystem<"class">, "spellsPerDay" | "domainSlots">;

export const manaCost = (level: number): number => 2 ** level;

export const bonusSpells = (score: number, level: number): number =>
  level === 0 ? 0 : Math.max(0, 1 + Math.floor((Math.floor((score - 10) / 2) - level) / 4));

export const slotCount = ({ open, domain, school }: Slots): number => open + domain + school;

export const worthOf = (slots: Slots): number => slotCount(slots) * manaCost(slots.level);

/** The spell levels that have a slot at this class level, lowest first. Past its end, a table keeps its last row. */
export function slotsAt(table: SpellTable, classLevel: number, score = 10, specialist = false): Slots[] {
  const row = table.spellsPerDay[Math.min(classLevel, table.spellsPerDay.length) - 1] ?? [];
  return row.flatMap((printed, level) => {
    if (printed === null) return [];
    const bonus = bonusSpells(score, level);
    const domain = Number(table.domainSlots && level > 0);
    const slots = { level, bonus, open: printed + bonus, domain, school: Number(specialist) };
    return slotCount(slots) > 0 ? [slots] : [];
  });
}

/** A class's mana at each of its levels, before bonus spells. */
export const manaChart = (table: SpellTable): number[] =>
  table.spellsPerDay.map((_, i) => slotsAt(table, i + 1).reduce((sum, slots) => sum + worthOf(slots), 0));
