import { classesOf, isNpc } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { skillRanks } from "../creature/ranks.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Weapon } from "../weapons/options.ts";
import { choiceOf, classNamed, gainsOf, historyOf, slugOf, stagesOf } from "./history.ts";
import { learnedListing, learnersOf, repertoiresOf } from "./learnable.ts";
import { type Missing, missingPrerequisites } from "./prerequisites.ts";
import { maxRanks, pursesOf } from "./skill-points.ts";
import { isFree, joins, slotsOf, type Talent } from "./slots.ts";

/** A rule that a creature breaks. `name` is an item's. */
export type Fault =
  | { code: "unqualified"; name: string; missing: Missing[] }
  | { code: "no-slot" | "no-choice" | "off-list" | "second-race"; name: string }
  | { code: "past-last-level" | "overspent"; name: string; count: number }
  | { code: "too-many-spells"; name: string; level: number; count: number }
  | { code: "too-many-ranks"; skill: string; count: number };

function unqualified(creature: Creature, item: ItemData, weapons: readonly Weapon[]): Fault[] {
  // A shapechanger's claws may belong to a form that its sheet doesn't show.
  const missing = missingPrerequisites(creature, item, choiceOf(item), weapons).filter(
    ({ needs }) => needs !== "natural-attacks" || !creature.tags.has("shapechanger"),
  );
  return missing.length > 0 ? [{ code: "unqualified", name: item.name, missing }] : [];
}

/** A feat that a level records must have been within reach at that level. */
function talentFaults(creature: Creature, weapons: readonly Weapon[]): Fault[] {
  const { slots, surplus } = slotsOf(creature);
  const gains = gainsOf(creature);
  const check = (item: Talent, isPick = false): Fault[] => {
    const stage = stagesOf(creature)[(gains.get(item.id)?.level ?? 0) - 1] ?? creature;
    const isUndecided = item.system.choiceKind !== "none" && !item.system.choice;
    return [
      ...(isUndecided ? [{ code: "no-choice" as const, name: item.name }] : []),
      ...(isPick || isFree(item) ? [] : unqualified(stage, item, weapons)),
    ];
  };
  return [
    ...slots.flatMap((slot) => (slot.item ? check(slot.item, slot.kind === "pick" && !joins(slot, slot.item)) : [])),
    ...surplus.flatMap((item): Fault[] => [{ code: "no-slot", name: item.name }, ...check(item)]),
  ];
}

function classFaults(creature: Creature, weapons: readonly Weapon[]): Fault[] {
  const history = historyOf(creature);
  return classesOf(creature).flatMap((item): Fault[] => {
    const { levels, maxLevel, kind } = item.system;
    const before = stagesOf(creature)[history.findIndex((record) => record.class === slugOf(item)) - 1];
    const isOver = kind === "prestige" && levels > maxLevel;
    return [
      ...unqualified(before ?? creature, item, weapons),
      ...(isOver ? [{ code: "past-last-level" as const, name: item.name, count: maxLevel }] : []),
    ];
  });
}

function skillFaults(creature: Creature): Fault[] {
  const overspent = pursesOf(creature).filter(({ left }) => left < 0);
  const over = Object.keys(creature.stored.skills).filter((key) => skillRanks(creature, key) > maxRanks(creature, key));
  return [
    ...overspent.map(({ payer, left }): Fault => ({
      code: "overspent",
      name: classNamed(creature, payer)?.name ?? payer,
      count: -left,
    })),
    ...over.map((skill): Fault => ({ code: "too-many-ranks", skill, count: maxRanks(creature, skill) })),
  ];
}

function spellFaults(creature: Creature): Fault[] {
  const hasDomainSpells = learnersOf(creature).some(({ item }) => item.system.domainSlots);
  const isOfDomain = (spell: ItemData) =>
    hasDomainSpells &&
    creature.items.some((item) => item.type === "domain" && item.system.spells.includes(slugOf(spell)));
  const strays = creature.items.filter(
    (item) => item.type === "spell" && !learnedListing(creature, item.system) && !isOfDomain(item),
  );
  return [
    ...strays.map(({ name }): Fault => ({ code: "off-list", name })),
    ...repertoiresOf(creature).flatMap(({ caster, shelves }) =>
      shelves
        .filter(({ over }) => over > 0)
        .map(({ level, over }): Fault => ({ code: "too-many-spells", name: caster.item.name, level, count: over })),
    ),
  ];
}

/** Every rule of building that a creature breaks; none if it is legal. For an NPC, only those of its feats. */
export function faultsOf(creature: Creature, weapons: readonly Weapon[] = []): Fault[] {
  if (isNpc(creature.stored)) return talentFaults(creature, weapons);
  const races = creature.items.filter(({ type }) => type === "race");
  return [
    ...races.slice(1).map(({ name }): Fault => ({ code: "second-race", name })),
    ...classFaults(creature, weapons),
    ...skillFaults(creature),
    ...talentFaults(creature, weapons),
    ...spellFaults(creature),
  ];
}
