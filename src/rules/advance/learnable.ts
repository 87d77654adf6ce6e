import type { Caster, Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { poolListing, spellsKnown } from "../magic/spells-known.ts";
import type { ItemSystem } from "../vocabulary/items.ts";
import { innateModifier } from "./scores.ts";

/** Which spells a creature can learn, at what level and from which list, and how many. */

type Listed = Pick<ItemSystem<"spell">, "levels">;

export interface Listing {
  /** The slug of the class that would learn it. */
  caster: string;
  list: string;
  level: number;
  /** Whether that class casts spells of this level yet. */
  inReach: boolean;
}

/** Under Token Pool there is one pool, and so one class that learns. */
export const learnersOf = ({ rules, caster, casters }: Creature): readonly Caster[] =>
  rules === "mana" ? casters : caster ? [caster] : [];

const rowOf = (table: (number | null)[][], { row }: Caster) => table[Math.min(row, table.length) - 1] ?? [];

export const highestSpellLevel = (creature: Creature, caster: Caster): number =>
  creature.rules === "tokens"
    ? creature.pool.rate
    : rowOf(caster.item.system.spellsPerDay, caster).findLastIndex((slots) => slots !== null);

const playsPool = ({ rules }: Creature, { item }: Caster) => rules === "tokens" && item.system.tokenPool;

/** Where one class has a spell on its list, if it does. */
export function listingFor(creature: Creature, caster: Caster, spell: Listed): Listing | undefined {
  const list = caster.item.system.spellList || caster.slug;
  const level = spell.levels[list];
  const found = playsPool(creature, caster) ? poolListing(spell) : level === undefined ? undefined : { list, level };
  return found && { ...found, caster: caster.slug, inReach: found.level <= highestSpellLevel(creature, caster) };
}

/** Each way that a creature has to a spell, now or at a later level. */
export const listingsOf = (creature: Creature, spell: Listed): Listing[] =>
  learnersOf(creature).flatMap((caster) => listingFor(creature, caster, spell) ?? []);

/** The way that a known spell was learned. */
export function learnedListing(creature: Creature, spell: Listed & { learnedAs: string }): Listing | undefined {
  const listings = listingsOf(creature, spell);
  return listings.find(({ caster }) => caster === spell.learnedAs) ?? listings[0];
}

/** One spell level of one class. */
export interface Shelf {
  level: number;
  known: number;
  /** Left out for a spellbook, which shares one allowance among its levels. */
  limit?: number;
  /** Whether one more can be learned. */
  room: boolean;
  over: number;
}

export interface Repertoire {
  caster: Caster;
  shelves: Shelf[];
  /** Spells still to choose in all, and how many of them may be of any level. */
  open: number;
  spare: number;
}

const BOOK = { first: 3, perLevel: 2 };

/** The two spells of each new level can be of any level castable then, so the higher levels have fewer to draw on. */
function bookOf(creature: Creature, caster: Caster, counts: number[]): Omit<Repertoire, "open"> {
  const rows = caster.item.system.spellsPerDay.slice(0, caster.row);
  const left = (level: number) => {
    const tooEarly = Math.max(1, rows.filter((row) => (row[level] ?? null) === null).length);
    const first = level === 1 ? BOOK.first + innateModifier(creature, caster.ability, 1) : 0;
    return first + BOOK.perLevel * (caster.row - tooEarly) - sum(counts.slice(level));
  };
  const hasRoom = (level: number): boolean => level === 0 || (left(level) > 0 && hasRoom(level - 1));
  const shelves = counts
    .slice(0, highestSpellLevel(creature, caster) + 1)
    .map((known, level) => ({ level, known, room: hasRoom(level), over: 0 }));
  return { caster, shelves, spare: Math.max(0, left(1)) };
}

function shelvesOf(creature: Creature, caster: Caster): Omit<Repertoire, "open"> | undefined {
  if (playsPool(creature, caster)) {
    const { levels, spare } = spellsKnown(creature);
    const shelves = levels
      .filter(({ limit, known }) => limit > 0 || known > 0)
      .map(({ level, known, limit, over }) => ({
        level,
        known,
        limit,
        over,
        room: known < limit || (limit > 0 && spare > 0),
      }));
    return { caster, shelves, spare };
  }
  const learned = creature.items.map((item) => item.type === "spell" && learnedListing(creature, item.system));
  const counts = Array.from(
    { length: 10 },
    (_, level) => learned.filter((each) => each && each.caster === caster.slug && each.level === level).length,
  );
  const { spellbook, spellsKnown: table, spellsPerDay } = caster.item.system;
  if (spellbook) return bookOf(creature, caster, counts);
  if (table.length === 0) return undefined;
  const shelves = counts.flatMap((known, level) => {
    // With no spells a day at a level, it takes a bonus spell to know any.
    const isLacking = rowOf(spellsPerDay, caster)[level] === 0 && innateModifier(creature, caster.ability) < level;
    const listed = rowOf(table, caster)[level] ?? 0;
    const limit = isLacking ? 0 : listed;
    return limit > 0 || known > 0
      ? { level, known, limit, room: known < limit, over: Math.max(0, known - listed) }
      : [];
  });
  return { caster, shelves, spare: 0 };
}

/** The classes that choose their spells. A cleric or druid has the whole list, and so is not among them. */
export function repertoiresOf(creature: Creature): Repertoire[] {
  return learnersOf(creature).flatMap((caster) => {
    const found = shelvesOf(creature, caster);
    if (!found) return [];
    const open = found.spare + sum(found.shelves.map(({ known, limit = 0 }) => Math.max(0, limit - known)));
    return { ...found, open };
  });
}
