import type { Caster, Creature } from "../creature/creature.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { gain } from "./choose.ts";
import { classLevelAt, gainsOf, historyOf, revised, slugOf, stagesOf } from "./history.ts";
import { highestSpellLevel, learnedListing, learnersOf, listingFor, listingsOf, repertoiresOf } from "./learnable.ts";
import { withRecord } from "./levels.ts";

/** Changes to the spells that a draft knows. */

type Spell = ItemData<"spell">;

export const knows = ({ items }: Creature, spell: Spell): boolean =>
  items.some((item) => item.type === "spell" && slugOf(item) === slugOf(spell));

/** Whether a specialist has given up the spell's school. */
export const isBarred = ({ stored }: Creature, caster: string, { system }: Spell): boolean =>
  !!stored.preparation[caster]?.barred.includes(system.school);

/** The earliest character level that has had room for one more spell of this level ever since. */
export function levelToLearn(creature: Creature, caster: string, spellLevel: number): number | undefined {
  const hasRoom = (stage: Creature) =>
    repertoiresOf(stage).some(
      (each) => each.caster.slug === caster && each.shelves.some(({ level, room }) => level === spellLevel && room),
    );
  const stages = stagesOf(creature);
  return stages[stages.findLastIndex((stage) => !hasRoom(stage)) + 1]?.level;
}

/** Undefined if it is known already, or no class (or not the one named) has room for it. */
export function learn(creature: Creature, spell: Spell, as?: string): Creature | undefined {
  if (knows(creature, spell)) return undefined;
  for (const { caster, level: spellLevel } of listingsOf(creature, spell.system)) {
    if (isBarred(creature, caster, spell)) continue;
    const level = (as ?? caster) === caster ? levelToLearn(creature, caster, spellLevel) : undefined;
    if (level) return gain(creature, [{ ...spell, system: { ...spell.system, learnedAs: caster } }], level);
  }
  return undefined;
}

/** The class, if the last level was its first and brought a new spellbook. */
export function newBookOwner(creature: Creature): Caster | undefined {
  const last = historyOf(creature).at(-1)?.class;
  return learnersOf(creature).find(({ slug, row, item }) => slug === last && row === 1 && item.system.spellbook);
}

/** A new spellbook holds every 0-level spell of its class, but for the barred schools. */
export function fillBook(creature: Creature, caster: Caster, spells: readonly Spell[]): Creature {
  const cantrips = spells
    .filter((spell) => listingFor(creature, caster, spell.system)?.level === 0 && !knows(creature, spell))
    .filter((spell) => !isBarred(creature, caster.slug, spell))
    .map((spell) => ({ ...spell, system: { ...spell.system, learnedAs: caster.slug } }));
  return gain(creature, cantrips, historyOf(creature).findIndex((record) => record.class === caster.slug) + 1);
}

/** The class levels at which a spell may be traded for another, by the class's spell list. */
const SWAPS = new Map([
  ["sorcerer", { from: 4, every: 2 }],
  ["bard", { from: 5, every: 3 }],
  ["assassin", { from: 6, every: 2 }],
]);

const SWAP_DEPTH = 2;

export interface Swap {
  /** The character level that allows it. */
  level: number;
  /** The highest level of spell that may go. */
  upTo: number;
}

/** The swaps that a class has not used, of the character levels from `since` on. */
export function swapsOf(creature: Creature, slug: string, since: number): Swap[] {
  const history = historyOf(creature);
  return stagesOf(creature).flatMap((stage) => {
    const { level } = stage;
    const record = history[level - 1];
    const caster = learnersOf(stage).find((each) => each.slug === slug);
    const rule = SWAPS.get(caster?.item.system.spellList ?? "");
    if (!caster || !rule || level < since || record?.class !== slug || record.swapped) return [];
    const past = classLevelAt(history, level) - rule.from;
    return past >= 0 && past % rule.every === 0 ? { level, upTo: highestSpellLevel(stage, caster) - SWAP_DEPTH } : [];
  });
}

/** The first of these swaps that could give up this spell, which must have been known before it. */
export function swapFor(creature: Creature, swaps: readonly Swap[], spell: Spell): Swap | undefined {
  if (swaps.length === 0) return undefined;
  const spellLevel = learnedListing(creature, spell.system)?.level ?? Infinity;
  const learned = gainsOf(creature).get(spell.id)?.level ?? 0;
  return swaps.find(({ level, upTo }) => spellLevel <= upTo && learned < level);
}

/** Gives up a spell, which leaves room for another of its level. */
export function swapOut(creature: Creature, { level }: Swap, spell: Spell): Creature {
  const stored = withRecord(creature, level, (record) => ({ ...record, swapped: spell }));
  return revised(creature, { stored, items: creature.items.filter(({ id }) => id !== spell.id) });
}

export function swapBack(creature: Creature, level: number): Creature {
  const spell = historyOf(creature)[level - 1]?.swapped;
  if (!spell) return creature;
  const stored = withRecord(creature, level, ({ swapped: _, ...record }) => record);
  return revised(creature, { stored, items: knows(creature, spell) ? creature.items : [...creature.items, spell] });
}
