/** Pasted text as rows of cells, whatever separates them. */

export interface Line {
  /** Counted from 1, as the user would. */
  number: number;
  text: string;
  cells: string[];
}

const DELIMITERS = ["\t", ";", "|", ","];

/** Footnote marks go before normalising, which would turn "0¹" into "01". */
const tidy = (text: string) =>
  text
    .replace(/[¹²³⁰⁴-⁹*†‡\p{Cf}]/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<=\d) \+ (?=\d)/g, "+");

function split(text: string, delimiter: string | undefined): string[] {
  if (delimiter === undefined) return text.match(/\S+/g) ?? [];
  const cell = new RegExp(`(?<=^|[${delimiter}]) *(?:"((?:[^"]|"")*)" *(?=$|[${delimiter}])|([^${delimiter}]*))`, "g");
  return [...text.matchAll(cell)].map(([, quoted, plain = ""]) => (quoted ?? plain).trim().replace(/^'/, ""));
}

/** "3" or "3rd". */
export function ordinalOf(cell = ""): number | undefined {
  const [, digits] = /^(?:level |lvl )?(\d{1,2})(?: ?(?:st|nd|rd|th)|\.0*)?(?:[ -]level)?$/i.exec(cell) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

export const isDash = (cell = ""): boolean => /^-*$/.test(cell);

/** A number of spells, and what follows its plus sign. A leading zero is a footnote that lost its place. */
export function slotsIn(cell = ""): { count: number; plus?: number } | undefined {
  const [, count, plus] = /^(0|[1-9]\d?)(?:[.,]0+)?(?: ?\+ ?(\d))?$/.exec(cell) ?? [];
  return count === undefined ? undefined : { count: Number(count), ...(plus && { plus: Number(plus) }) };
}

export const isSlotCell = (cell: string): boolean => isDash(cell) || !!slotsIn(cell);

/** The separator is the one that parts the most lines into a number and more; with none, spaces do. */
export function linesOf(pasted: string): { lines: Line[]; delimited: boolean } {
  const typed = pasted.split(/\r\n?|\n/);
  const texts = typed.map(tidy);
  const score = (delimiter: string | undefined) =>
    texts.filter((text) => {
      const [first, second] = split(text, delimiter).filter(Boolean);
      return second !== undefined && (ordinalOf(first) !== undefined || isDash(first));
    }).length;
  const [best] = DELIMITERS.toSorted((a, b) => score(b) - score(a));
  const delimiter = score(best) > 0 && score(best) * 2 >= score(undefined) ? best : undefined;
  const lines = texts.map((text, i) => ({
    number: i + 1,
    text: typed[i]?.replace(/\s+/g, " ").trim() ?? "",
    cells: split(text, delimiter),
  }));
  // A Markdown table rules its header off with runs of dashes.
  const says = ({ cells }: Line) => cells.some(Boolean) && !cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell));
  return { lines: lines.filter(says), delimited: delimiter !== undefined };
}
