import { expect, test } from "./fixtures.ts";
import { seed } from "./sample.ts";
import { build, enter, inspect, press, sorcerer } from "./windows.ts";

const run = (page, name) =>
  page.evaluate(async (wanted) => {
    const macros = await game.packs.get("token-pool.macros").getDocuments();
    await macros.find((macro) => macro.name === wanted).execute();
  }, name);

const census = (page) =>
  page.evaluate(() => [
    game.time.worldTime,
    ...["actors", "items", "scenes", "combats", "messages"].map((kind) => game[kind].map((each) => each.toObject())),
  ]);

test("a new world greets its GM once, with the rule sets and the guide", async ({ table }) => {
  await table.start({});
  const gm = await enter(table, "gm");
  const alice = await enter(table, "alice");
  await gm.locator(".tp-welcome").getByRole("button", { name: /^Mana/ }).click();
  await expect(gm.locator('.tp-welcome [aria-pressed="true"] b')).toHaveText("Mana");
  await expect.poll(() => alice.evaluate(() => game.settings.get("token-pool", "rules"))).toBe("mana");
  await expect(alice.locator(".chat-log > *")).toHaveCount(0);
  await inspect(gm, ".tp-welcome", "welcome");
  await press(gm, "Open the guide");
  await expect(gm.locator(".application").last()).toContainText("Playing");

  await gm.evaluate(() => game.messages.contents[0].delete().then(() => {}));
  expect(await table.countWrites(() => table.reload(gm))).toEqual({});
});

test("the macros act for the user's character", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip", ["magic-missile", "turn-undead"]));
  await run(gm, "Recover");
  expect(await gm.evaluate(() => ui.notifications.log.at(-1).message)).toContain("Select a figure");
  await gm.evaluate(() =>
    game.users
      .getName("Alice")
      .update({ character: who("Pip").id })
      .then(() => {}),
  );
  const alice = await enter(table, "alice");
  const pool = () => alice.evaluate(() => cups("Pip"));

  await Promise.all([run(alice, "Turn Undead"), press(alice.locator(".tp-dialog"), "Use")]);
  expect(await pool()).toEqual([7, 1, 0]);
  await run(alice, "Recover");
  expect(await pool()).toEqual([8, 0, 0]);
  await run(alice, "Undo My Last Card");
  expect(await pool()).toEqual([7, 1, 0]);
  await run(alice, "Undo My Last Card");
  expect(await pool()).toEqual([8, 0, 0]);

  await table.rigDice(alice, 1, 1);
  await alice.evaluate(() => api.cast(who("Pip"), "magic-missile", { targets: [who("Pip")] }).then(() => {}));
  await Promise.all([run(alice, "Roll a Save or Skill"), press(alice.locator(".tp-dialog"), "Roll")]);
  await expect(alice.locator(".tp-card").last()).toContainText("Fortitude");
  await run(alice, "Apply the Last Card");
  expect(await alice.evaluate(() => who("Pip").system.hp.value)).toBe(15 - 4);
  await run(alice, "Rest");
  await expect(gm.locator(".tp-card").last()).toContainText("Let them rest");
  await run(gm, "Party Panel");
  await expect(gm.locator(".tp-party")).toContainText("Pip");
});

test("the self-check passes, and leaves the world as it was", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(() =>
    api
      .passTime(600)
      .then(() => api.roll(who("Pip"), "will"))
      .then(() => {}),
  );
  const before = await census(gm);
  await run(gm, "Self-Check");
  await expect(gm.locator(".tp-self-check li", { hasNotText: "Passed" })).toHaveText([]);
  await expect(gm.locator(".tp-self-check").getByRole("status")).toHaveText("All 17 steps passed.");
  await table.quiet();
  expect(await census(gm)).toEqual(before);
  await inspect(gm, ".tp-self-check", "self-check");
});

test("the self-check leaves the clock alone while a spell of the world's is running", async ({ table }) => {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip", ["shield"]));
  const { steps, moves } = await gm.evaluate(async () => {
    await api.cast(who("Pip"), "shield");
    let count = 0;
    Hooks.on("updateWorldTime", () => count++);
    return { ...(await api.selfCheck()), moves: count };
  });
  expect(steps.filter(({ state }) => state === "skipped").map(({ id }) => id)).toEqual(["expire", "rest", "combat"]);
  expect(moves).toBe(0);
});
