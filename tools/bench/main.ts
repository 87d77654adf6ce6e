import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../playwright.config.ts";
import { bundle } from "../build/bundle.ts";
import { buildSystem } from "../build/system.ts";
import { timeBrowser } from "./browser.ts";
import { storedBytes, timeCore } from "./core.ts";
import { report } from "./report.ts";

const DOC = "docs/performance.md";
const FIGURES = /(?<=## Figures\n\n)[^]*?(?=\n## )/;

const { values } = parseArgs({ options: { write: { type: "boolean" }, fastest: { type: "boolean" } } });

const summary = (samples) => samples.toSorted((a, b) => a - b)[values.fastest ? 0 : Math.floor(samples.length / 2)];

const out = mkdtempSync(join(tmpdir(), "token-pool-bench-"));
const browser = await chromium.launch(launchOptions);
try {
  const zip = process.env.SYSTEM_ZIP ?? (await buildSystem({ out }));
  const times = [];
  let writes = 0;
  for (const scale of [1, 10]) {
    console.error(`Timing at ${scale} times the usual size`);
    const [core, page] = [await timeCore(scale), await timeBrowser(browser, zip, scale)];
    times.push(
      Object.fromEntries(Object.entries({ ...core, ...page.samples }).map(([row, all]) => [row, summary(all)])),
    );
    writes += page.writes;
  }
  const machine =
    `${values.fastest ? "Fastest runs" : "Medians"} on ${cpus().length} cores of ${cpus()[0].model.trim()}, ` +
    `at a load average of ${loadavg()[0].toFixed(1)},\nwith Node ${process.versions.node} and Chromium ${browser.version()}.`;
  const [{ startUpBytes }, stored] = [await bundle(), await storedBytes([200, 10_000])];
  const figures = report({ times, startUpBytes, writes, stored, machine });
  console.log(figures);
  if (values.write) writeFileSync(DOC, readFileSync(DOC, "utf8").replace(FIGURES, figures));
} finally {
  await browser.close();
  rmSync(out, { recursive: true });
}
