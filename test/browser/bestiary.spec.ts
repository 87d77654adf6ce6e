import { expect, test } from "./fixtures.ts";

/** Brings a monster into the world and opens its sheet. It is `actor` on that page. */
async function summon(table, name) {
  const gm = await table.join("gm");
  await gm.evaluate(async (wanted) => {
    const pack = game.packs.get("token-pool.bestiary");
    const { uuid } = (await pack.getIndex()).find((entry) => entry.name === wanted);
    globalThis.actor = await Actor.create((await fromUuid(uuid)).toObject());
    await actor.sheet.render({ force: true });
  }, name);
  return { gm, sheet: gm.locator(".tp-npc") };
}

test("a dragon is ready to fight, and its spell-like abilities count their uses", async ({ table }, info) => {
  const { gm, sheet } = await summon(table, "Red Dragon, Adult");
  const figures = () =>
    gm.evaluate(() => [
      actor.system.hp.max,
      actor.system.ac.total,
      actor.system.saves.fort.total,
      actor.system.pool.max,
    ]);
  expect(await figures()).toEqual([253, 29, 18, 11]);
  expect(await gm.evaluate(() => [actor.prototypeToken.width, actor.prototypeToken.sight.range])).toEqual([3, 120]);
  await expect(sheet.locator('[data-slug="bite"]').first()).toContainText("+31");
  await sheet.screenshot({ path: info.outputPath("dragon.png") });

  expect(await gm.evaluate(async () => (await game.system.api.use(actor, "frightful-presence")).ok)).toBe(true);
  const uses = await gm.evaluate(async () => {
    const results = [];
    for (let i = 0; i < 7; i++) results.push((await game.system.api.use(actor, "locate-object")).code ?? "ok");
    return results;
  });
  expect(uses).toEqual([...Array(6).fill("ok"), "no-uses"]);
});

test("one click fills a creature's open feats, and another takes back just those", async ({ table }, info) => {
  const { gm, sheet } = await summon(table, "Wight");
  const feats = () =>
    gm.evaluate(() =>
      actor.items
        .filter(({ type, system }) => type === "feat" && system.kind !== "special")
        .map(({ name }) => name)
        .sort(),
    );
  await expect(sheet.locator(".tp-open-feats")).toContainText("2 open feats");
  await sheet.getByRole("button", { name: "Fill feats" }).click();
  await expect.poll(feats).toEqual(["Alertness", "Blind-Fight", "Improved Initiative", "Weapon Focus"]);
  await expect(sheet.locator('[data-slug="slam"]').first()).toContainText("+4");
  await sheet.screenshot({ path: info.outputPath("wight.png") });
  await sheet.getByRole("button", { name: "Take back" }).click();
  await expect.poll(feats).toEqual(["Alertness", "Blind-Fight"]);
});
