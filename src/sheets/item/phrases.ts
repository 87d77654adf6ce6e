import { counted, signed, t } from "../../platform/text.ts";
import { type Formula, parseWholeNumber, VARIABLES } from "../../rules/dice/formula.ts";
import type { Modifier } from "../../rules/vocabulary/basics.ts";
import type { When } from "../../rules/vocabulary/tags.ts";
import { nameOf, type Names } from "./names.ts";
import { allOf, anyOf, firstOf, listed, spelledOut, termLabel, wordLabel } from "./words.ts";

/** Formulas, tags and modifiers in words. All of it is plain text. */

export function formulaText(formula: Formula): string {
  return String(formula)
    .replace(/^min\(@cl, ?(\d+)\)d(\d+)$/, (_, most: string, faces: string) =>
      t("Item.Say.dicePerLevel", { most, faces }),
    )
    .replace(/@\w+/g, (word) => {
      const name = VARIABLES.find((variable) => `@${variable.toLowerCase()}` === word.toLowerCase());
      return name ? t(`Item.Variable.${name}`) : word;
    })
    .replaceAll("*", "×")
    .replace(/(?<=^|[ (])-/g, "−");
}

export const numberIn = (formula: Formula): number | undefined => parseWholeNumber(String(formula));

export function spanText(length: Formula, unit = "round"): string {
  const count = numberIn(length);
  if (count !== undefined) return counted(`Item.Span.${unit}`, count);
  const perLevel = /^(?:(\d+) ?\* ?)?@cl(?: ?\* ?(\d+))?$/.exec(String(length));
  if (perLevel) return t("Item.Say.perLevel", { span: spanText(perLevel[1] ?? perLevel[2] ?? 1, unit) });
  return t(`Item.Span.${unit}.other`, { count: formulaText(length) });
}

/** What follows a stat's dot or a tag's colon. */
export function subjectText(subject: string, names: Names): string {
  const either = (part: string) => anyOf(part.split("|").map((word) => nameOf(word, names)));
  return allOf(subject.split("+").map(either));
}

export const statHeadText = (head: string): string => firstOf(`Item.Stat.${head}`) ?? termLabel(head);

export function statText(stat: string, names: Names): string {
  const [family = "", subject] = stat.split(".");
  return subject === undefined
    ? statHeadText(stat)
    : t(`Item.Say.Stat.${family}`, { subject: subjectText(subject, names) });
}

export function tagText(tag: string, names: Names): string {
  if (tag.startsWith("!")) return t("Item.Say.not", { tag: tagText(tag.slice(1), names) });
  const [prefix = "", word] = tag.split(":");
  if (word === undefined) return firstOf(`Item.Tag.${tag}`) ?? spelledOut(tag);
  const subject = prefix === "rules" ? wordLabel({ scope: "", name: "rules" }, word) : subjectText(word, names);
  return t(`Item.Say.Tag.${prefix}`, { subject });
}

export const whenText = (when: When, names: Names): string =>
  listed(when.map((clause) => anyOf(clause.split("|").map((tag) => tagText(tag, names)))));

/** Whom an action can affect: "Undead", where a modifier would say "against Undead". */
export function whomText(when: When, names: Names): string {
  const whom = (tag: string) => {
    const [, negated, subject] = /^(!?)vs:(.+)$/.exec(tag) ?? [];
    if (!subject) return tagText(tag, names);
    return negated ? t("Item.Say.not", { tag: nameOf(subject, names) }) : nameOf(subject, names);
  };
  return when.map((clause) => anyOf(clause.split("|").map(whom))).join("; ");
}

export const withAsides = (text: string, asides: (string | false | undefined)[]): string => {
  const kept = asides.filter((aside) => !!aside).map(String);
  return kept.length > 0 ? t("Item.Say.aside", { text, aside: kept.join("; ") }) : text;
};

/** Stats whose value is an amount of its own, and not a bonus to something. */
const AMOUNTS =
  /^(sr|missChance|fastHealing|negativeLevels|speedLimit|withstandsBelow|wizardItems|(dr|resist|absorb|regeneration|sense|speed)\..*)$/;

function valueText(stat: string, value: Formula): string {
  const count = numberIn(value);
  if (AMOUNTS.test(stat)) return formulaText(value);
  return count === undefined ? `+${formulaText(value)}`.replace("+−", "−") : signed(count);
}

export function modifierText({ stat, value, type, when, note }: Modifier, names: Names): string {
  const what = statText(stat, names);
  const plain = value === undefined || (stat.startsWith("condition.") && numberIn(value) === 1);
  const text = plain ? what : t("Item.Say.modifier", { stat: what, value: valueText(stat, value) });
  const kind = type && type !== "untyped" && wordLabel({ scope: "modifiers", name: "type" }, type);
  return withAsides(text, [kind, when && whenText(when, names), note]);
}

const MOST_SAID = 3;
/** These would give away a caster's level or DC. */
const TELLING = /^(withstands|distraction|disturbance)/;

/** The first few of an effect's modifiers, as anyone who sees the effect may know them. */
export function inBrief(modifiers: readonly Modifier[]): string[] {
  const said = modifiers
    .filter(({ stat, value }) => value !== 0 && !TELLING.test(stat))
    .map((modifier) => modifierText({ ...modifier, type: undefined }, new Map()));
  return said.length > MOST_SAID ? [...said.slice(0, MOST_SAID), "…"] : said;
}
