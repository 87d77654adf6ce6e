/** Short ways to reach the sample encounter from a test. */

/** Gives a page `who(name)`, the actor behind a figure; `figure(name)`; `api`; and `cups(name)`. */
export async function equip(page) {
  await page.evaluate(() => {
    const figures = (name) => game.scenes.getName("The Barrow").tokens.filter((token) => token.name.includes(name));
    globalThis.figure = (name, nth = 0) => figures(name)[nth];
    globalThis.who = (name, nth) => figure(name, nth)?.actor ?? game.actors.find((actor) => actor.name.includes(name));
    globalThis.api = game.system.api;
    globalThis.cups = (name, nth) => ["free", "used", "held"].map((cup) => who(name, nth).system.pool[cup]);
  });
  return page;
}

export const seed = async (table) => equip(await table.seedSample());
export const join = async (table, user, options) => equip(await table.join(user, options));

export const cups = (page, name = "Pip", nth = 0) => page.evaluate((args) => cups(...args), [name, nth]);

export const hurt = (page, name, nth = 0) =>
  page.evaluate((args) => who(...args).system.hp.max - who(...args).system.hp.value, [name, nth]);

export const lastCard = (page) => page.locator(".tp-card").last();

export async function openSheet(page, name) {
  const id = await page.evaluate(async (actor) => (await who(actor).sheet.render({ force: true })).id, name);
  return page.locator(`[id="${id}"]`);
}

export const target = (page, ...names) =>
  page.evaluate((list) => canvas.tokens.setTargets(list.map((name) => figure(name).id)), names);

/** Starts the combat with these figures first, in this order, and the others after them. */
export const startCombat = (gm, ...names) =>
  gm.evaluate(async (order) => {
    const rank = (combatant) => order.findIndex((name) => combatant.name.includes(name));
    const updates = game.combat.combatants.contents.map((one, i) => ({
      _id: one.id,
      initiative: rank(one) < 0 ? -i : 30 - rank(one),
    }));
    await game.combat.updateEmbeddedDocuments("Combatant", updates);
    await game.combat.startCombat();
    if (game.combat.turn !== 0) await game.combat.update({ turn: 0 });
  }, names);
