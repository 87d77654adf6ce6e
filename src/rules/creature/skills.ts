import { type SkillFacts, skillFacts, skillFamily, SKILLS } from "../vocabulary/skills.ts";
import type { Ability } from "../vocabulary/terms.ts";
import { abilityLine } from "./abilities.ts";
import { unfamiliarArmorLines } from "./armor.ts";
import { classesOf, ownHitDice } from "./body.ts";
import type { Creature, Line, Situation, Total } from "./creature.ts";
import { checkPenalty, speeds } from "./movement.ts";
import { isClassSkill, skillRanks } from "./ranks.ts";
import { sizeSteps } from "./size.ts";
import { builtIn, stack } from "./stacking.ts";

export interface Skill extends Total {
  key: string;
  /** The language key of its name, or of its family's where it has a subject. */
  label: string;
  subject: string;
  ability: Ability | null;
  /** May end in a half, which adds nothing to a check. */
  ranks: number;
  maxRanks: number;
  classSkill: boolean;
  /** False for a skill that needs training it doesn't have. */
  usable: boolean;
}

const namesOf = (key: string) => [...new Set([key, skillFamily(key)])];

export function skillTags(key: string): string[] {
  const ability = skillFacts(key)?.ability;
  return [...namesOf(key).map((name) => `skill:${name}`), ...(ability ? [`ability:${ability}`] : [])];
}

/** The undead concentrate by force of personality. */
function keyAbility(creature: Creature, { ability }: SkillFacts): Ability | null {
  return ability === "con" && creature.tags.has("undead") ? "cha" : ability;
}

function buildLines(creature: Creature, key: string): Line[] {
  if (key === "hide") return builtIn("Size", -4 * sizeSteps(creature.size), "size");
  if (key !== "jump") return [];
  const tens = Math.trunc((speeds(creature).land.total - 30) / 10);
  return builtIn("Speed", tens * (tens < 0 ? 6 : 4));
}

function armorLines(creature: Creature, { armor, ability }: SkillFacts): Line[] {
  if (armor) return builtIn("ArmorCheck", armor * checkPenalty(creature));
  return ability === "str" || ability === "dex" ? unfamiliarArmorLines(creature) : [];
}

export function skillTotal(creature: Creature, key: string, situation: Situation = {}): Total {
  const facts = skillFacts(key) ?? { ability: null };
  const ability = keyAbility(creature, facts);
  const stats = namesOf(key).map((name) => `skill.${name}` as const);
  return stack([
    ...builtIn("Ranks", Math.floor(skillRanks(creature, key))),
    ...(ability ? [abilityLine(creature, ability)] : []),
    ...buildLines(creature, key),
    ...armorLines(creature, facts),
    ...creature.lines(["skill", ...stats], { ...situation, tags: [...skillTags(key), ...(situation.tags ?? [])] }),
  ]);
}

/** Every skill of the game, and those with a subject that the creature has taken up, in order of key. */
export function skillList(creature: Creature): Skill[] {
  const { stored, level } = creature;
  const classes = classesOf(creature).filter(({ system }) => system.levels > 0);
  return [...new Set([...Object.keys(SKILLS), ...Object.keys(stored.skills)])].toSorted().flatMap((key) => {
    const facts = skillFacts(key);
    if (!facts) return [];
    const ranks = skillRanks(creature, key);
    // A monster's class skills are those that its own Hit Dice paid for.
    const innate = ownHitDice(stored) > 0 && !!stored.skills[key]?.points.hd;
    const classSkill = innate || classes.some((item) => isClassSkill(creature, item, key));
    const listed = Object.hasOwn(SKILLS, key);
    const family = skillFamily(key);
    return {
      key,
      label: `TOKENPOOL.Skill.${listed ? key : family}`,
      subject: stored.skills[key]?.subject || (listed ? "" : key.slice(family.length + 1).replaceAll("-", " ")),
      ability: keyAbility(creature, facts),
      ranks,
      maxRanks: (level + 3) / (classSkill ? 1 : 2),
      classSkill,
      usable: !facts.trainedOnly || ranks >= 1,
      ...skillTotal(creature, key),
    };
  });
}
