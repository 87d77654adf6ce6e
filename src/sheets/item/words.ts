import { t } from "../../platform/text.ts";
import { CHOICE } from "../../rules/vocabulary/tags.ts";
import type { Spot } from "./spot.ts";

/** The names of the vocabulary's fields and words, in the user's language. */

type Field = Pick<Spot, "scope" | "name">;

// prettier-ignore
const GROUPS = [
  "Ability", "Save", "DamageType", "Trait", "Condition", "Size", "CreatureType", "Skill", "Item.Term",
];

/** Fields whose words are named elsewhere, under another heading. */
const GROUP_OF: Record<string, string> = {
  "modifiers.type": "BonusType",
  school: "School",
  alignment: "Sheet.Alignment",
  time: "Time",
  unit: "Unit",
  range: "Range",

  conditions: "Condition",
};

export function firstOf(...keys: string[]): string | undefined {
  const key = keys.find((each) => game.i18n.has(`TOKENPOOL.${each}`));
  return key && t(key);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** For a slug that someone made up, which no language file can know. */
export const spelledOut = (slug: string): string => capitalised(slug.replaceAll("-", " "));

export const fieldLabel = ({ scope, name }: Field): string =>
  firstOf(`Item.Field.${scope}.${name}`, `Item.Field.any.${name}`) ?? spelledOut(name);

export const fieldHint = ({ scope, name }: Field): string | undefined =>
  firstOf(`Item.Hint.${scope}.${name}`, `Item.Hint.any.${name}`);

export const termLabel = (word: string): string =>
  word === CHOICE ? t("Item.chosen") : (firstOf(...GROUPS.map((group) => `${group}.${word}`)) ?? spelledOut(word));

export function wordLabel({ scope, name }: Field, word: string): string {
  const groups = [`Item.Word.${scope}-${name}`, `Item.Word.${name}`, GROUP_OF[`${scope}.${name}`] ?? GROUP_OF[name]];
  return firstOf(...groups.flatMap((group) => (group ? `${group}.${word}` : []))) ?? termLabel(word);
}

export const allOf = (texts: string[]): string => game.i18n.getListFormatter({ type: "conjunction" }).format(texts);
export const anyOf = (texts: string[]): string => game.i18n.getListFormatter({ type: "disjunction" }).format(texts);
export const listed = (texts: string[]): string => game.i18n.getListFormatter({ type: "unit" }).format(texts);
