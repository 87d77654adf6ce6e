import type { Creature } from "../creature/creature.ts";
import type { LevelRecord } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { SKILLS } from "../vocabulary/skills.ts";
import { CREATURE_TYPES, ENERGIES, SCHOOLS } from "../vocabulary/terms.ts";
import { isNatural, type Weapon } from "../weapons/options.ts";
import { choiceOf, gainsOf, historyOf, revised, slugOf, stagesOf, withPoints } from "./history.ts";
import { withRecord } from "./levels.ts";
import { type Missing, missingPrerequisites, repeatLimit, weaponKind } from "./prerequisites.ts";
import { levelToBuy, pursesOf } from "./skill-points.ts";
import { accepts, joins, SLOT_KINDS, type Slot, slotsOf, styleClash, type Talent } from "./slots.ts";

/** Changes to a draft's feats and skills. Each is recorded at the level that paid for it. */

export function gain(creature: Creature, items: readonly ItemData[], level: number, slot?: string): Creature {
  const records = items.map((item) => ({
    slug: slugOf(item),
    ...(choiceOf(item) && { choice: choiceOf(item) }),
    ...(slot && { slot }),
  }));
  const stored = withRecord(creature, level, (record) => ({
    ...record,
    gained: [...(record.gained ?? []), ...records],
  }));
  return revised(creature, { stored, items: [...creature.items, ...items] });
}

export function lose(creature: Creature, id: string): Creature {
  const { level = 0, index = 0 } = gainsOf(creature).get(id) ?? {};
  const stored = withRecord(creature, level, (record) => ({ ...record, gained: record.gained?.toSpliced(index, 1) }));
  return revised(creature, { stored, items: creature.items.filter((item) => item.id !== id) });
}

export const withChoice = <Item extends Talent>(item: Item, choice: string): Item => ({
  ...item,
  system: { ...item.system, choice },
});

/** The subtypes by which a humanoid or an outsider is named as an enemy. */
// prettier-ignore
const PEOPLES = [
  "aquatic", "dwarf", "elf", "gnoll", "gnome", "goblinoid", "halfling", "human", "orc", "reptilian", "air", "chaotic",
  "earth", "evil", "fire", "good", "lawful", "native", "water",
];

/** All that an entry could be taken for, whether the creature qualifies or not. Natural weapons must be its own. */
export function choicesFor(creature: Creature, { system }: Talent, weapons: readonly Weapon[]): string[] {
  const all = [
    ...weapons.filter((weapon) => !isNatural(weapon)),
    ...creature.items.filter((item) => item.type === "weapon"),
  ];
  const kinds = (...proficiencies: string[]) => [
    ...new Set(all.filter((weapon) => proficiencies.includes(weapon.system.proficiency)).map(weaponKind)),
  ];
  const lists: Record<Talent["system"]["choiceKind"], () => readonly string[]> = {
    none: () => [],
    weapon: () => kinds("simple", "martial", "exotic", "natural"),
    "martial-weapon": () => kinds("martial"),
    "exotic-weapon": () => kinds("exotic"),
    "natural-weapon": () => kinds("natural"),
    school: () => SCHOOLS.filter((school) => school !== "universal"),
    skill: () => Object.keys({ ...SKILLS, ...creature.stored.skills }),
    energy: () => ENERGIES,
    creature: () => [...CREATURE_TYPES.filter((type) => type !== "humanoid" && type !== "outsider"), ...PEOPLES],
    power: () =>
      creature.powers.flatMap(({ slug, actions, grants }) => [
        ...(actions.length > 0 ? [slug] : []),
        ...grants.map(({ spell }) => spell),
      ]),
  };
  return [...lists[system.choiceKind]()];
}

/** Judged as the character was at the slot's level; a repeat limit must also hold at every level since. */
export function missingForSlot(creature: Creature, slot: Slot, item: Talent, weapons: readonly Weapon[]): Missing[] {
  if (joins(slot, item)) return missingPrerequisites(creature, item, choiceOf(item), weapons);
  const clash = slot.style && styleClash(slotsOf(creature).slots, slot, item);
  if (clash) return [{ needs: "style", what: clash }];
  const since = stagesOf(creature).filter(({ level }) => level >= slot.level);
  const [then = creature] = since;
  const missing = slot.kind === "pick" ? [] : missingPrerequisites(then, item, choiceOf(item), weapons);
  if (missing.length > 0) return missing;
  const max = since.map((stage) => repeatLimit(stage, item)).findLast((limit) => limit !== undefined);
  return max === undefined ? [] : [{ needs: "repeat", max }];
}

/** The narrowest open slot, and of those the earliest, that could have taken this entry. */
export const slotFor = (creature: Creature, item: Talent, weapons: readonly Weapon[]): Slot | undefined =>
  slotsOf(creature)
    .slots.toSorted((a, b) => SLOT_KINDS.indexOf(a.kind) - SLOT_KINDS.indexOf(b.kind))
    .find(
      (slot) =>
        !slot.item && accepts(creature, slot, item) && missingForSlot(creature, slot, item, weapons).length === 0,
    );

export const fillSlot = (creature: Creature, slot: Slot, item: Talent): Creature =>
  gain(creature, [item], joins(slot, item) ? creature.level : slot.level, slot.key);

/** Fills the last level's picks that leave nothing to choose, such as a ranger's Track. */
export function takeGiven(creature: Creature, feats: readonly Talent[]): Creature {
  const given = slotsOf(creature).slots.filter(
    ({ level, item, from, optional }) => level === creature.level && !item && !optional && from?.length === 1,
  );
  return given.reduce((draft, slot) => {
    const feat = feats.find((each) => each.system.choiceKind === "none" && slot.from?.includes(slugOf(each)));
    return feat && missingForSlot(draft, slot, feat, []).length === 0 ? fillSlot(draft, slot, feat) : draft;
  }, creature);
}

function withSkill(record: LevelRecord, key: string, change: number): LevelRecord {
  const { [key]: before = 0, ...others } = record.skills ?? {};
  return { ...record, skills: before + change > 0 ? { ...others, [key]: before + change } : others };
}

function spend(creature: Creature, level: number, key: string, payer: string, change: number): Creature {
  const stored = withRecord(creature, level, (record) => withSkill(record, key, change));
  return revised(creature, { stored: withPoints(stored, key, payer, change) });
}

/** Spends one of a class's points on a skill. Undefined if none can go there. */
export function buySkill(creature: Creature, key: string, payer: string): Creature | undefined {
  const level = levelToBuy(creature, pursesOf(creature), key, payer);
  return level === undefined ? undefined : spend(creature, level, key, payer, 1);
}

/** Takes back the latest point that was spent on a skill since the creature was as `kept`. */
export function sellSkill(creature: Creature, kept: Creature, key: string, payer: string): Creature | undefined {
  const before = historyOf(kept);
  const index = historyOf(creature).findLastIndex(
    (record, i) => record.class === payer && (record.skills?.[key] ?? 0) > (before[i]?.skills?.[key] ?? 0),
  );
  return index < 0 ? undefined : spend(creature, index + 1, key, payer, -1);
}
