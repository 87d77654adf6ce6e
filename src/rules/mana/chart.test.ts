import { readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { entry, slugsIn } from "../../../test/support/entries.ts";
import { manaChart } from "./slots.ts";

const MANUAL = "docs/mana.md";

test("the manual's chart is current (npx vitest run -u rewrites it)", async () => {
  const classes = slugsIn("classes")
    .toSorted()
    .map((slug) => entry(slug))
    .filter(({ system }) => system.casting !== "none");
  const charts = classes.map(({ system }) => manaChart(system));
  const rows = [
    ["Level", ...classes.map(({ name }) => name)],
    ["--:", ...classes.map(() => "--:")],
    ...Array.from({ length: 20 }, (_, i) => [i + 1, ...charts.map((chart) => chart[i]?.toLocaleString("en") ?? "")]),
  ];
  const prose = readFileSync(MANUAL, "utf8").replace(/\n\| +Level \|[^]*/, "");
  const page = `${prose}\n${rows.map((row) => `| ${row.join(" | ")} |\n`).join("")}`;
  await expect(await format(page, { filepath: MANUAL })).toMatchFileSnapshot(`../../../${MANUAL}`);
});
