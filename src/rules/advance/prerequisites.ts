import { classesOf } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { baseAttack, hitDiceOf } from "../creature/hit-dice.ts";
import { usesAnything } from "../creature/armor.ts";
import { skillRanks } from "../creature/ranks.ts";
import { evaluate } from "../dice/formula.ts";
import type { ItemData, Prerequisite } from "../vocabulary/items.ts";
import { skillFamily } from "../vocabulary/skills.ts";
import { isStat } from "../vocabulary/stats.ts";
import { CHOICE } from "../vocabulary/tags.ts";
import { isProficient } from "../weapons/attack-lines.ts";
import type { Weapon } from "../weapons/options.ts";
import { choiceOf, slugOf } from "./history.ts";
import { fitsAlignment, hasNaturalArmor, hasSpecialAttack, naturalAttacks, spellLikeLevel } from "./nature.ts";

/** A prerequisite that is not met, a limit on how often it may be taken, the other rule set, another style's feat, or nothing left to give. */
export type Missing =
  | Prerequisite
  | { needs: "style"; what: string }
  | { needs: "repeat"; max: number }
  | { needs: "rules" }
  | { needs: "had" };

/** Whether the creature's rule set has this entry at all. */
export function offered({ rules }: Pick<Creature, "rules">, { type, system }: ItemData): boolean {
  if (type === "feat") return system.offered === "always" || system.offered === rules;
  return type !== "class" || rules === "mana" || system.tokenPool;
}

/** What a weapon feat names this weapon by. */
export const weaponKind = (weapon: Weapon): string => weapon.system.base || slugOf(weapon);

/** Whether it is a domain that is also this feat, for the same choice. */
const isAlso = ({ type, system }: ItemData, slug: string) => type === "domain" && system.countsAs.includes(slug);

function hasFeat(creature: Creature, slug: string, choice: string): boolean {
  const held =
    creature.powers.some((power) => power.slug === slug && (!choice || power.choice === choice)) ||
    creature.items.some((item) => isAlso(item, slug) && (!choice || choiceOf(item) === choice));
  const lends = ({ system }: ItemData) =>
    "features" in system &&
    system.features.some(
      ({ level = 1, countsAs }) =>
        countsAs?.includes(slug) && level <= ("rolls" in system ? system.levels : creature.level),
    );
  return held || creature.items.some(lends);
}

function canUse(creature: Creature, word: string, weapons: readonly Weapon[]): boolean | undefined {
  const owned = creature.items.filter((item) => item.type === "weapon");
  const weapon = [...weapons, ...owned].find((each) => weaponKind(each) === word);
  return weapon && isProficient(creature, weapon);
}

function isMet(creature: Creature, prerequisite: Prerequisite, choice: string, weapons: readonly Weapon[]): boolean {
  const { needs, what = "", min = 1, sameChoice } = prerequisite;
  const any = (test: (word: string) => boolean) => what.split("|").some(test);
  switch (needs) {
    case "note":
      return true;
    case "bab":
      return baseAttack(hitDiceOf(creature, creature.rules)) >= min;
    case "cl":
      return creature.casters.some(({ level }) => level >= min);
    case "arcane-cl":
      return creature.casters.some(({ level, item }) => level >= min && item.system.tradition === "arcane");
    case "alignment":
      return any((word) => fitsAlignment(creature.stored.alignment, word));
    case "natural-armor":
      return hasNaturalArmor(creature);
    case "natural-attacks":
      return naturalAttacks(creature) >= min;
    case "special-attack":
      return hasSpecialAttack(creature);
    case "spell-like":
      return spellLikeLevel(creature, choice) >= min;
    case "level":
      return creature.level >= min;
    case "class":
      return classesOf(creature).some((item) => any((slug) => slug === slugOf(item)) && item.system.levels >= min);
    case "skill":
      return Object.keys(creature.stored.skills).some(
        (key) => any((word) => word === key || word === skillFamily(key)) && skillRanks(creature, key) >= min,
      );
    case "feat":
      return any((slug) => hasFeat(creature, slug, sameChoice ? choice : (prerequisite.choice ?? "")));
    case "stat":
      return any((stat) => isStat(stat) && creature.stat(stat).total >= min);
    case "self":
      return any((word) => creature.tags.has(word));
    case "proficient":
      if (sameChoice) return canUse(creature, choice, weapons) ?? true;
      return any(
        (word) => usesAnything(creature) || creature.has(`proficient.${word}`) || !!canUse(creature, word, weapons),
      );
    default:
      return (creature.abilities[needs].lasting ?? 0) >= min;
  }
}

/** Whether all that a feat gives is a proficiency which the creature has already. */
export const isAlreadyProficient = (creature: Creature, item: ItemData, weapons: readonly Weapon[]): boolean =>
  item.type === "feat" &&
  item.system.modifiers.length > 0 &&
  item.system.modifiers.every(({ stat }) => {
    const [family, what = ""] = stat.replace(CHOICE, choiceOf(item)).split(".");
    return family === "proficient" && isMet(creature, { needs: "proficient", what }, "", weapons);
  });

/** The limit that one more of this entry would pass, if any. A copy that the creature holds is not counted twice. */
export function repeatLimit(creature: Creature, item: ItemData, choice = choiceOf(item)): number | undefined {
  if (item.type !== "feat" && item.type !== "domain" && item.type !== "spell") return undefined;
  const isPerChoice = item.type === "feat" && item.system.choiceKind !== "none";
  if (isPerChoice && !choice) return undefined;
  const max = item.type === "feat" ? evaluate(item.system.repeat, creature.variables) : 1;
  const copies = creature.items.filter(
    (other) =>
      other.id !== item.id &&
      (slugOf(other) === slugOf(item) || isAlso(other, slugOf(item))) &&
      (!isPerChoice || choiceOf(other) === choice),
  );
  return copies.length >= max ? max : undefined;
}

function prerequisitesOf({ rules }: Creature, item: ItemData): readonly Prerequisite[] {
  if (item.type === "domain") return rules === "tokens" ? [{ needs: "cl", min: 1 }] : [];
  return "prerequisites" in item.system ? item.system.prerequisites : [];
}

/**
 * What stands between a creature and an entry; nothing if it qualifies. Notes are for the table to judge. Proficiency
 * with a chosen weapon is judged if that weapon is among `weapons` or the creature's own.
 */
export function missingPrerequisites(
  creature: Creature,
  item: ItemData,
  choice = choiceOf(item),
  weapons: readonly Weapon[] = [],
): Missing[] {
  if (!offered(creature, item)) return [{ needs: "rules" }];
  const unmet = prerequisitesOf(creature, item).filter((each) => !isMet(creature, each, choice, weapons));
  const max = repeatLimit(creature, item, choice);
  // A limit of none only repeats what an unmet prerequisite says.
  return max === undefined || (max === 0 && unmet.length > 0) ? unmet : [...unmet, { needs: "repeat", max }];
}
