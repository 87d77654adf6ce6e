import type { SpellTable } from "./slots.ts";
import { isDash, isSlotCell, type Line, linesOf, ordinalOf, slotsIn } from "./table-cells.ts";

/** Reads a spells-per-day table as people paste it. Whatever could be read in two ways is a fault that names its row. */

export const LONGEST_TABLE = 20_000;
const SPELL_LEVELS = 10;

export interface TableFault {
  ok: false;
  fault:
    | "empty"
    | "long"
    | "no-header"
    | "two-tables"
    | "first-column"
    | "order"
    | "columns"
    | "cell"
    | "gap"
    | "stray-column";
  data: Record<string, string | number>;
}

/** `domainSlots` is missing where the table doesn't say. */
export type TableReading = { ok: true; table: Pick<SpellTable, "spellsPerDay"> & Partial<SpellTable> } | TableFault;

const fail = (fault: TableFault["fault"], { number, text }: Line, data = {}): TableFault => ({
  ok: false,
  fault,
  data: { row: number, text: text.length > 40 ? `${text.slice(0, 40)}…` : text, ...data },
});

interface Header {
  line: Line;
  /** The cell at which the spell levels start, the first of them, and how many there are. */
  at: number;
  first: number;
  count: number;
  /** Whether words come before the spell levels, and after. */
  labelled: boolean;
  trailed: boolean;
  twice: boolean;
}

const firstFilled = ({ cells }: Line) => cells.findIndex(Boolean);
const hasSuffix = (cell = "") => /[a-z]/i.test(cell);

/** Each stretch of cells that counts up from 0 or 1. */
function runsIn(cells: readonly string[]) {
  const runs: Pick<Header, "at" | "first" | "count">[] = [];
  for (let at = 0; at < cells.length; at++) {
    const first = ordinalOf(cells[at]);
    if (first === undefined || first > 1) continue;
    let count = 1;
    while (ordinalOf(cells[at + count]) === first + count) count++;
    if (count > 1 || (hasSuffix(cells[at]) && !cells.slice(at + 1).some(Boolean))) runs.push({ at, first, count });
    at += count - 1;
  }
  return runs;
}

function headerOf(line: Line): Header | undefined {
  const { cells } = line;
  const [run, another] = runsIn(cells);
  if (!run || run.first + run.count > SPELL_LEVELS) return undefined;
  const start = firstFilled(line);
  const labelled = ordinalOf(cells[start]) === undefined && !isSlotCell(cells[start] ?? "");
  // "1 2 3" could as well be class level 1, but "0 1 2" and "1st 2nd" could not.
  const bare = run.at === start && (run.first === 0 || hasSuffix(cells[run.at + 1]));
  const trailed = cells.slice(run.at + run.count).some(Boolean);
  return labelled || bare ? { ...run, line, labelled, trailed, twice: !!another } : undefined;
}

/** Titles and footnotes are words. A row starts with a figure and has more than words after it, or ends in figures. */
function isRow(line: Line, started: boolean): boolean {
  const [first = "", ...rest] = line.cells.filter(Boolean);
  if (ordinalOf(first) === undefined && !isSlotCell(first)) {
    return started && rest.length > 0 && rest.slice(-2).every(isSlotCell);
  }
  const prose = /^\p{L}+,? \p{L}+,? \p{L}/u.test(rest.join(" ")) && !hasSuffix(first);
  return !prose || isSlotCell(rest.at(-1) ?? "x");
}

interface Layout {
  header: Header | undefined;
  count: number;
  /** Where the spell levels start in every row, if the header's cells stand above the rows' own. */
  column: number | undefined;
  numbered: boolean;
}

/** A row's cells for the spell levels. Where no column says which they are, they are the figures at its end. */
function spellCells(line: Line, { header, count, column, numbered }: Layout): string[] | TableFault {
  if (column !== undefined) {
    const spills = !header?.trailed && !line.cells.slice(column + count).every(isDash);
    return spills ? fail("columns", line) : line.cells.slice(column, column + count);
  }
  const all = line.cells.slice(numbered ? firstFilled(line) + 1 : 0);
  if (header?.trailed) {
    const leads = header.line.cells.slice(0, header.at).filter(Boolean).length <= Number(numbered);
    const own = all.slice(0, count);
    return leads && own.length === count && own.every(isSlotCell) ? own : fail("columns", line);
  }
  const start = all.findLastIndex((cell) => !isSlotCell(cell)) + 1;
  const figures = all.slice(start);
  const odd = all[start - 1] ?? "";
  // After the first figure, a stray cell is a slip among the spells and not a column beside them.
  if (start > 0 && figures.length < count && (slotsIn(all[start - 2]) ?? /^\d\S{0,3}$/.test(odd))) {
    return fail("cell", line, { cell: odd });
  }
  const spare = figures.slice(0, Math.max(0, figures.length - count));
  if (start === 0 && figures.length <= count) return figures;
  if (figures.length < count) return header && !isDash(figures[0] ?? "0") ? figures : fail("columns", line);
  // Spare figures can only be an empty Special column, or attack and saves that a spreadsheet stripped of their signs.
  const named =
    !!header && (!header.labelled || header.at > 2) && spare.length >= 3 && (header.first === 0 || spare.length <= 4);
  const special = start > 0 && spare.length === 1 && isDash(spare[0]);
  return spare.length === 0 || named || special ? figures.slice(-count) : fail("columns", line);
}

/** Plain numbers just before "1st" are taken for saves if there are three or four. Otherwise they may be 0-level spells. */
function hasStrayColumn({ at, first }: Header, top: Line): boolean {
  const beside = top.cells.slice(firstFilled(top) + 1, at);
  const count = beside.length - 1 - beside.findLastIndex((cell) => !/^\d\S*$/.test(cell));
  return first === 1 && ![0, 3, 4].includes(count);
}

function layoutOf(header: Header | undefined, rows: readonly Line[], delimited: boolean): Layout | TableFault {
  const [top] = rows;
  if (!top) return { ok: false, fault: "empty", data: {} };
  if (header?.twice) return fail("two-tables", header.line);
  const count = header?.count ?? SPELL_LEVELS;
  const widest = Math.max(...rows.map(({ cells }) => cells.length));
  const aligned = delimited && !!header && header.at > 0 && header.line.cells.length >= widest;
  if (aligned && hasStrayColumn(header, top)) return fail("stray-column", top);
  const countsUp = rows.every((row, i) => ordinalOf(row.cells[firstFilled(row)]) === i + 1);
  const numbered = aligned
    ? firstFilled(top) < header.at
    : !!header?.labelled || widest > count || hasSuffix(top.cells[firstFilled(top)]);
  const figures = ({ cells }: Line) => cells.length - 1 - cells.findLastIndex((cell) => !isSlotCell(cell));
  const complete = (row: Line) => figures(row) - Number(numbered && figures(row) === row.cells.length) >= count;
  if (!header && !rows.some(complete)) return fail("no-header", top);
  if (!numbered && countsUp && rows.length > 1) return fail(header ? "first-column" : "no-header", top);
  return { header, count, column: aligned ? header.at : undefined, numbered };
}

type Cell = ReturnType<typeof slotsIn>;

function readRow(line: Line, level: number, layout: Layout): Cell[] | TableFault {
  if (layout.numbered && ordinalOf(line.cells[firstFilled(line)]) !== level) return fail("order", line, { level });
  const cells = spellCells(line, layout);
  if ("fault" in cells) return cells;
  const cell = cells.find((text) => !isSlotCell(text));
  if (cell !== undefined) return fail("cell", line, { cell });
  if (/#-+#/.test(cells.map((text) => (isDash(text) ? "-" : "#")).join(""))) return fail("gap", line);
  const first = layout.header?.first ?? 0;
  return Array.from({ length: first + layout.count }, (_, spellLevel) => slotsIn(cells[spellLevel - first]));
}

/** "+1" at every spell level from 1st is a domain slot. Any other plus is simply added. */
function tableOf(rows: readonly Cell[][]): TableReading {
  const cells = rows.flatMap((row) => row.flatMap((cell, level) => (cell ? [{ level, plus: cell.plus }] : [])));
  const domainSlots = cells.every(({ level, plus }) => plus === (level === 0 ? undefined : 1));
  const total = (cell: Cell) => (cell ? Math.min(99, cell.count + (domainSlots ? 0 : (cell.plus ?? 0))) : null);
  const spellsPerDay = rows.map((row) => row.map(total));
  return { ok: true, table: { spellsPerDay, ...(cells.some(({ plus }) => plus) && { domainSlots }) } };
}

export function readTable(text: string): TableReading {
  if (text.length > LONGEST_TABLE) return { ok: false, fault: "long", data: { most: LONGEST_TABLE } };
  const { lines, delimited } = linesOf(text);
  let header: Header | undefined;
  const rows: Line[] = [];
  for (const line of lines) {
    const found = rows.length === 0 && headerOf(line);
    if (found) header = found;
    else if (line.text !== header?.line.text && isRow(line, rows.length > 0 || !!header)) rows.push(line);
  }
  const layout = layoutOf(header, rows, delimited);
  if ("fault" in layout) return layout;
  const read: Cell[][] = [];
  for (const [i, line] of rows.entries()) {
    const row = readRow(line, i + 1, layout);
    if ("fault" in row) return row;
    read.push(row);
  }
  return tableOf(read);
}

/** A table as text that `readTable` reads back. `label` heads the column of class levels. */
export function writeTable(spellsPerDay: SpellTable["spellsPerDay"], label: string): string {
  const levels = Array.from(
    { length: Math.max(...spellsPerDay.map((row) => row.length), 0) || SPELL_LEVELS },
    (_, i) => i,
  );
  const rows = spellsPerDay.map((row, i) => [i + 1, ...levels.map((level) => row[level] ?? "—")]);
  return [[label, ...levels], ...rows].map((row) => `${row.join("\t")}\n`).join("");
}
