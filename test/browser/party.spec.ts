import { expect, test } from "./fixtures.ts";
import { build, enter, inspect, press, sorcerer } from "./windows.ts";

async function openParty(table) {
  const gm = await enter(table, "gm");
  await build(gm, sorcerer("Pip", ["scorching-ray", "mage-armor", "shield"]));
  await build(gm, sorcerer("Moss", ["magic-missile"]));
  await build(gm, {
    name: "Ash <b>",
    rules: "mana",
    levels: { sorcerer: 1 },
    abilities: { cha: 11 },
    items: ["shield"],
  });
  await press(gm, "Party");
  const root = gm.locator(".tp-party");
  const state = () =>
    gm.evaluate(() => ({
      time: game.time.worldTime,
      used: ["Pip", "Moss"].map((name) => cups(name)[1]),
      xp: game.actors.map(({ system }) => system.xp),
    }));
  const undo = () => gm.locator(".tp-card").last().getByRole("button", { name: "Undo" }).click();
  return { gm, root, state, undo, row: (name) => root.locator(".tp-member", { hasText: name }) };
}

test("the panel follows the players and the clock", async ({ table }) => {
  const { gm, root, row } = await openParty(table);
  const alice = await enter(table, "alice");
  await alice.evaluate(async () => {
    await api.cast(who("Pip"), "mage-armor", { targets: [who("Moss")] });
    await api.cast(who("Pip"), "shield");
    await api.cast(who("Ash <b>"), "shield");
    await api.adjustHp(who("Moss"), { damage: 11 });
  });
  await expect(row("Moss")).toContainText("4 / 15");
  await expect(row("Moss")).toContainText("Mage Armor 4 hours");
  await expect(row("Ash <b>")).toContainText("9 / 11");
  await expect(row("Pip").locator("[data-cup] b")).toHaveText(["6", "0", "2"]);
  await press(root, "+1 minute");
  await expect(row("Pip")).toContainText("Shield 3 minutes");

  await row("Moss").getByRole("checkbox").uncheck();
  await table.rigDice(gm, 10, 12);
  await root.getByRole("combobox").selectOption("will");
  await press(root, "Roll for everyone");
  await expect(root.locator(".tp-rolled")).toHaveText(["Will 12", "Will 16"]);
  await inspect(gm, ".tp-party", "party");

  await press(root, "+10 minutes");
  await expect(row("Pip").locator("[data-cup] b")).toHaveText(["6", "1", "1"]);
  await press(root, "Rest the party");
  await expect(root).toContainText("Day 1, 08:11:00");
  await expect(row("Ash <b>")).toContainText("11 / 11");
});

test("everyone recovers in the time of the slowest, and one Undo takes it all back", async ({ table }) => {
  const { gm, root, state, undo } = await openParty(table);
  await gm.evaluate(async () => {
    await api.cast(who("Pip"), "scorching-ray");
    await api.cast(who("Moss"), "magic-missile");
  });
  await root.getByRole("button", { name: "Everyone recovers" }).dblclick();
  await expect.poll(state).toMatchObject({ time: 12, used: [0, 0] });
  await table.quiet();
  await undo();
  await expect.poll(state).toMatchObject({ time: 0, used: [2, 1] });
});

test("experience is split, and only the GM can give it or take it back", async ({ table }) => {
  const { gm, root, state, undo, row } = await openParty(table);
  await press(root, "Award experience");
  await gm.getByLabel("Experience points").fill("3001");
  await gm.getByLabel("Split among 3").check();
  await press(gm, "Award");
  await expect.poll(state).toMatchObject({ xp: [1000, 1000, 1000] });
  await expect(row("Ash <b>")).toContainText("Can level up");
  await table.quiet();

  const alice = await enter(table, "alice");
  const codes = await alice.evaluate(async () => [
    (await api.awardExperience([who("Pip")], 5)).code,
    (await api.undo(game.messages.contents.at(-1))).code,
  ]);
  expect(codes).toEqual(["gm-only", "gm-only"]);
  await gm.evaluate(() =>
    who("Pip")
      .update({ system: { xp: 1050 } })
      .then(() => {}),
  );
  await undo();
  await expect.poll(state).toMatchObject({ xp: [50, 0, 0] });
});
