import * as v from "valibot";
import { ABILITIES } from "../../vocabulary/terms.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import { type Doubt, type PrintedAttack, type StatBlock, statBlockSchema } from "../stat-block.ts";
import { readRoutines } from "./attacks.ts";
import { ABILITY_HEADING, type Field, type FieldName, findFields } from "./fields.ts";
import * as figures from "./figures.ts";
import { readAlignment, readHeading, readRating } from "./heading.ts";
import { readCasting, readSpellLike } from "./magic.ts";
import { readQualities } from "./qualities.ts";
import { isBlank, type Report, splitOutside, tidy, titleCase, unwrap } from "./text.ts";
import { readFeats, readSkills } from "./training.ts";

export const MAX_BYTES = 100_000;

/** No real block has lines so long or so many, and the limits keep reading and building quick. */
const [MAX_LINE, MAX_FIELDS] = [2500, 60];

export type Reading =
  | { ok: true; block: StatBlock; doubts: Doubt[] }
  /** `fields` are the lines that are lacking, or that hold an impossible figure. */
  | { ok: false; code: "empty" | "too-long" | "no-block" | "several" | "lacking" | "impossible"; fields: string[] };

const refuse = (code: Extract<Reading, { ok: false }>["code"], fields: string[] = []): Reading => ({
  ok: false,
  code,
  fields,
});

/** The labelled lines, and what their readers are unsure of. */
class Lines {
  readonly doubts: Doubt[] = [];
  readonly fields: Field[];

  constructor(fields: Field[]) {
    for (const { name, value } of fields.slice(MAX_FIELDS)) this.reporter(name)(value);
    const unwrapped = fields
      .slice(0, MAX_FIELDS)
      .map((field) => ({ ...field, value: unwrap(field.value).replace(/;$/, "") }));
    for (const { name, value } of unwrapped) if (value.length > MAX_LINE && name !== "lore") this.reporter(name)(value);
    this.fields = unwrapped.filter(({ value }) => value.length <= MAX_LINE);
  }

  reporter(line: string): Report {
    return (text, kind = "unread", field = line) => void this.doubts.push({ kind, field, text });
  }

  all(name: FieldName): string[] {
    return this.fields.filter((field) => field.name === name && !isBlank(field.value)).map(({ value }) => value);
  }

  read<Value>(name: FieldName, reader: (text: string, report: Report) => Value): Value | undefined {
    const [text] = this.all(name);
    return text === undefined ? undefined : reader(text, this.reporter(name));
  }
}

/** The later layout prints only full attacks, and a line that ends in "and" goes on in the next. */
function readAttacks(lines: Lines): Pick<StatBlock, "attack" | "fullAttack"> {
  const later: PrintedAttack[][] = [];
  let continued = false;
  for (const { name, value } of lines.fields.filter((field) => field.name === "melee" || field.name === "ranged")) {
    const [first = [], ...others] = readRoutines(value, lines.reporter("attack"), name === "ranged");
    later.push([...((continued && later.pop()) || []), ...first], ...others);
    continued = /\band$/i.test(value);
  }
  return {
    attack: lines.read("attack", readRoutines)?.flat() ?? [],
    fullAttack: lines.read("fullAttack", readRoutines) ?? later.filter((routine) => routine.length > 0),
  };
}

/** Paragraphs that start as "Paralysis (Ex):" does, by the slug of their name. */
function paragraphsIn(prose: string): Map<string, { name: string; text: string }> {
  const marked = prose.replace(/^(spell-like abilities|psionics):/gim, "$1 (Sp):");
  const headings = [...marked.matchAll(ABILITY_HEADING)];
  return new Map(
    headings.map(({ 0: heading, 1: name = "", index }, at) => {
      const body = marked.slice(index + heading.length, headings[at + 1]?.index).trim();
      const [text = ""] = body.split(/(?<=\.)\n\n|\n(?=(?:skills|feats|spells):)/i);
      return [slugOf(name), { name, text: text.replace(/\s+/g, " ").slice(0, MAX_LINE) }];
    }),
  );
}

function readPowers(lines: Lines, prose: string, afterHitPoints: string[]) {
  const lead = (name: FieldName, words: string) => lines.all(name).map((text) => `${words} ${text}`);
  const [senses, perception] = [/\b(?:listen|spot) ?[+-]\d+/gi, lines.all("senses").join()];
  const lists = [
    ...lines.all("specials"),
    perception.replace(senses, ""),
    ...afterHitPoints,
    ...lines.all("qualities"),
    ...lead("dr", "dr"),
    ...lead("sr", "sr"),
    ...lead("immune", "immunity to"),
    ...lead("resist", "resistance to"),
  ].map(readQualities);

  const paragraphs = paragraphsIn(prose);
  const inProse = ["spell-like-abilities", "psionics"].flatMap((slug) => paragraphs.get(slug)?.text ?? []);
  const spellLike = [...lines.all("spellLike"), ...inProse].flatMap((text) =>
    readSpellLike(unwrap(text), lines.reporter("spellLike")),
  );
  const isRead = (name: string) => spellLike.length > 0 && /^(?:spell-?like abilities|psionics)$/.test(name);
  const names = [...new Set(lists.flatMap((list) => list.names))].filter((name) => !isRead(name));
  const textOf = (name: string) =>
    [...paragraphs].find(([slug]) => `${slugOf(name)}-`.startsWith(`${slug}-`))?.[1].text;
  return {
    modifiers: [...new Map(lists.flatMap((list) => list.modifiers).map((each) => [each.stat, each])).values()],
    specials: names.map((name) => ({ name: titleCase(name), text: textOf(name) })),
    spellLike,
    skills: {
      ...readSkills(perception.match(senses)?.join(", ") ?? "", lines.reporter("skills")),
      ...lines.read("skills", readSkills),
    },
  };
}

const utf8Length = (text: string) =>
  text.length + text.replace(/[\0-\x7f]/g, "").length + text.replace(/[\0-\u07ff\ud800-\udfff]/g, "").length;

const REQUIRED = ["hitDice", "ac", "saves", "abilities"] as const;

/** Reads a stat block in the SRD's layout or the later sectioned one. */
export function readStatBlock(pasted: string): Reading {
  if (pasted.length > MAX_BYTES || utf8Length(pasted) > MAX_BYTES) return refuse("too-long");
  const text = tidy(pasted);
  if (!text.trim()) return refuse("empty");
  const { head, fields, prose } = findFields(text);
  const lines = new Lines(fields);
  if (REQUIRED.every((name) => lines.all(name).length === 0)) return refuse("no-block");

  const [dice = "", ...afterHitPoints] = splitOutside(lines.all("hitDice").join(), /;/g);
  const hitPoints = figures.hitPointsIn(dice);
  const scores = text.match(/\bstr\s?(?:\d+|-+),?\s?dex\s?(?:\d+|-+),?\s?con\b/gi) ?? [];
  const starts = text.match(/hit\sdice\s?:|^init\s?[+-]/gim) ?? [];
  if (hitPoints.length > 1 || (scores.length > 1 && starts.length > 1)) return refuse("several");

  if (head.length > MAX_LINE) lines.reporter("name")(head.slice(0, -MAX_LINE));
  const heading = readHeading([head.slice(-MAX_LINE), ...lines.all("kind")].join("\n"), lines.reporter("name"));
  const abilities = lines.read("abilities", figures.readAbilities);
  const essentials = {
    hitDice: hitPoints.length > 0 ? figures.readHitDice(dice, lines.reporter("hitDice")) : undefined,
    ac: lines.read("ac", figures.readArmorClass),
    saves: lines.read("saves", figures.readSaves),
    abilities: abilities && ABILITIES.every((ability) => abilities[ability] !== undefined) ? abilities : undefined,
  };
  const lacking = REQUIRED.filter((name) => !essentials[name]);
  if (lacking.length > 0) return refuse("lacking", lacking);

  const amoral = heading.creatureType === "animal" || heading.creatureType === "vermin";
  const classes = Object.keys(heading.classes ?? {});
  const read = {
    ...heading,
    ...essentials,
    name: heading.name ?? "",
    hp: hitPoints[0],
    cr: lines.read("cr", readRating) ?? heading.cr,
    alignment: lines.read("alignment", readAlignment) ?? heading.alignment ?? (amoral ? "n" : undefined),
    languages: lines.all("languages").join(", "),
    initiative: lines.read("initiative", figures.readInitiative),
    speed: lines.read("speed", figures.readSpeed),
    space: lines.read("space", figures.readSpace),
    ...lines.read("bab", figures.readBaseAttack),
    ...lines.read("feats", readFeats),
    ...readAttacks(lines),
    ...readPowers(lines, prose, afterHitPoints),
    casts: lines.all("spells").flatMap((list) => readCasting(list, classes, lines.reporter("spells"))),
    gear: lines.all("gear").flatMap((list) => splitOutside(list.replace(/^combat gear plus /i, ""))),
  };
  const { name, size: kind, cr, alignment, initiative, speed, bab } = read;
  const attack = lines.fields.find((field) => /attack|melee|ranged/i.test(field.name));
  const { touch, flatFooted } = essentials.ac ?? {};
  const wanted = { name, kind, cr, alignment, initiative, speed, bab, attack, touch, flatFooted };
  for (const [field, value] of Object.entries(wanted)) {
    if (value === undefined || value === "") lines.reporter(field)("", "missing");
  }

  const { success, output, issues } = v.safeParse(statBlockSchema, read);
  if (success) return { ok: true, block: output, doubts: lines.doubts };
  return refuse("impossible", [...new Set(issues.map(({ path }) => String(path?.[0].key)))]);
}
