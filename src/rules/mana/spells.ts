import type { PlanOptions } from "../action/plan.ts";
import { fromSpell } from "../action/from-spell.ts";
import type { SpellLookup, Usable } from "../action/usable.ts";
import type { Caster, Creature } from "../creature/creature.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { conversionsOf, isForbidden, levelFor, type Student, studentOf } from "./lists.ts";
import { type ManaPool, manaPools } from "./pools.ts";
import { preparers, savedList, seatOf } from "./prepare.ts";

/** The spells that a creature can cast under Mana: each once for every class and metamagic that it is had with. */

type Spell = ItemData<"spell">;

/** How a spell is had. */
export interface Access {
  caster: Caster;
  how: "known" | "converted" | "prepared" | "domain" | "unprepared";
  /** What was fixed when it was prepared. Missing for a spell that is cast spontaneously. */
  fixed?: { metamagic: readonly string[]; paidAt: number; heighten?: number };
  /** Why it can't be cast, whatever the mana. */
  refusal?: Refusal;
}

const usableAs = (spell: Spell, level: number, access: Access): Usable => ({ ...fromSpell(spell), level, access });

function onList(student: Student, spell: Spell, how: Access["how"]): Usable[] {
  const level = levelFor(student, spell.system);
  if (level === undefined) return [];
  const { name } = spell;
  const access: Access = { caster: student.caster, how };
  if (how === "prepared" || how === "unprepared") access.fixed = { metamagic: [], paidAt: level };
  if (isForbidden(student, spell.system)) access.refusal = refuse("spell-forbidden", { name });
  else if (how === "unprepared") access.refusal = refuse("not-prepared", { name });
  return [usableAs(spell, level, access)];
}

/** A class that has never saved a list has every spell on its sheet prepared, as a stat block does. */
function spellsOfClass(creature: Creature, { caster, top }: ManaPool, own: readonly Spell[], find: SpellLookup) {
  const student = studentOf(creature, caster);
  const isOther = (slug: string) => slug !== caster.slug && creature.casters.some((other) => other.slug === slug);
  const learned = own.filter(({ system }) => !isOther(system.learnedAs));
  const converted = conversionsOf(creature, caster)
    .flatMap((slug) => find(slug) ?? [])
    .flatMap((spell) => onList(student, spell, "converted"))
    .filter(({ level }) => level <= top);
  const spontaneous = caster.item.system.casting === "spontaneous";
  const list = spontaneous ? undefined : savedList(student);
  const prepared = (list ?? []).flatMap((slot) => {
    const spell = find(slot.spell);
    const seat = spell && seatOf(student, spell, slot);
    if (!spell || !seat || isRefusal(seat)) return [];
    const how = slot.kind === "domain" ? "domain" : "prepared";
    return [usableAs(spell, seat.level, { caster, how, fixed: { ...seat, metamagic: slot.metamagic } })];
  });
  const how = spontaneous ? "known" : list ? "unprepared" : "prepared";
  return [...converted, ...prepared, ...learned.flatMap((spell) => onList(student, spell, how))];
}

/** The slugs that `manaSpells` will look up. */
export const manaReferences = (creature: Creature): string[] =>
  manaPools(creature).flatMap(({ caster }) => [
    ...conversionsOf(creature, caster),
    ...(creature.stored.preparation[caster.slug]?.slots.map(({ spell }) => spell) ?? []),
  ]);

/** A spell that no class of the creature's has is still listed, and is refused. */
export function manaSpells(creature: Creature, lookup: SpellLookup): Usable[] {
  const own = creature.items.filter((item) => item.type === "spell");
  const find = (slug: string) => own.find(({ system }) => system.slug === slug) ?? lookup(slug);
  const ways = new Map<string, Usable>();
  for (const usable of manaPools(creature).flatMap((pool) => spellsOfClass(creature, pool, own, find))) {
    const { caster, fixed } = usable.access ?? {};
    const way = [usable.id, caster?.slug, ...(fixed?.metamagic ?? []), fixed?.heighten ?? []].flat().join("-");
    if (!ways.has(way)) ways.set(way, usable);
  }
  // The first way to cast a spell keeps the spell's own id.
  const ids = new Set<string>();
  const usables = [...ways].map(([way, usable]) => {
    const id = ids.has(usable.id) ? way : usable.id;
    ids.add(id);
    return { ...usable, id };
  });
  return [...usables, ...own.filter(({ id }) => !ids.has(id)).map(fromSpell)];
}

/** A spell that the creature could have prepared, and has not. */
export const unprepared = (creature: Creature, spell: Spell): Usable[] =>
  preparers(creature).flatMap((caster) => onList(studentOf(creature, caster), spell, "unprepared"));

export const isSameMetamagic = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((slug) => b.includes(slug));

/** A prepared spell brings its own metamagic, where none is asked for. */
export function asPrepared({ access }: Usable, options: PlanOptions): PlanOptions {
  if (!access?.fixed) return options;
  const { metamagic, heighten } = access.fixed;
  return {
    ...options,
    metamagic: options.metamagic?.length ? options.metamagic : metamagic,
    choices: { ...(heighten && { heighten }), ...options.choices },
  };
}

/** Metamagic added on the spot makes a standard action a full-round one, and adds a round to a round or more. */
export function slowed(action: Action): Action {
  const { time = "standard", timeCount = 1 } = action;
  if (time === "standard" || time === "move") return { ...action, time: "full-round" };
  return time === "round" || time === "full-round" ? { ...action, time: "round", timeCount: timeCount + 1 } : action;
}
