/** Finds the labelled lines of a stat block, in either layout, however they were wrapped. */

/** The SRD's layout: a label and a colon, or a label in a table's first column. */
const CLASSIC = {
  kind: "size ?/ ?type|size and type",
  hitDice: "hit dice",
  initiative: "initiative",
  speed: "speed",
  ac: "armou?r class|ac",
  bab: "base attack(?: ?/ ?grapple)?|base atk ?/ ?grapple",
  fullAttack: "full attacks?",
  specials: "special attacks?",
  qualities: "special qualit(?:y|ies)",
  attack: "attacks?",
  space: "space ?/ ?reach|face ?/ ?reach",
  saves: "saves",
  abilities: "abilities",
  skills: "skills",
  feats: "feats",
  cr: "challenge ratings?",
  alignment: "alignment",
  gear: "possessions",
  lore: "environment|organization|treasure|advancement|level adjustment",
};

const WORD = String.raw`(?=:? ?[\w+(-])\b`;
const NUMBER = String.raw`(?=:? ?[+-]? ?\d)`;

/** The later layout. Its labels are everyday words, so each says what must follow it. */
const SECTIONED = {
  initiative: `init(?:iative)?${NUMBER}`,
  senses: `senses${WORD}`,
  languages: `languages?${WORD}`,
  ac: `ac${NUMBER}`,
  hitDice: `hp${NUMBER}`,
  dr: `dr${NUMBER}`,
  sr: `sr${NUMBER}`,
  immune: `immune(?! to)${WORD}`,
  resist: `resist(?! energy)${WORD}`,
  saves: String.raw`(?:saves:? )?(?=fort(?:itude)? ?[+-] ?\d)`,
  speed: String.raw`(?:speed|spd)(?=:? ?(?:\d|fly|swim|burrow|climb))`,
  melee: String.raw`melee(?! (?:touch ?)?\()${WORD}`,
  ranged: String.raw`ranged(?! (?:touch ?)?\()${WORD}`,
  space: `space${NUMBER}`,
  bab: `base (?:atk|attack)${NUMBER}`,
  specials: String.raw`(?:(?:atk|attack) options|special (?:actions|attacks)|aura(?! of| ?\())${WORD}`,
  qualities: `(?:sq|special qualities|defensive abilities|weakness(?:es)?)${WORD}`,
  spells: String.raw`(?=(?:\w{1,20} )?spells (?:known|prepared) ?\()`,
  spellLike: String.raw`spell-? ?like abilities(?= ?[(:])`,
  abilities: String.raw`(?:abilities:? )?(?=str ?(?:\d+|-+),? ?dex)`,
  feats: `feats${WORD}`,
  skills: `skills${WORD}`,
  gear: `(?:possessions|(?:combat |other )?gear)${WORD}`,
  lore: `(?:environment|organization|treasure|advancement|level adjustment|spellbook|hook)${WORD}|(?:defenses?|offense|statistics|tactics|ecology|special abilities)$`,
};

export type FieldName = keyof typeof CLASSIC | keyof typeof SECTIONED;

export interface Field {
  name: FieldName;
  label: string;
  value: string;
}

/** A label that is seen again after its line is part of the prose, unless it is one of these. */
const REPEATED: readonly FieldName[] = [
  "lore",
  "melee",
  "ranged",
  "spells",
  "spellLike",
  "specials",
  "qualities",
  "gear",
];

/** The start of a paragraph about one ability: "Paralysis (Ex):". */
export const ABILITY_HEADING = /^([\p{L}][\p{L}' /-]{1,40}?) ?\((?:ex|su|sp|ps)\):?/gimu;

function labelsIn(text: string, labels: Partial<Record<FieldName, string>>, before: string, after: string) {
  const isLabel = (name: string): name is FieldName => name in labels;
  const choices = Object.entries(labels).map(([name, label]) => `(?<${name}>${label.replaceAll(" ", "\\s")})`);
  const seen = new Set<FieldName>();
  return [...text.matchAll(new RegExp(`${before}(?:${choices.join("|")})${after}`, "gim"))].flatMap((match) => {
    const printed = Object.keys(labels).find((key) => match.groups?.[key] !== undefined);
    // A second "Attack" straight after the first is a misprint.
    const name = printed === "attack" && [...seen].at(-1) === printed ? "fullAttack" : printed;
    if (name === undefined || !isLabel(name) || (seen.has(name) && !REPEATED.includes(name))) return [];
    seen.add(name);
    return [{ name, label: match[0], start: match.index, end: match.index + match[0].length }];
  });
}

/** Where prose begins: a capital after a line that looks finished, and either a gap or a sentence to come. */
const PROSE = /(?<![,;(\n]|\band|\bor)(?:\n\n+(?=\p{Lu})|\n(?=\p{Lu}(?:[^\n]|\n(?!\n)){0,400}?\p{L}{3}\.(?:\s|$)))/u;

/** The last line has no label after it to end it. */
function lastValue(text: string): [value: string, rest: string] {
  const tail = text.trim();
  const end = PROSE.exec(tail)?.index ?? tail.length;
  return [tail.slice(0, end), tail.slice(end)];
}

function findLabels(text: string) {
  if (/hit\sdice\s?:/i.test(text)) return labelsIn(text, CLASSIC, String.raw`(?<![\w-])`, String.raw`\s?:`);
  if (/^hit\sdice\s\d/im.test(text)) return labelsIn(text, CLASSIC, "^", String.raw`(?=\s)`);
  return labelsIn(text, SECTIONED, String.raw`(?<=^|; )`, ":?");
}

/** The text above the first label, the labelled lines in order, and the prose below them. */
export function findFields(text: string): { head: string; fields: Field[]; prose: string } {
  const all = findLabels(text);
  const after = (name: FieldName) => all.find((label) => label.name === name)?.end ?? text.length;
  const figuresEnd = Math.max(after("abilities"), after("saves"));
  const headings = [...text.matchAll(ABILITY_HEADING)].map(({ index }) => index);
  const proseStart = headings.find((index) => index > figuresEnd) ?? text.length;
  const labels = all.filter(({ start }) => start < proseStart);

  const [last, rest] = lastValue(text.slice(labels.at(-1)?.end, proseStart));
  const fields = labels.map(({ name, label, end }, index) => {
    const next = labels[index + 1];
    return { name, label, value: next ? text.slice(end, next.start).trim() : last };
  });
  return { head: text.slice(0, labels[0]?.start), fields, prose: `${rest}\n${text.slice(proseStart)}`.trim() };
}
