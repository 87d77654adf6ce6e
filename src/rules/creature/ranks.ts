import { skillFamily } from "../vocabulary/skills.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { classesOf, type Stored } from "./body.ts";
import type { Modifiers } from "./creature.ts";
import type { Source } from "./source.ts";
import { sum } from "./stacking.ts";

type Learner = Stored & Pick<Modifiers, "has">;

export function isClassSkill(creature: Learner, { system }: ItemData<"class">, key: string): boolean {
  return [key, skillFamily(key)].some(
    (name) => system.classSkills.includes(name) || (system.casting !== "none" && creature.has(`classSkill.${name}`)),
  );
}

/** A point buys a rank in a skill of the class that paid, and half a rank in any other. */
export function skillRanks(creature: Learner, key: string): number {
  const bought = Object.entries(creature.stored.skills[key]?.points ?? {});
  const isOwn = (payer: string) =>
    payer === "hd" ||
    classesOf(creature).some((item) => (item.system.slug || item.id) === payer && isClassSkill(creature, item, key));
  return sum(bought.map(([payer, points]) => (isOwn(payer) ? points : points / 2)));
}

export const SYNERGY_RANKS = 5;

/** The skills that each one helps. After a colon is the only use that it helps with. */
const SYNERGIES: Readonly<Record<string, string[]>> = {
  bluff: ["diplomacy", "intimidate", "sleight-of-hand", "disguise:acting"],
  craft: ["appraise:craft"],
  "decipher-script": ["use-magic-device:scrolls"],
  "escape-artist": ["use-rope:binding"],
  "handle-animal": ["ride"],
  jump: ["tumble"],
  "knowledge-arcana": ["spellcraft"],
  "knowledge-architecture": ["search:secret-doors"],
  "knowledge-dungeoneering": ["survival:underground"],
  "knowledge-geography": ["survival:wayfinding"],
  "knowledge-local": ["gather-information"],
  "knowledge-nature": ["survival:outdoors"],
  "knowledge-nobility": ["diplomacy"],
  "knowledge-planes": ["survival:planes"],
  search: ["survival:tracks"],
  "sense-motive": ["diplomacy"],
  spellcraft: ["use-magic-device:scrolls"],
  survival: ["knowledge-nature"],
  tumble: ["balance", "jump"],
  "use-magic-device": ["spellcraft:scrolls"],
  "use-rope": ["climb:ropes", "escape-artist:ropes"],
};

export function synergySources(creature: Learner): Source[] {
  return Object.keys(creature.stored.skills).flatMap((key) => {
    const name = skillFamily(key) === "craft" ? "craft" : key;
    const helped = Object.hasOwn(SYNERGIES, name) ? SYNERGIES[name] : undefined;
    if (!helped || skillRanks(creature, key) < SYNERGY_RANKS) return [];
    const modifiers = helped.map((target) => {
      const [skill, use] = target.split(":");
      const note = use && `TOKENPOOL.Part.Synergy.${use}`;
      return { stat: `skill.${skill}`, value: 2, type: "synergy" as const, note };
    });
    return [{ id: `synergy-${key}`, name: `TOKENPOOL.Skill.${name}`, modifiers }];
  });
}

/** A specialist finds the spells of its own school easier to learn. */
export const specialtySources = ({ preparation }: Stored["stored"]): Source[] =>
  Object.entries(preparation).flatMap(([slug, { school }]) => {
    const modifiers = [{ stat: "skill.spellcraft", value: 2, note: "TOKENPOOL.Part.Specialty" }];
    return school === "none" ? [] : { id: `specialty-${slug}`, name: `TOKENPOOL.School.${school}`, modifiers };
  });
