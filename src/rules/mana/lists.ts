import { isNpc } from "../creature/body.ts";
import type { Caster, Creature } from "../creature/creature.ts";
import { grantedLevel } from "../magic/spells-known.ts";
import type { Preparation } from "../vocabulary/actors.ts";
import type { ItemSystem } from "../vocabulary/items.ts";
import type { SlotKind } from "../vocabulary/terms.ts";
import { type Slots, slotsAt } from "./slots.ts";

/** Which spells a class may cast, and at which level. */

export type Listing = Pick<ItemSystem<"spell">, "slug" | "levels" | "domains" | "school" | "descriptors">;

/** A caster, with the choices that shape its list. */
export interface Student extends Pick<Preparation, "school" | "barred"> {
  creature: Creature;
  caster: Caster;
  /** Preparing from memory, with the spellbook lost or far away. */
  withoutBook?: boolean;
}

export function studentOf(creature: Creature, caster: Caster): Student {
  const { school = "none", barred = [] } = creature.stored.preparation[caster.slug] ?? {};
  return { creature, caster, school, barred };
}

/** Only the lasting score counts, so a spell that raises it adds no slots. */
export const slotsOf = ({ creature, caster, school }: Student): Slots[] =>
  slotsAt(
    caster.item.system,
    caster.row,
    creature.abilities[caster.ability].lasting ?? 0,
    caster.item.system.spellbook && school !== "none",
  );

const OPPOSED = [
  ["good", "evil"],
  ["evil", "good"],
  ["lawful", "chaotic"],
  ["chaotic", "lawful"],
] as const;

/** Closed by a barred school or, to those who channel their faith, by alignment. */
export const isForbidden = ({ creature, caster, barred }: Student, { school, descriptors }: Listing): boolean =>
  barred.includes(school) ||
  (caster.item.system.converts !== "none" &&
    OPPOSED.some(([own, other]) => creature.tags.has(own) && descriptors.includes(other)));

function domainLevel({ creature, caster }: Student, { slug }: Listing): number | undefined {
  if (!caster.item.system.domainSlots) return undefined;
  const places = creature.items.map(({ type, system }) => (type === "domain" ? system.spells.indexOf(slug) + 1 : 0));
  const levels = places.filter((level) => level > 0);
  return levels.length > 0 ? Math.min(...levels) : undefined;
}

/** The spell's level in a slot of this kind, if it can go there. A class that names no list takes any spell. */
export function levelIn(student: Student, spell: Listing, kind: SlotKind): number | undefined {
  if (kind === "domain") return domainLevel(student, spell);
  if (kind === "school" && spell.school !== student.school) return undefined;
  const { spellList } = student.caster.item.system;
  return spellList === "" ? grantedLevel(spell) : spell.levels[spellList];
}

/** The lowest level at which the class has the spell. A stat block's spells are its own, whatever list they are on. */
export function levelFor(student: Student, spell: Listing): number | undefined {
  const levels = [levelIn(student, spell, "open"), levelIn(student, spell, "domain")].flatMap((level) => level ?? []);
  if (levels.length > 0) return Math.min(...levels);
  return isNpc(student.creature.stored) ? grantedLevel(spell) : undefined;
}

/** Whether the class prepares only from the spells on its sheet. */
export const needsBook = ({ item: { system } }: Caster): boolean => system.spellbook || system.spellList === "";

/** Preparing asks after every spell for every slot, so what a creature has is listed once. */
const shelves = new WeakMap<Creature, Record<"book" | "mastered", Set<string>>>();

function shelfOf(creature: Creature) {
  const { items } = creature;
  const shelf = shelves.get(creature) ?? {
    book: new Set(items.flatMap(({ type, system }) => (type === "spell" ? system.slug : []))),
    mastered: new Set(items.flatMap(({ system }) => ("mastered" in system ? system.mastered : []))),
  };
  shelves.set(creature, shelf);
  return shelf;
}

export const isInBook = (creature: Creature, slug: string): boolean => shelfOf(creature).book.has(slug);

/** Whether a feat or class lets it prepare this spell without a spellbook. */
export const isMastered = (creature: Creature, slug: string): boolean => shelfOf(creature).mastered.has(slug);

/** Alignment decides; someone neither good nor evil chooses. */
export function channels({ tags, stored }: Creature): Preparation["energy"] {
  if (tags.has("good") || tags.has("evil")) return tags.has("evil") ? "negative" : "positive";
  return Object.values(stored.preparation).some(({ energy }) => energy === "negative") ? "negative" : "positive";
}

const GRADES = ["light", "moderate", "serious", "critical"];
const wounds = (verb: string) => [
  ...["minor", ...GRADES].map((grade) => `${verb}-${grade}-wounds`),
  ...GRADES.map((grade) => `${verb}-${grade}-wounds-mass`),
];
const ALLIES = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"].map((rank) => `summon-natures-ally-${rank}`);

/** The slugs of the spells that a class casts without preparing them. */
export function conversionsOf(creature: Creature, { item }: Caster): string[] {
  const { converts } = item.system;
  if (converts === "none") return [];
  return converts === "summon-natures-ally" ? ALLIES : wounds(channels(creature) === "negative" ? "inflict" : "cure");
}
