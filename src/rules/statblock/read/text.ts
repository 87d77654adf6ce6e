import type { Doubt } from "../stat-block.ts";

/** Reports what the reader of one line is unsure of. */
export type Report = (text: string, kind?: Doubt["kind"], field?: string) => void;

/** One spelling for the dashes, spaces, signs and table marks that pages and PDFs vary in. Lines are kept. */
export const tidy = (text: string): string =>
  text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, "-")
    .replace(/ᴮ/g, "[B]")
    .normalize("NFKC")
    .replace(/\u00ad\s*|\p{Cf}/gu, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\p{Cc}\[[\d;]{0,20}m|(?!\s)\p{Cc}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/[×✕]/g, "x")
    .replace(/[‘’]/g, "'")
    .replace(/\\?[*†‡_]|\[\d\]/g, "")
    .replace(/(?:[^\S\n]|\|)+/g, " ")
    .split("\n")
    .map((line) => line.replace(/^ ?#+/, "").trim())
    .filter((line) => !/^--- [- ]*$/.test(line) && line !== "---")
    .join("\n");

/** Wrapped lines as one, with no space inside a signed number or around its slashes. */
export const unwrap = (text: string): string =>
  text
    .replace(/(?<=\w-|\/)\n/g, "")
    .replace(/\s+/g, " ")
    .replace(/(?<=\d) ?([+-]) (?=\d)/g, "$1")
    .replace(/([+-]) (?=\d)/g, "$1")
    .replace(/ ?\/ ?/g, "/")
    .replace(/\( /g, "(")
    .replace(/ (?=[),;])/g, "")
    .trim();

export const isBlank = (text: string): boolean => /^(?:-*|none|n\/a)\.?$/i.test(text);

/** Splits at each separator that is outside parentheses. */
export function splitOutside(text: string, separator = /[,;]/g): string[] {
  let depth = 0;
  const masked = text.replace(/[^]/g, (character) => {
    if (character === "(") depth += 1;
    const inside = depth > 0;
    if (character === ")" && inside) depth -= 1;
    return inside && character !== "(" ? "#" : character;
  });
  const pieces: string[] = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter((piece) => !isBlank(piece));
}

/** Reports what is left of a line once the parts that were understood are taken out. */
export function reportRest(text: string, understood: RegExp, report: Report): void {
  const rest = text
    .replace(understood, " ")
    .replace(/\( *\)/g, "")
    .replace(/ +/g, " ");
  if (/[\p{L}\d]/u.test(rest)) report(rest.replace(/^[ ,;.]+|[ ,;]+$/g, ""));
}

export const titleCase = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<![\p{L}\d'])(?!(?<= )(?:of|the|and|to|in|on|with|from|or|ft)\b)\p{L}/gu, (letter) =>
      letter.toUpperCase(),
    );
