import type { Modifier } from "../../vocabulary/basics.ts";
import { isStat } from "../../vocabulary/stats.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import { isBlank, splitOutside } from "./text.ts";

/** Printed words that the vocabulary spells another way. */
const WORDS: Record<string, string> = {
  "critical-hits": "critical",
  "weapon-damage": "weapons",
  stunning: "stunned",
  "nonlethal-damage": "nonlethal",
  "magic-sleep": "sleep",
  sonics: "sonic",
};

function word(printed: string): string {
  const slug = slugOf(printed.replace(/ (?:effects|spells|attacks)$/, ""));
  return Object.hasOwn(WORDS, slug) ? (WORDS[slug] ?? slug) : slug;
}

const bypass = (text: string) =>
  isBlank(text) ? "none" : text.replace(/ and /g, "+").replace(/ or /g, "|").replace(/ /g, "-");

/** Each pattern's first group is the modifier's value. */
const SINGLE: [RegExp, (subject: string) => string][] = [
  [/^(?:damage reduction|dr) (\d+)\/(.+)$/, (subject) => `dr.${bypass(subject)}`],
  [/^(?:spell resistance|sr) (\d+)$/, () => "sr"],
  [/^fast healing (\d+)$/, () => "fastHealing"],
  [/^(?=.*turn resistance)(?:turn resistance )?\+?(\d+)(?: turn resistance)?$/, () => "turnResistance"],
  [/^(?:superior )?low[- ]?light vision$/, () => "sense.lowLight"],
  [/^scent$/, () => "sense.scent"],
  ...["darkvision", "blindsense", "blindsight", "tremorsense"].map((sense): (typeof SINGLE)[number] => [
    new RegExp(String.raw`^${sense} \(?(\d+) ?(?:ft|feet)\.?\)?$`),
    () => `sense.${sense}`,
  ]),
];

/** These open a list, which runs on over commas: "immunity to acid, cold, and fire". */
const LISTS: [RegExp, string][] = [
  [/^immun(?:ity|e) to /, "immune"],
  [/^resistan(?:ce|t) to /, "resist"],
  [/^vulnerab(?:ility|le) to /, "vulnerable"],
];

function single(text: string): Modifier | undefined {
  for (const [pattern, statOf] of SINGLE) {
    const [found, value, subject = ""] = pattern.exec(text) ?? [];
    if (found && isStat(statOf(subject))) return { stat: statOf(subject), ...(value && { value: Number(value) }) };
  }
  return undefined;
}

function member(family: string, text: string): Modifier | undefined {
  const [, subject = "", value] = /^(.*?)(?: (\d+))?$/.exec(text) ?? [];
  const stat = `${family}.${word(subject)}`;
  if (!isStat(stat) || (family === "resist") !== (value !== undefined)) return undefined;
  return { stat, ...(value && { value: Number(value) }) };
}

/** Traits that follow from a creature's type, and so need no entry. */
const OF_ITS_TYPE = /^(?:undead|construct|plant|ooze|elemental|vermin|swarm|incorporeal) (?:traits|immunities)$/;

/** Sorts a list of special attacks or qualities into modifiers, and the names of the rest. */
export function readQualities(text: string): { modifiers: Modifier[]; names: string[] } {
  const [modifiers, names]: [Modifier[], string[]] = [[], []];
  let open: string | undefined;
  for (const piece of splitOutside(text.toLowerCase()).map((each) => each.replace(/^and |(?<!ft)\.$/g, ""))) {
    const [opening, family] = LISTS.find(([pattern]) => pattern.test(piece)) ?? [];
    const lead = opening?.exec(piece)?.[0] ?? "";
    const list = family ?? open;
    const members = piece.slice(lead.length).split(" and ");
    const read = members.map((each) => (list ? member(list, each) : undefined));
    const alone = single(piece);
    open = !alone && (family || read.some(Boolean)) ? list : undefined;

    if (alone) modifiers.push(alone);
    else if (open) {
      modifiers.push(...read.filter((modifier) => modifier !== undefined));
      names.push(...members.filter((_, index) => !read[index]).map((each) => lead + each));
    } else names.push(piece);
  }
  return { modifiers, names: names.filter((name) => !OF_ITS_TYPE.test(name.replace(/^immunity to /, ""))) };
}
