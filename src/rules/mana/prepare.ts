import { fromSpell } from "../action/from-spell.ts";
import type { Caster, Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { chooseMetamagic } from "../magic/metamagic.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Preparation, PreparedSlot } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { isForbidden, isInBook, isMastered, levelIn, needsBook, slotsOf, type Student } from "./lists.ts";
import { SCHOOLS, SLOT_KINDS, type SlotKind } from "../vocabulary/terms.ts";
import type { Slots } from "./slots.ts";

/** The day's list of a class that prepares. */

type Spell = ItemData<"spell">;

/** A spell to prepare. Without a `level` or `kind` it takes the lowest slot that is free. */
export interface Wish extends Partial<Omit<PreparedSlot, "spell">> {
  spell: Spell;
}

/** How a spell sits in a slot: its own level, the level that it is paid at, and what Heighten raises it to. */
export interface Seat {
  level: number;
  paidAt: number;
  heighten?: number;
}

/** A spell in a higher slot than it needs still costs only its own level, unless it is heightened to fill the slot. */
export function seatOf(student: Student, spell: Spell, slot: Omit<PreparedSlot, "spell">): Seat | Refusal {
  const { creature, caster } = student;
  const { name } = spell;
  const level = levelIn(student, spell.system, slot.kind);
  if (isForbidden(student, spell.system)) return refuse("spell-forbidden", { name });
  if (level === undefined) return refuse("off-list", { name, class: caster.item.name });
  if (needsBook(caster) && slot.kind !== "domain" && !isMastered(creature, spell.system.slug)) {
    if (student.withoutBook) return refuse("not-mastered", { name });
    if (!isInBook(creature, spell.system.slug)) return refuse("not-in-book", { name });
  }
  const usable = fromSpell(spell);
  const feats = chooseMetamagic(creature, usable, usable.actions[0] ?? {}, slot.metamagic);
  if (isRefusal(feats)) return feats;
  const added = sum(feats.map(({ levels }) => levels));
  const heightened = feats.some(({ effect }) => effect === "heighten");
  const needs = level + added + Number(heightened);
  if (needs > slot.level) return refuse("no-slot", { name, level: needs });
  return heightened ? { level, paidAt: slot.level, heighten: slot.level - added } : { level, paidAt: needs };
}

const isAt = (level: number, kind: SlotKind) => (slot: Pick<PreparedSlot, "level" | "kind">) =>
  slot.level === level && slot.kind === kind;

/** As much of a saved list as the class still has slots for, or undefined if it has never saved one. */
export function savedList(student: Student): PreparedSlot[] | undefined {
  const saved = student.creature.stored.preparation[student.caster.slug]?.slots;
  const kept = (slots: Slots, kind: SlotKind) => saved?.filter(isAt(slots.level, kind)).slice(0, slots[kind]) ?? [];
  return saved && slotsOf(student).flatMap((slots) => SLOT_KINDS.flatMap((kind) => kept(slots, kind)));
}

/** The slots that a wish could take, lowest first and the narrow kinds before the open ones; or why there is none. */
function placesFor(student: Student, { spell, level, kind, metamagic = [] }: Wish) {
  const seatAt = (place: Pick<PreparedSlot, "level" | "kind">) => seatOf(student, spell, { ...place, metamagic });
  const places = slotsOf(student).flatMap((slots) =>
    SLOT_KINDS.toReversed()
      .map((each) => ({ level: slots.level, kind: each, count: slots[each] }))
      .filter((place) => place.count > 0 && isAt(level ?? place.level, kind ?? place.kind)(place))
      .filter((place) => !isRefusal(seatAt(place))),
  );
  const fallback = levelIn(student, spell.system, "domain") === undefined ? "open" : "domain";
  const seat = seatAt({ level: level ?? places[0]?.level ?? 99, kind: kind ?? places[0]?.kind ?? fallback });
  const refusal = isRefusal(seat) ? seat : refuse("no-slot", { name: spell.name, level: level ?? seat.paidAt });
  return { places, refusal };
}

/** Puts spells into slots, those with the fewest to choose from first. Each that finds none gives a refusal. */
export function fillSlots(student: Student, wishes: readonly Wish[]): { slots: PreparedSlot[]; refusals: Refusal[] } {
  const [slots, refusals]: [PreparedSlot[], Refusal[]] = [[], []];
  const choosers = wishes.map((wish) => ({ wish, ...placesFor(student, wish) }));
  const filled = { open: [0], domain: [0], school: [0] };
  for (const { wish, places, refusal } of choosers.toSorted((a, b) => a.places.length - b.places.length)) {
    const place = places.find(({ level, kind, count }) => (filled[kind][level] ?? 0) < count);
    if (!place) {
      refusals.push(refusal);
      continue;
    }
    const { level, kind } = place;
    filled[kind][level] = (filled[kind][level] ?? 0) + 1;
    slots.push({ spell: wish.spell.system.slug, level, kind, metamagic: (wish.metamagic ?? []).toSorted() });
  }
  return { slots, refusals };
}

/** As many of the sheet's spells as fit. */
export const firstList = (student: Student): PreparedSlot[] =>
  fillSlots(
    student,
    student.creature.items.flatMap((spell) => (spell.type === "spell" ? [{ spell }] : [])),
  ).slots;

/** From its first cast until the next refill, a class's list can only be added to. */
export const isSettled = ({ standing, stored }: Creature, slug: string): boolean =>
  slug in stored.preparation && standing.casts.some(({ from }) => from === slug);

export type Specialty = Pick<Preparation, "school" | "barred">;

/** A specialist gives up two other schools, or a diviner one. */
export const barsFor = (school: Specialty["school"]): number =>
  school === "none" ? 0 : school === "divination" ? 1 : 2;

/** Nobody gives up divination. */
export const barrable = (school: Specialty["school"]): Specialty["barred"] =>
  SCHOOLS.filter((other) => !["none", other].includes(school) && other !== "divination" && other !== "universal");

export function schoolFault({ school, barred }: Specialty): Refusal | undefined {
  const count = barsFor(school);
  const allowed = new Set(barred.filter((other) => barrable(school).includes(other)));
  const right = school !== "universal" && barred.length === count && allowed.size === count;
  return right ? undefined : refuse("bad-schools", { count });
}

const keyOf = ({ spell, level, kind, metamagic }: PreparedSlot) => [spell, level, kind, ...metamagic].join(" ");

/** Whether every one of the old slots is still filled the same way. */
export function keeps(slots: readonly PreparedSlot[], old: readonly PreparedSlot[]): boolean {
  const left = slots.map(keyOf);
  return old.map(keyOf).every((key) => left.includes(key) && left.splice(left.indexOf(key), 1).length > 0);
}

export const preparers = ({ rules, casters }: Creature): Caster[] =>
  casters.filter(({ item }) => rules === "mana" && item.system.casting === "prepared");
