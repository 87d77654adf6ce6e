import { START_UP_LIMIT } from "../build/bundle.ts";

const GROWTH_LIMIT = 12;
const STORED_LIMIT = 1.1;

/** A `target` in milliseconds holds at the usual size, and also at ten times it if `atTen` is set. */
const FEATURES = {
  derive: { label: "Derive the character", target: { core: 1 } },
  open: { label: "Open the sheet", target: { sheet: 100 } },
  firstOpen: { label: "Open the sheet, first time", target: { sheet: 100 } },
  update: { label: "Update the sheet after a cast", target: { sheet: 16 } },
  cast: { label: "Cast", target: { sheet: 50 } },
  firstCast: { label: "Cast, first time", target: { sheet: 50 } },
  attack: { label: "Attack" },
  again: { label: "Strike again with a spell" },
  feint: { label: "Feint" },
  craft: { label: "Craft a wand" },
  check: { label: "Roll a save" },
  apply: { label: "Apply a card" },
  undo: { label: "Undo" },
  recover: { label: "Recover" },
  rest: { label: "Rest" },
  turningCard: { label: "Turn Undead to its card: 10, 100 undead", target: { API: 100 }, atTen: true },
  turnUndead: { label: "Turn Undead and apply it: 10, 100 undead", target: { API: 100, core: 100 }, atTen: true },
  turn: { label: "Next turn: 50, 500 actors", target: { API: 5 }, atTen: true },
  clock: { label: "Clock change: 50, 500 actors", target: { API: 5 }, atTen: true },
  browser: { label: "Open the spell browser", target: { sheet: 100 } },
  firstBrowser: { label: "Open the spell browser, first time", target: { sheet: 100 } },
  keystroke: { label: "Keystroke in the spell browser", target: { sheet: 16 } },
  guide: { label: "Open the guide" },
  firstGuide: { label: "Open the guide, first time" },
  prepare: { label: "Prepare spells under Mana" },
  statBlock: { label: "Read a stat block and build its creature" },
};

const figure = (value) =>
  Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 });
const verdict = (met) => (met ? "yes" : "**no**");

function table(...rows) {
  const widths = rows[0].map((_, i) => Math.max(3, ...rows.map((row) => row[i].length)));
  const [head, ...body] = rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])));
  return [head, widths.map((width) => "-".repeat(width)), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function timeRows([usual, tenfold]) {
  return Object.entries(FEATURES).flatMap(([feature, { label, target = {}, atTen }]) =>
    ["sheet", "API", "core"].flatMap((way) => {
      const [small, large, limit] = [usual[`${feature} ${way}`], tenfold[`${feature} ${way}`], target[way]];
      if (small === undefined) return [];
      const met = large <= small * GROWTH_LIMIT && (atTen ? large : small) < (limit ?? Infinity);
      const goal = limit ? `${limit}${atTen ? " at both" : ""}` : "";
      return [[label, way, figure(small), figure(large), `×${figure(large / small)}`, goal, verdict(met)]];
    }),
  );
}

/** The figures against their targets, as Markdown. `times` holds the milliseconds by row at each size. */
export function report({ times, startUpBytes, writes, stored: [early, late], machine }) {
  const kB = (bytes) => `${figure(bytes / 1000)} kB`;
  const sizes = table(
    ["What", "Figure", "Target", "Met"],
    ["Start-up JavaScript, minified", kB(startUpBytes), kB(START_UP_LIMIT), verdict(startUpBytes <= START_UP_LIMIT)],
    ["Writes that a turn or clock change adds", String(writes), "0", verdict(writes === 0)],
    [
      "An actor's data after 200 and 10,000 casts",
      `${kB(early)}, ${kB(late)}`,
      "within 10%",
      verdict(late <= early * STORED_LIMIT),
    ],
  );
  const speeds = table(
    ["What", "Through", "Usual, ms", "Ten times, ms", "Growth", "Target, ms", "Met"],
    ...timeRows(times),
  );
  return `${machine}\n\n${sizes}\n\n${speeds}\n`;
}
