export const SORCERER = {
  name: "Pip",
  race: "gnome",
  levels: { sorcerer: 4 },
  abilities: { dex: 14, cha: 16 },
  items: ["mage-armor", "magic-missile", "bless", "bulls-strength", "turn-undead", "sun-domain", "extend-spell"],
};

/** 10 + 5 + 5 + 5 hit points from dice, and 8 from Constitution. */
export const FIGHTER = {
  name: "Brannoc",
  race: "human",
  levels: { fighter: 4 },
  abilities: { str: 16, dex: 14, con: 14 },
  items: ["greatsword", "power-attack"],
};

/** Makes an actor, from a recipe or as an NPC of that name, and opens its sheet as `user`. It is `actor` on that page. */
export async function seat(table, recipe, { user = "alice", ownership = 3, theme = "dark", data = {} } = {}) {
  const gm = await table.join("gm", { theme });
  const id = await gm.evaluate(
    async ([made, level, changes]) => {
      const actor = await (typeof made === "string"
        ? Actor.create({ name: made, type: "npc" })
        : game.system.api.build(made));
      await actor.update({ "ownership.default": level, ...changes });
      return actor.id;
    },
    [recipe, ownership, data],
  );
  const page = user === "gm" ? gm : await table.join(user, { theme });
  await page.evaluate(async (actorId) => {
    globalThis.actor = game.actors.get(actorId);
    await actor.sheet.render({ force: true });
  }, id);
  return { gm, page, sheet: page.locator(".tp-actor") };
}

export const cups = async (sheet) => (await sheet.locator(".tp-cup h2 b").allTextContents()).map(Number);

export const spell = (sheet, slug) => sheet.locator(`.tp-row[data-slug="${slug}"] .tp-main`);

export const notices = (page) => page.locator(".notification");

export async function turnTo(sheet, tab) {
  await sheet.locator(`.tabs [data-tab="${tab}"]`).click();
  await sheet.locator(`.tp-body[data-tab="${tab}"]`).waitFor();
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}
