import { t } from "../../platform/text.ts";
import { SKILLS } from "../../rules/vocabulary/skills.ts";
import { FLAG_STATS, IMMUNITIES, isStat, NUMBER_STATS, STAT_FAMILIES } from "../../rules/vocabulary/stats.ts";
import { CHOICE, OWN_TAGS, ROLL_TAGS } from "../../rules/vocabulary/tags.ts";
import * as terms from "../../rules/vocabulary/terms.ts";
import { type Names, slugsOfType } from "./names.ts";
import { statHeadText, subjectText, tagText } from "./phrases.ts";
import { capitalised } from "./words.ts";

/** The pick lists for stats and tags. */

export interface Choice {
  value: string;
  label: string;
}

export interface Choices {
  label?: string;
  options: Choice[];
}

/** Ends the value of an option that is finished by typing, as `vs:…` is with "goblinoid". */
export const TYPED = "…";

export const sorted = (options: Choice[]): Choice[] =>
  options.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));

const choices = (values: readonly string[], text: (value: string) => string): Choice[] =>
  sorted([...new Set(values)].map((value) => ({ value, label: capitalised(text(value)) })));

/** A family of stats is listed with its dot, as `resist.`. */
export function statChoices(): Choices[] {
  const scores: readonly string[] = [...terms.ABILITIES, ...terms.SAVES, "save"];
  const families = STAT_FAMILIES.map((family) => `${family}.`);
  const numbers = NUMBER_STATS.filter((stat) => !scores.includes(stat));
  return [
    { label: t("Item.Group.scores"), options: scores.map((value) => ({ value, label: statHeadText(value) })) },
    { label: t("Item.Group.numbers"), options: choices(numbers, statHeadText) },
    {
      label: t("Item.Group.families"),
      options: choices(families, (family) => t(`Item.Family.${family.slice(0, -1)}`)),
    },
    { label: t("Item.Group.flags"), options: choices(FLAG_STATS, statHeadText) },
  ];
}

const TRAINING = ["simple", "martial", "light-armor", "medium-armor", "heavy-armor", "shield", "tower-shield"];
const SKILL_NAMES = [...Object.keys(SKILLS), "knowledge"];

// prettier-ignore
const SUBJECTS = [
  ...SKILL_NAMES, ...terms.ABILITIES, ...terms.MOVEMENTS, ...terms.SENSES, ...terms.BYPASSES, ...IMMUNITIES, "weapon",
  "images",
];

/** Families that take more than a list can hold: `dr.magic+slashing`, `skill.craft-alchemy`, any weapon. */
const OPEN_FAMILIES = new Set(["skill", "classSkill", "dr", "regeneration", "proficient", "familiar"]);

export function subjectsOf(family: string, names: Names): string[] {
  if (family === "proficient") return [...TRAINING, ...slugsOfType("weapon", names)];
  if (family === "familiar") return slugsOfType("weapon", names);
  return SUBJECTS.filter((subject) => isStat(`${family}.${subject}`));
}

export function subjectChoices(family: string, current: string, names: Names): Choices[] {
  const subjects = choices([...subjectsOf(family, names), current, CHOICE], (word) => subjectText(word, names));
  const options = subjects.map(({ value, label }) => ({ value: `${family}.${value}`, label }));
  const other = { value: `${family}.${TYPED}`, label: t("Item.other") };
  return [{ options: OPEN_FAMILIES.has(family) ? [...options, other] : options }];
}

// prettier-ignore
const CREATURES = [
  ...terms.CREATURE_TYPES, ...terms.MORALS, ...terms.SIZES, ...terms.CONDITIONS, "living", "mindless", "caster",
];
const WORN = ["armored", "light-armor", "medium-armor", "heavy-armor", "shield", "encumbered"];

export function tagChoices(names: Names): Choices[] {
  const text = (tag: string) => tagText(tag, names);
  const typed = (prefix: string) => ({ value: `${prefix}:${TYPED}`, label: t(`Item.Typed.${prefix}`) });
  const tags = (prefix: string, words: readonly string[]) => words.map((word) => `${prefix}:${word}`);
  const group = (id: string, values: readonly string[], ...open: string[]) => ({
    label: t(`Item.Group.${id}`),
    options: [...choices(values, text), ...open.map(typed)],
  });
  return [
    group("attack", [...ROLL_TAGS, "within:30", `weapon:${CHOICE}`], "weapon"),
    group("entry", [...OWN_TAGS, ...tags("rules", terms.RULE_SETS)], "power", "toggle", "choice"),
    group("vs", tags("vs", [...CREATURES, "ally", "foe", "self", CHOICE]), "vs"),
    group("self", tags("self", [...CREATURES, ...WORN]), "self"),
    group("effect", tags("effect", [...terms.TRAITS, CHOICE])),
    group("check", [...tags("ability", terms.ABILITIES), ...tags("skill", [...SKILL_NAMES, CHOICE])], "skill"),
  ];
}
