import type { Ability } from "./terms.ts";

export interface SkillFacts {
  ability: Ability | null;
  trainedOnly?: true;
  /** How many times the armor check penalty counts. */
  armor?: 1 | 2;
  /** Takes a subject, as in `craft-alchemy`. */
  specialised?: true;
}

const knowledge: SkillFacts = { ability: "int", trainedOnly: true };

export const SKILLS: Readonly<Record<string, SkillFacts>> = {
  appraise: { ability: "int" },
  balance: { ability: "dex", armor: 1 },
  bluff: { ability: "cha" },
  climb: { ability: "str", armor: 1 },
  concentration: { ability: "con" },
  craft: { ability: "int", specialised: true },
  "decipher-script": { ability: "int", trainedOnly: true },
  diplomacy: { ability: "cha" },
  "disable-device": { ability: "int", trainedOnly: true },
  disguise: { ability: "cha" },
  "escape-artist": { ability: "dex", armor: 1 },
  forgery: { ability: "int" },
  "gather-information": { ability: "cha" },
  "handle-animal": { ability: "cha", trainedOnly: true },
  heal: { ability: "wis" },
  hide: { ability: "dex", armor: 1 },
  intimidate: { ability: "cha" },
  jump: { ability: "str", armor: 1 },
  "knowledge-arcana": knowledge,
  "knowledge-architecture": knowledge,
  "knowledge-dungeoneering": knowledge,
  "knowledge-geography": knowledge,
  "knowledge-history": knowledge,
  "knowledge-local": knowledge,
  "knowledge-nature": knowledge,
  "knowledge-nobility": knowledge,
  "knowledge-planes": knowledge,
  "knowledge-religion": knowledge,
  listen: { ability: "wis" },
  "move-silently": { ability: "dex", armor: 1 },
  "open-lock": { ability: "dex", trainedOnly: true },
  perform: { ability: "cha", specialised: true },
  profession: { ability: "wis", trainedOnly: true, specialised: true },
  ride: { ability: "dex" },
  search: { ability: "int" },
  "sense-motive": { ability: "wis" },
  "sleight-of-hand": { ability: "dex", trainedOnly: true, armor: 1 },
  "speak-language": { ability: null, trainedOnly: true },
  spellcraft: { ability: "int", trainedOnly: true },
  spot: { ability: "wis" },
  survival: { ability: "wis" },
  swim: { ability: "str", armor: 2 },
  tumble: { ability: "dex", trainedOnly: true, armor: 1 },
  "use-magic-device": { ability: "cha", trainedOnly: true },
  "use-rope": { ability: "dex" },
};

const FAMILY = /^(craft|knowledge|perform|profession)(?:-|$)/;

/** `craft` for `craft-alchemy`; a skill without subjects is its own family. */
export const skillFamily = (key: string): string => FAMILY.exec(key)?.[1] ?? key;

export function skillFacts(key: string): SkillFacts | undefined {
  if (Object.hasOwn(SKILLS, key)) return SKILLS[key];
  const family = FAMILY.exec(key)?.[1];
  return family === "knowledge" ? knowledge : family === undefined ? undefined : SKILLS[family];
}
