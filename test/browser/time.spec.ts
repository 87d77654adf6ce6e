import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, seed, startCombat } from "./sample.ts";

const clock = (page) => page.evaluate(() => game.time.worldTime);
const icons = (page, name, nth) =>
  page.evaluate((args) => who(...args).effects.map((effect) => effect.name), [name, nth]);

async function nextTurns(table, page, count) {
  for (let i = 0; i < count; i++) await page.evaluate(() => game.combat.nextTurn().then(() => {}));
  await table.quiet();
}

test("the GM's clock buttons end a spell on every client, with no write to the actor", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice", { scene: "none" });
  await alice.evaluate(() => api.cast(who("Pip"), "shield").then(() => {}));
  const minute = () => gm.getByRole("button", { name: "+1 minute" }).click();
  for (let i = 0; i < 3; i++) expect(await table.countWrites(minute)).toEqual({ Setting: 1 });
  expect([await cups(alice), await icons(alice, "Pip")]).toEqual([[7, 0, 1], ["Shield"]]);
  expect(await table.countWrites(minute)).toEqual({ Setting: 1, ActiveEffect: 1 });
  expect([await cups(alice), await icons(alice, "Pip")]).toEqual([[7, 1, 0], []]);
  await expect(lastCard(alice)).toContainText("1 token Used");
  await table.reload(alice);
  expect(await alice.evaluate(() => game.user.character.system.pool.used)).toBe(1);
});

test("a one-round power lasts until its caster's next turn, with no GM and players ending the turns", async ({
  table,
}) => {
  const gm = await seed(table);
  const [alice, bob] = [await join(table, "alice"), await join(table, "bob")];
  await gm.evaluate(async () => {
    const domain = (await game.packs.get("token-pool.domains").getDocuments()).find(
      ({ system }) => system.slug === "strength-domain",
    );
    await who("Pip").createEmbeddedDocuments("Item", [domain.toObject()]);
    const undead = game.combat.combatants.filter(({ actor }) => actor.type === "npc");
    await game.combat.deleteEmbeddedDocuments(
      "Combatant",
      undead.map(({ id }) => id),
    );
  });
  await startCombat(gm, "Brannoc", "Pip", "Wren");
  await table.leave(gm);
  await nextTurns(table, bob, 1);
  await alice.evaluate(() => api.use(who("Pip"), "strength-domain", { tokens: 2 }).then(() => {}));
  await alice.evaluate(() => {
    globalThis.seen = [];
    Hooks.on("updateWorldTime", () => seen.push(cups("Pip")));
  });
  await nextTurns(table, alice, 1);
  await nextTurns(table, bob, 1);
  expect([await cups(bob), await alice.evaluate(() => seen)]).toEqual([[6, 0, 2], [[6, 0, 2]]]);
  await nextTurns(table, bob, 1);
  expect([await cups(bob), await icons(alice, "Pip")]).toEqual([[6, 2, 0], []]);

  const twice = () =>
    Promise.all([api.recover(who("Pip")), api.recover(who("Pip"))]).then((all) => all.map(({ code }) => code));
  expect(await alice.evaluate(twice)).toEqual([undefined, "recovered-this-round"]);
  expect(await cups(alice)).toEqual([7, 1, 0]);
});

test("of three figures of one caster, only the one that casts shield has it", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    const witch = await api.build({
      name: "Witch",
      levels: { sorcerer: 1 },
      abilities: { cha: 14 },
      items: ["shield"],
    });
    const figures = await Promise.all(
      [0, 1, 2].map((x) => witch.getTokenDocument({ x: x * 100, y: 0, actorLink: false })),
    );
    await canvas.scene.createEmbeddedDocuments("Token", figures);
    await api.cast(who("Witch", 1), "shield");
  });
  await table.quiet();
  const state = () =>
    [0, 1, 2].map((nth) => [who("Witch", nth).system.ac.total, cups("Witch", nth)[2], who("Witch", nth).effects.size]);
  expect(await gm.evaluate(state)).toEqual([
    [10, 0, 0],
    [14, 1, 1],
    [10, 0, 0],
  ]);
  await gm.evaluate(() => api.passTime(60));
  await table.quiet();
  expect([(await gm.evaluate(state))[1], await cups(gm, "Witch", 1)]).toEqual([
    [10, 0, 0],
    [3, 1, 0],
  ]);
});

test("a buff ends everywhere when dismissed, and frees its tokens when its target goes", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  const cast = () =>
    alice.evaluate(() => api.cast(who("Pip"), "mage-armor", { targets: [who("Wren")] }).then(() => {}));
  expect(await table.countWrites(cast)).toEqual({ Actor: 2, ChatMessage: 1, ActiveEffect: 1 });
  expect(await icons(alice, "Wren")).toEqual(["Mage Armor"]);
  await alice.evaluate(() => api.dismiss(who("Pip"), "mage-armor").then(() => {}));
  await table.quiet();
  expect([await icons(alice, "Wren"), await gm.evaluate(() => who("Wren").system.ac.total)]).toEqual([[], 15]);

  await table.countWrites(cast);
  expect(await cups(alice)).toEqual([6, 1, 1]);
  await gm.evaluate(() =>
    who("Wren")
      .delete()
      .then(() => {}),
  );
  await expect.poll(() => cups(alice)).toEqual([6, 2, 0]);
  await expect(lastCard(alice)).toContainText("Deleted");
});

test("recovering outside combat moves the clock a round a token, once, and Undo moves it back", async ({ table }) => {
  await seed(table);
  await join(table, "gm");
  const alice = await join(table, "alice");
  await alice.evaluate(async () => {
    await api.turnUndead(who("Pip"), { tokens: 3 });
    await api.recover(who("Pip"));
  });
  await table.quiet();
  expect([await cups(alice), await clock(alice)]).toEqual([[8, 0, 0], 18]);
  await lastCard(alice).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => clock(alice)).toBe(0);
  expect(await cups(alice)).toEqual([5, 3, 0]);
});

test("a player's Rest asks the GM, who is offered the wait when it is too soon", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await gm.evaluate(() => api.rest(["Pip", "Wren", "Brannoc"].map((name) => who(name))).then(() => {}));
  expect(await clock(gm)).toBe(8 * 3600);
  await alice.evaluate(async () => {
    await api.cast(who("Pip"), "magic-missile");
    await api.rest([who("Pip")]);
  });
  expect(await cups(alice)).toEqual([7, 1, 0]);
  await gm.getByRole("button", { name: "Let them rest" }).click();
  await expect(gm.locator("dialog")).toContainText("Wait 16 hours, then rest?");
  await gm.locator("dialog").getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => clock(alice)).toBe(32 * 3600);
  expect(await cups(alice)).toEqual([8, 0, 0]);

  await expect(lastCard(gm)).not.toContainText("Asks the GM");
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => clock(alice)).toBe(8 * 3600);
  expect(await cups(alice)).toEqual([7, 1, 0]);
});

test("shaken for 3 rounds counts down and clears; fast healing and acid come round by themselves", async ({
  table,
}) => {
  const gm = await seed(table);
  await join(table, "gm");
  await startCombat(gm, "Pip", "Brannoc");
  await gm.evaluate(async () => {
    const spells = await game.packs.get("token-pool.spells").getDocuments({ name: "Acid Arrow" });
    await who("Pip").createEmbeddedDocuments("Item", [spells[0].toObject()]);
    await who("Brannoc").update({ "system.modifiers": [{ stat: "fastHealing", value: 2 }] });
    await api.adjustHp(who("Brannoc"), { damage: 5 });
    await api.setCondition(who("Wren"), "shaken", { seconds: 18 });
    standIn.rigDice([1, 1, 18]);
    await api.apply((await api.cast(who("Pip"), "acid-arrow", { targets: [figure("Ogre")] })).message);
  });
  const rounds = [];
  for (let round = 0; round < 4; round++) {
    await table.quiet();
    rounds.push([await icons(gm, "Wren"), await hurt(gm, "Brannoc")]);
    await nextTurns(table, gm, 9);
  }
  expect(rounds).toEqual([
    [["Shaken"], 5],
    [["Shaken"], 3],
    [["Shaken"], 1],
    [[], 0],
  ]);
  await expect(gm.locator(".tp-card", { hasText: "Takes its toll" })).toHaveCount(1);
});

test("a copy of an actor keeps its wounds, tokens and spells, apart from its original", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    await api.cast(who("Pip"), "shield");
    await api.adjustHp(who("Pip"), { damage: 5 });
    await Actor.create({ ...who("Pip").toObject(), name: "Twin" });
  });
  await table.quiet();
  const state = (name) => gm.evaluate((it) => [...cups(it), who(it).system.hp.value, who(it).system.ac.total], name);
  expect(await state("Twin")).toEqual([7, 0, 1, 18, 17]);
  await gm.evaluate(() => api.dismiss(who("Twin"), "shield").then(() => {}));
  expect([await state("Twin"), await state("Pip")]).toEqual([
    [7, 1, 0, 18, 13],
    [7, 0, 1, 18, 17],
  ]);
});
