import { type Ability, isOneOf, MOVEMENTS, SAVES, byAbility } from "../../vocabulary/terms.ts";
import type { StatBlock } from "../stat-block.ts";
import { type Report, reportRest, splitOutside } from "./text.ts";

const numberOf = (digits: string | undefined) => (digits && /\d/.test(digits) ? Number(digits) || 0 : undefined);

export function readInitiative(text: string, report: Report): number | undefined {
  reportRest(text, /^[+-]?\d+(?: \([^()]*\))?/g, report);
  return numberOf(/^[+-]?\d+/.exec(text)?.[0]);
}

const DICE = /(\d+)(?:\/([1-9]\d?))? ?d(\d+)(?: ?[+-]\d+(?!\d*d))?/gi;
const HIT_POINTS = /\((\d+) ?hp\)|^(\d+)(?= ?\()/gi;

export const hitPointsIn = (text: string): number[] =>
  [...text.replace(/(?<=\d),(?=\d{3}\b)/g, "").matchAll(HIT_POINTS)].map(([, classic, later]) =>
    Number(classic ?? later),
  );

/** "4d8+8 plus 2d10 (41 hp)", "41 (6 HD)" or "41 (6 HD; 4d8+2d10+8)". */
export function readHitDice(text: string, report: Report): StatBlock["hitDice"] {
  const dice = [...text.matchAll(DICE)].map(([, count, part = 1, die]) => ({
    count: Number(count) / Number(part),
    die: Number(die),
  }));
  const [, count, part = 1] = /(\d+)(?:\/([1-9]\d?))? ?hd\b/i.exec(text) ?? [];
  reportRest(text.replace(DICE, ""), /^[\d,]+|[\d,/]+ ?h[dp]\b|plus|and|[+();]/gi, report);
  return dice.length > 0 || !count ? dice : [{ count: Number(count) / Number(part) }];
}

const SPEED = /(?:\b(base(?: land)?|fly|swim|climb|burrow)(?: speed)? )?(\d+) ?(?:ft|feet)\b\.?/gi;
const MANEUVER = /\b(?:perfect|good|average|poor|clumsy)\b/i;

export function readSpeed(text: string, report: Report): StatBlock["speed"] {
  const speed: StatBlock["speed"] = {};
  for (const [found, word = "land", feet] of text.matchAll(SPEED)) {
    const mode = word.toLowerCase().replace(" land", "");
    if (!isOneOf([...MOVEMENTS, "land", "base"], mode)) continue;
    if (mode === "land" && speed.land !== undefined) report(found);
    speed[mode] ??= Number(feet);
  }
  const known = new RegExp(String.raw`\d+ squares?|\bin [^(),;]+|\bbase\b|${MANEUVER.source}|[();]`, "gi");
  reportRest(text.replace(SPEED, ""), known, report);
  return speed;
}

const TOTAL = /^(?:ac )?(-?\d+)/i;
const TOUCH = /touch:? ?(-?\d+)/i;
const FLAT_FOOTED = /flat[- ]{0,2}foot(?:ed)?:? ?(-?\d+)/i;
const PARTS = /\(([+-]\d[^()]*)\)/;

export function readArmorClass(text: string, report: Report): StatBlock["ac"] | undefined {
  const [total, touch, flatFooted] = [TOTAL, TOUCH, FLAT_FOOTED].map((pattern) => numberOf(pattern.exec(text)?.[1]));
  const parts = splitOutside(PARTS.exec(text)?.[1] ?? "").flatMap((part) => {
    const [, value, source] = /^([+-]\d+) ?(\D.*)$/.exec(part) ?? [];
    if (!source) report(part);
    return source && !/^(?:size|dex)/i.test(source) ? [{ value: Number(value), source: source.toLowerCase() }] : [];
  });
  const rest = [TOTAL, TOUCH, FLAT_FOOTED, PARTS].reduce((left, pattern) => left.replace(pattern, ""), text);
  reportRest(rest, /^$/g, report);
  return total === undefined ? undefined : { total, touch, flatFooted, parts };
}

/** "+4/+9", or "+4; Grp +9". */
export function readBaseAttack(text: string, report: Report): Pick<StatBlock, "bab" | "grapple"> {
  const pattern = /^([+-]?\d+)(?:(?:\/|[;,]? (?:grp|grapple):? ?)([+-]?\d+|-+))?/gi;
  const [, bab, grapple] = [...text.matchAll(pattern)][0] ?? [];
  reportRest(text, pattern, report);
  return { bab: numberOf(bab), grapple: numberOf(grapple) };
}

/** "2-1/2 ft./0 ft.", or "10 ft.; Reach 5 ft.". */
export function readSpace(text: string, report: Report): number | undefined {
  const pattern = /^(?:(\d+)[- ])?(\d+(?:\.\d)?)(?:\/([1-9]))? ?ft\.?(?:\/|[;,]? reach:? ?)\d+ ?ft\.?/gi;
  const [, units = 0, feet, part = 1] = [...text.matchAll(pattern)][0] ?? [];
  reportRest(text, pattern, report);
  return feet === undefined ? undefined : Number(units) + Number(feet) / Number(part);
}

export function readSaves(text: string, report: Report): StatBlock["saves"] | undefined {
  const pattern = /\b(fort|ref|will)(?:itude|lex)?:? ?([+-]?\d+|-+)/gi;
  const found = [...text.matchAll(pattern)];
  reportRest(text, pattern, report);
  const [fort, ref, will] = SAVES.map((save) => found.find(([, name]) => name?.toLowerCase() === save)?.[2]);
  return fort && ref && will ? { fort: numberOf(fort), ref: numberOf(ref), will: numberOf(will) } : undefined;
}

export function readAbilities(text: string, report: Report): Partial<StatBlock["abilities"]> {
  const pattern = /\b(str|dex|con|int|wis|cha):? ?(\d+|-+(?!\d)|ø)/gi;
  const found = [...text.matchAll(pattern)];
  reportRest(text, pattern, report);
  const score = (ability: Ability) => {
    const printed = found.find(([, name]) => name?.toLowerCase() === ability)?.[2];
    return printed === undefined ? undefined : (numberOf(printed) ?? null);
  };
  return byAbility(score);
}
