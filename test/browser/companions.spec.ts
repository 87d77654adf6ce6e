import { expect, test } from "./fixtures.ts";
import { cups, join, lastCard, openSheet, seed, startCombat, target } from "./sample.ts";

const give = (page, pack, ...slugs) =>
  page.evaluate(
    async ([name, wanted]) => {
      const source = game.packs.get(`token-pool.${name}`);
      const index = await source.getIndex({ fields: ["system.slug"] });
      const items = await Promise.all(
        index.filter(({ system }) => wanted.includes(system.slug)).map(({ uuid }) => fromUuid(uuid)),
      );
      await who("Pip").createEmbeddedDocuments(
        "Item",
        items.map((item) => game.items.fromCompendium(item)),
      );
    },
    [pack, slugs],
  );

/** How many actors, figures and combatants have this in their name. */
const present = (page, name) => () =>
  page.evaluate(
    (word) =>
      [game.actors, canvas.scene.tokens, game.combat.combatants].map(
        (all) => all.filter((one) => one.name.includes(word)).length,
      ),
    name,
  );

const summon = (page, slug, creature) =>
  page.evaluate(
    async ([spell, choice]) =>
      void (globalThis.card = (await api.cast(who("Pip"), spell, { choices: { creature: choice } })).message),
    [slug, creature],
  );

test("a player's summons appear beside the target, fight, fall and leave", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await give(alice, "spells", "summon-monster-ii");
  await give(alice, "feats", "augment-summoning");
  await startCombat(gm, "Pip");
  await target(alice, "Wight");
  const sheet = await openSheet(alice, "Pip");
  await sheet
    .getByRole("button", { name: /Summon Monster II/ })
    .first()
    .click();
  await alice.getByLabel("Creature").selectOption({ label: "1d3 × Celestial Dog" });
  await table.rigDice(alice, 2);
  await alice.locator(".tp-dialog").getByRole("button", { name: "Cast" }).click();
  await expect.poll(present(alice, "Celestial Dog")).toEqual([2, 2, 2]);
  await expect(lastCard(alice)).toContainText("2 × Celestial Dog");
  await expect(lastCard(alice)).not.toContainText("Waits");
  const dogs = () =>
    [0, 1].map((nth) => {
      const [{ x, y, disposition, actor }, wight] = [figure("Dog", nth), figure("Wight")];
      const { abilities, hp, alignment } = actor.system;
      return [Math.hypot(x - wight.x, y - wight.y), disposition, actor.isOwner, abilities.str.total, hp.max, alignment];
    });
  expect(await alice.evaluate(dogs)).toEqual([0, 1].map(() => [100, 1, true, 17, 8, "lg"]));
  expect(await alice.evaluate(() => figure("Dog").sight.range)).toBe(60);
  expect(await alice.evaluate(() => game.combat.turns[1].name)).toContain("Dog");
  expect(await cups(alice)).toEqual([6, 0, 2]);

  await gm.evaluate(() =>
    figure("Dog", 1)
      .delete()
      .then(() => {}),
  );
  await expect.poll(present(gm, "Dog")).toEqual([1, 1, 1]);
  await gm.evaluate(async () => void (globalThis.blow = (await api.adjustHp(who("Dog"), { damage: 8 })).message));
  await expect.poll(() => cups(alice)).toEqual([6, 2, 0]);
  expect(await gm.evaluate(() => figure("Dog").hidden)).toBe(true);
  await gm.evaluate(() => api.undo(blow).then(() => {}));
  await expect.poll(() => cups(alice)).toEqual([6, 0, 2]);
  expect(await gm.evaluate(() => figure("Dog").hidden)).toBe(false);

  await gm.evaluate(() => game.time.advance(60).then(() => {}));
  await expect.poll(present(alice, "Dog")).toEqual([0, 0, 0]);
  expect(await cups(alice)).toEqual([6, 2, 0]);
});

test("dispelling a summoned creature ends its spell, and Undo brings it back", async ({ table }) => {
  const gm = await seed(table);
  await give(gm, "spells", "summon-monster-i");
  await summon(gm, "summon-monster-i", "celestial-dog");
  await table.quiet();
  const state = () => gm.evaluate(() => [figure("Celestial")?.hidden, ...cups("Pip")]);
  await expect.poll(state).toEqual([false, 7, 0, 1]);
  await gm.evaluate(async () => {
    const foe = await api.build({
      name: "Foe",
      levels: { sorcerer: 6 },
      abilities: { cha: 16 },
      items: ["dispel-magic"],
    });
    standIn.rigDice([9]);
    globalThis.card = (await api.cast(foe, "dispel-magic", { targets: [who("Celestial")] })).message;
    await api.apply(card);
  });
  await expect.poll(state).toEqual([true, 7, 1, 0]);
  await gm.evaluate(() => api.undo(card).then(() => {}));
  await expect.poll(state).toEqual([false, 7, 0, 1]);
});

for (const what of ["figure", "actor"])
  test(`a dispelled summoning stays ended when the ${what} that was struck is deleted`, async ({ table }) => {
    const gm = await seed(table);
    await give(gm, "spells", "summon-monster-ii");
    await table.rigDice(gm, 3);
    await summon(gm, "summon-monster-ii", "celestial-dog");
    await expect.poll(present(gm, "Dog")).toEqual([3, 3, 3]);
    await gm.evaluate(async () => {
      const foe = await api.build({ levels: { sorcerer: 6 }, abilities: { cha: 16 }, items: ["dispel-magic"] });
      standIn.rigDice([20]);
      await api.apply((await api.cast(foe, "dispel-magic", { targets: [who("Dog 2")] })).message);
    });
    await expect.poll(() => cups(gm)).toEqual([6, 2, 0]);
    await gm.evaluate(
      (kind) =>
        (kind === "actor" ? who : figure)("Dog 2")
          .delete()
          .then(() => {}),
      what,
    );
    await expect.poll(present(gm, "Dog")).toEqual([0, 0, 0]);
    expect(await cups(gm)).toEqual([6, 2, 0]);
  });

test("a summoning waits for a GM, comes once with two tabs, and ends by dismissal or Undo", async ({ table }) => {
  const first = await seed(table);
  const alice = await join(table, "alice");
  await give(alice, "spells", "summon-monster-i");
  await table.leave(first);
  await summon(alice, "summon-monster-i", "fiendish-hawk");
  await expect(lastCard(alice)).toContainText("Waits for a GM");
  await join(table, "gm");
  await expect.poll(present(alice, "Hawk")).toEqual([1, 1, 1]);
  await alice.evaluate(() => api.undo(card).then(() => {}));
  await expect.poll(present(alice, "Hawk")).toEqual([0, 0, 0]);

  await join(table, "gm");
  await summon(alice, "summon-monster-i", "celestial-owl");
  await expect.poll(present(alice, "Owl")).toEqual([1, 1, 1]);
  await table.quiet();
  expect([await present(alice, "Owl")(), await cups(alice)]).toEqual([
    [1, 1, 1],
    [7, 0, 1],
  ]);
  await alice.evaluate(() => api.dismiss(who("Pip"), "summon-monster-i").then(() => {}));
  await expect.poll(present(alice, "Owl")).toEqual([0, 0, 0]);
  expect(await cups(alice)).toEqual([7, 1, 0]);
});

test("a familiar follows its master's level, and is a plain animal once let go", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await give(alice, "feats", "cat-familiar");
  const cat = () =>
    alice.evaluate(() => {
      const { system, items, isOwner } = who("Cat") ?? {};
      const half = Math.floor(game.user.character.system.hp.max / 2);
      const speaks = items?.some(({ name }) => name === "Speak with Master");
      return (
        system && [
          system.hp.max === half,
          system.bab,
          system.ac.total,
          system.abilities.int.total,
          system.saves.will.total,
          speaks,
          isOwner,
        ]
      );
    });
  await expect.poll(cat).toEqual([true, 2, 16, 7, 5, false, true]);
  await table.quiet();
  await table.leave(gm);
  const sorcerer = (levels) =>
    alice.evaluate(
      (count) =>
        game.user.character.items
          .find(({ type }) => type === "class")
          .update({ "system.levels": count })
          .then(() => {}),
      levels,
    );
  await sorcerer(6);
  await expect.poll(cat).toEqual([true, 3, 17, 8, 6, true, true]);
  await alice.evaluate(() =>
    game.user.character.items
      .getName("Cat Familiar")
      .delete()
      .then(() => {}),
  );
  await expect.poll(cat).toEqual([false, 0, 14, 2, 1, false, true]);
});
