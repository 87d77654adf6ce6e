import type { Creature } from "../creature/creature.ts";
import { studentOf } from "../mana/lists.ts";
import { barsFor, firstList, preparers, type Specialty } from "../mana/prepare.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { skillFamily } from "../vocabulary/skills.ts";
import { lose, sellSkill } from "./choose.ts";
import { classNamed, revised } from "./history.ts";
import { fillBook, isBarred } from "./learn.ts";

/** What a class asks once, with its first level: an expert's class skills, and a wizard's specialty. */

type Class = ItemData<"class">;

export const classSkillsLeft = ({ system }: Class): number =>
  system.levels > 0 ? Math.max(0, system.chosenSkills - system.classSkills.length) : 0;

function withClassSkills(creature: Creature, item: Class, classSkills: string[]): Creature {
  const changed = { ...item, system: { ...item.system, classSkills } };
  return revised(creature, { items: creature.items.map((other) => (other.id === item.id ? changed : other)) });
}

/** Undefined if the class has all that it may choose, or has this one. */
export function addClassSkill(creature: Creature, slug: string, key: string): Creature | undefined {
  const item = classNamed(creature, slug);
  if (!item || classSkillsLeft(item) === 0 || item.system.classSkills.includes(key)) return undefined;
  return withClassSkills(creature, item, [...item.system.classSkills, key]);
}

/** Gives back the points spent on it since `kept`, which would now buy half as much. */
export function dropClassSkill(creature: Creature, kept: Creature, slug: string, key: string): Creature {
  const item = classNamed(creature, slug);
  if (!item) return creature;
  let draft = creature;
  for (const skill of Object.keys(creature.stored.skills).filter((each) => [each, skillFamily(each)].includes(key))) {
    const sell = () => sellSkill(draft, kept, skill, slug);
    for (let next = sell(); next; next = sell()) draft = next;
  }
  const others = item.system.classSkills.filter((other) => other !== key);
  return withClassSkills(draft, item, others);
}

export function barsLeft({ stored }: Creature, slug: string): number {
  const { school = "none", barred = [] } = stored.preparation[slug] ?? {};
  return Math.max(0, barsFor(school) - barred.length);
}

/** The barred schools' spells gained since `kept` leave the book. A new book gets back the cantrips of the others. */
export function setSpecialty(
  creature: Creature,
  kept: Creature,
  slug: string,
  { school, barred }: Specialty,
  library: readonly ItemData<"spell">[],
): Creature {
  const caster = preparers(creature).find((each) => each.slug === slug);
  if (!caster) return creature;
  const { [slug]: old, ...others } = creature.stored.preparation;
  const own = { slots: [], energy: "positive" as const, ...old, school, barred: barred.toSorted() };
  const preparation = school === "none" && own.slots.length === 0 ? others : { ...others, [slug]: own };
  const draft = revised(creature, { stored: { ...creature.stored, preparation } });
  const lost = draft.items
    .filter((item) => item.type === "spell" && item.system.learnedAs === slug && isBarred(draft, slug, item))
    .filter(({ id }) => !kept.items.some((item) => item.id === id));
  const pruned = lost.reduce((each, { id }) => lose(each, id), draft);
  return classNamed(kept, slug) ? pruned : fillBook(pruned, caster, library);
}

/** A specialty is stored with the day's list, so a new specialist starts with one prepared. */
export function withFirstLists(creature: Creature, before: Creature): ActorSystem["preparation"] {
  const lists = { ...creature.stored.preparation };
  for (const caster of preparers(creature)) {
    const list = lists[caster.slug];
    if (list?.slots.length === 0 && !classNamed(before, caster.slug))
      lists[caster.slug] = { ...list, slots: firstList(studentOf(creature, caster)) };
  }
  return lists;
}
