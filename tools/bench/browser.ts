import { Table } from "../../test/host/table.ts";
import { actorData, crowd, heroes, statBlock } from "./creatures.ts";

const RUNS = { 1: 7, 10: 3 };
/** A change of turn or clock is so brief that three runs are mostly noise. */
const BRIEF_RUNS = 21;
/** A page has only one first time, so each further run of one takes a new world. */
const MORE_WORLDS = { 1: 4, 10: 0 };

/** The GM's page in a world of 50 actors and 10 undead times `scale`, with `page.js` loaded. */
export async function openWorld(browser, zip, scale) {
  const { game, sorcerer, wizard } = await heroes(scale);
  const uuids = [sorcerer, wizard, ...(await crowd(game, 50 * scale - 3))];
  const table = await new Table({ browser, zip, strict: false, viewport: { width: 1600, height: 1000 } }).start();
  const page = await table.join("gm");
  await page.addScriptTag({ path: new URL("page.js", import.meta.url).pathname, type: "module" });
  const actors = JSON.stringify(uuids.map((uuid) => actorData(game, uuid)));
  await page.evaluate((world) => bench.furnish(world), { actors, undead: 10 * scale, text: statBlock(scale) });
  await table.seedDice(page, 1);
  // The system gets ready for the first click a few seconds after start-up.
  await page.waitForTimeout(4000);
  await table.quiet();
  return { table, page };
}

async function timeFirsts(browser, zip, scale, samples) {
  const { table, page } = await openWorld(browser, zip, scale);
  try {
    for (const name of Object.keys(samples).filter((row) => row.startsWith("first")))
      samples[name].push(...(await page.evaluate((row) => bench.sample("play", row, 1), name)));
  } finally {
    await table.close();
  }
}

/** Samples in milliseconds by row, and how many writes the system added to the changes of turn and clock. */
export async function timeBrowser(browser, zip, scale) {
  const timed = await timeWorld(browser, zip, scale);
  for (let i = 0; i < MORE_WORLDS[scale]; i++) await timeFirsts(browser, zip, scale, timed.samples);
  return timed;
}

async function timeWorld(browser, zip, scale) {
  const { table, page } = await openWorld(browser, zip, scale);
  const samples = {};
  const run = async (group) => {
    for (const name of await page.evaluate((key) => Object.keys(bench[key]), group)) {
      const runs = name.startsWith("first") ? 1 : group === "time" ? BRIEF_RUNS : RUNS[scale];
      samples[name] = await page.evaluate((args) => bench.sample(...args), [group, name, runs]);
    }
  };
  try {
    await run("play");
    await page.evaluate(() => bench.startCombat());
    const { Combat: _, Setting: __, ...added } = await table.countWrites(() => run("time"));
    await run("evening");
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
    return { samples, writes: Object.values(added).reduce((sum, count) => sum + count, 0) };
  } finally {
    await table.close();
  }
}
