import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard, seed } from "./sample.ts";

test("every kind of card has no axe violation, and works by keyboard", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    const pip = who("Pip");
    await api.cast(pip, "bless");
    await api.roll(pip, "will");
    await api.attack(who("Ghoul"), "bite", { full: true, targets: [figure("Wren")] });
    await api.undo((await api.cast(pip, "shield")).message);
    await api.adjustHp(pip, { damage: 2 });
    await api.rest([pip]);
    standIn.rigDice([1]);
    await api.turnUndead(pip, { tokens: 1 });
  });
  await table.quiet();
  for (const theme of ["light", "dark"]) {
    await gm
      .locator(".chat-log")
      .evaluate((log, name) => log.setAttribute("class", `chat-log themed theme-${name}`), theme);
    expect(
      (await new AxeBuilder({ page: gm }).include(".tp-card").include(".tp-launchers").analyze()).violations,
    ).toEqual([]);
  }
  await lastCard(gm).getByRole("button", { name: "Apply" }).press("Enter");
  await expect.poll(() => hurt(gm, "Wight")).toBe(4);
});

test("a card whose item, figure, scene or actor is deleted still shows, and its buttons explain", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    await api.cast(who("Pip"), "magic-missile", { targets: [figure("Wight"), figure("Ghoul")] });
    await who("Pip").items.getName("Magic Missile").delete();
    await figure("Wight").delete();
  });
  await expect(lastCard(gm).locator("[data-row]").first()).toContainText("Deleted");
  await lastCard(gm).getByText("Description").click();
  await gm.evaluate(() =>
    game.scenes
      .getName("The Barrow")
      .delete()
      .then(() => {}),
  );
  await expect(lastCard(gm).locator(".tp-tag", { hasText: "Deleted" })).toHaveCount(2);
  await gm.evaluate(() =>
    game.actors
      .getName("Pip Emberwick")
      .delete()
      .then(() => {}),
  );
  await table.reload(gm);
  await expect(lastCard(gm)).toContainText("Magic Missile");
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(gm.locator("#notifications")).toContainText("The creature has been deleted");
});

test("the GM's client acts on a player's card only as far as the spell could reach", async ({ table }) => {
  const gm = await seed(table);
  const [alice, bob] = [await join(table, "alice"), await join(table, "bob")];
  await gm.evaluate(() => api.adjustHp(who("Brannoc"), { damage: 20 }).then(() => {}));
  await table.leave(gm);
  await table.rigDice(alice, 1);
  const card = await alice.evaluate(async () => {
    const { message } = await api.cast(who("Pip"), "cure-light-wounds", { targets: [who("Brannoc")] });
    return (await message.delete()).toObject().system.card;
  });
  await join(table, "gm");

  const [strike] = card.strikes;
  const outcome = (change) => ({ ...card, strikes: [{ ...strike, outcomes: [{ ...strike.outcomes[0], ...change }] }] });
  const wren = await alice.evaluate(() => who("Wren").uuid);
  const post = (page, data) =>
    table.countWrites(() =>
      page.evaluate((system) => ChatMessage.create({ type: "card", system }).then(() => {}), { card: data }),
    );

  expect(await post(bob, { ...card, actor: wren })).toEqual({ ChatMessage: 1 });
  expect(await post(alice, outcome({ amount: 13 }))).toEqual({ ChatMessage: 1 });
  expect(await post(alice, outcome({ effect: { kind: "kill" } }))).toEqual({ ChatMessage: 1 });
  expect(await post(alice, { ...card, rows: [{ ...card.rows[0], uuid: wren }] })).toEqual({ ChatMessage: 1 });
  await post(alice, card);
  expect([await hurt(alice, "Brannoc"), await cups(alice)]).toEqual([15, [7, 1, 0]]);
});
