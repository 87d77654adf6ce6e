import { classesOf, isNpc, type Stored } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { deriveCreature } from "../creature/derive.ts";
import type { ActorSystem, LevelRecord } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Ability } from "../vocabulary/terms.ts";

/** A character's levels in the order it gained them, and the character as it was at each. */

export const slugOf = ({ id, system }: ItemData): string => system.slug || id;

export const choiceOf = ({ system }: ItemData): string => ("choice" in system ? system.choice : "");

export const classNamed = (creature: Stored, slug: string): ItemData<"class"> | undefined =>
  classesOf(creature).find((item) => slugOf(item) === slug);

/** The same creature with other stored data or items. */
export function revised(creature: Creature, { stored, items }: Partial<Stored>): Creature {
  const { uuid, name, standing, settings } = creature;
  return deriveCreature({
    uuid,
    name,
    standing,
    settings,
    stored: stored ?? creature.stored,
    items: items ?? creature.items,
  });
}

/** One record for each class level. The class items have the last word: levels typed on the sheet come last. */
export function historyOf(creature: Stored): LevelRecord[] {
  const classes = classesOf(creature).toSorted((a, b) => Number(b.system.first) - Number(a.system.first));
  const unrecorded = classes.flatMap((item) => Array.from({ length: item.system.levels }, () => slugOf(item)));
  const recorded = (isNpc(creature.stored) ? [] : creature.stored.history).filter((record) => {
    const index = unrecorded.indexOf(record.class);
    return index >= 0 && unrecorded.splice(index, 1).length > 0;
  });
  return [...recorded, ...unrecorded.map((slug) => ({ class: slug }))];
}

/** The level in its own class that a character level was. */
export const classLevelAt = (history: readonly LevelRecord[], level: number): number =>
  history.slice(0, level).filter((record) => record.class === history[level - 1]?.class).length;

export const withHistory = (stored: ActorSystem, history: LevelRecord[]): ActorSystem =>
  isNpc(stored) ? stored : { ...stored, history };

export interface Gain {
  level: number;
  slot: string | undefined;
  /** Where it is in its level's `gained`. */
  index: number;
}

/** When each item was gained, by id. An item that no level records was dropped on the sheet or given by a macro. */
export function gainsOf(creature: Stored): Map<string, Gain> {
  const gains = new Map<string, Gain>();
  const history = historyOf(creature);
  // The latest record of a spell stands: an earlier one is of a copy that was swapped away.
  const records = history
    .flatMap(({ gained = [] }, i) => gained.map((record, index) => ({ ...record, level: i + 1, index })))
    .toReversed();
  const bySlug = new Map<string, ItemData[]>();
  for (const item of creature.items) bySlug.set(slugOf(item), [item, ...(bySlug.get(slugOf(item)) ?? [])]);
  const claim = ({ slug, choice = "", level, slot, index }: (typeof records)[number], exact: boolean) => {
    const item = bySlug.get(slug)?.find((it) => !gains.has(it.id) && (!exact || choiceOf(it) === choice));
    return item && gains.set(item.id, { level, slot, index });
  };
  // A feat whose choice was changed on its own sheet is still the one gained then.
  for (const record of records.filter((each) => !claim(each, true))) claim(record, false);
  return gains;
}

export function withScore(stored: ActorSystem, ability: Ability, change: number): ActorSystem {
  const { base } = stored.abilities[ability];
  return { ...stored, abilities: { ...stored.abilities, [ability]: { base: base && Math.max(0, base + change) } } };
}

export function withPoints(stored: ActorSystem, key: string, payer: string, change: number): ActorSystem {
  const { [key]: skill = { points: {}, subject: "" }, ...others } = stored.skills;
  const { [payer]: before = 0, ...rest } = skill.points;
  const points = before + change > 0 ? { ...rest, [payer]: before + change } : rest;
  const isKept = Object.keys(points).length > 0 || !!skill.subject;
  return { ...stored, skills: isKept ? { ...stored.skills, [key]: { ...skill, points } } : others };
}

/** What is left when the last level goes, with all that was chosen at it. */
export function withoutLastLevel(creature: Stored): Stored {
  const history = historyOf(creature);
  const last = history.at(-1);
  if (!last) return creature;
  let stored = withHistory(creature.stored, history.slice(0, -1));
  if (last.increase && last.increase !== "open") stored = withScore(stored, last.increase, -1);
  for (const [key, points] of Object.entries(last.skills ?? {})) stored = withPoints(stored, key, last.class, -points);

  const gains = last.gained?.length ? gainsOf(creature) : undefined;
  const lowered = classNamed(creature, last.class);
  const items = creature.items.flatMap((item): ItemData[] => {
    if (item !== lowered) return gains?.get(item.id)?.level === history.length ? [] : [item];
    const levels = item.system.levels - 1;
    const lastRolled = item.system.rolls.findLastIndex((face, i) => face > 0 && i < levels);
    const system = { ...item.system, levels, rolls: item.system.rolls.slice(0, lastRolled + 1) };
    return levels > 0 || system.castsAs > 0 ? [{ ...item, system }] : [];
  });
  if (!items.some((item) => item.id === lowered?.id)) {
    const { [last.class]: _, ...preparation } = stored.preparation;
    stored = { ...stored, preparation };
  }
  const { swapped } = last;
  const isBack = swapped && !items.some((item) => slugOf(item) === slugOf(swapped));
  return { stored, items: isBack ? [...items, swapped] : items };
}

const stages = new WeakMap<Creature, Creature[]>();

/** A character as it was at level 1, 2… up to now. An NPC keeps no history, and has only the present. */
export function stagesOf(creature: Creature): Creature[] {
  const known = stages.get(creature);
  if (known) return known;
  const all = creature.level > 0 ? [creature] : [];
  if (!isNpc(creature.stored)) {
    for (let stage = creature; stage.level > 1; all.unshift(stage)) stage = revised(stage, withoutLastLevel(stage));
  }
  stages.set(creature, all);
  return all;
}
