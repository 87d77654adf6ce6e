import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";

/** An open item sheet, worked as a user does. Each step waits for its write. */
async function openSheet(table, page, uuid) {
  await page.evaluate(async (id) => (await (await fromUuid(id)).sheet.render({ force: true })).id, uuid);
  const root = page.locator(".tp-item");
  const settled = async (step) => {
    await step;
    await table.quiet();
  };
  const labelled = (label, scope = root) =>
    scope
      .locator("input, select, textarea")
      .and(page.getByLabel(label, { exact: true }))
      .last();
  return {
    root,
    labelled,
    group: (name) => root.getByRole("group", { name, exact: true }).last(),
    click: (name) => settled(root.getByRole("button", { name, exact: true }).last().click()),
    pick: (label, option, scope) => settled(labelled(label, scope).selectOption({ label: option })),
    async type(label, text, scope) {
      await labelled(label, scope).fill(text);
      await settled(labelled(label, scope).press("Enter"));
    },
    stored: () => page.evaluate(async (id) => (await fromUuid(id)).toObject().system, uuid),
    close: () => page.evaluate(async (id) => (await (await fromUuid(id)).sheet.close()).id, uuid),
    uuid,
  };
}

async function newSheet(table, page, type, name, system = {}) {
  const uuid = await page.evaluate(async (data) => (await Item.create(data)).uuid, { type, name, system });
  return openSheet(table, page, uuid);
}

const packed = (page, pack, slug) =>
  page.evaluate(
    async ([id, wanted]) => {
      const index = await game.packs.get(`token-pool.${id}`).getIndex({ fields: ["system.slug"] });
      return index.find((entry) => entry.system.slug === wanted).uuid;
    },
    [pack, slug],
  );

const imported = (page, uuid) =>
  page.evaluate(async (id) => (await Item.create(game.items.fromCompendium(await fromUuid(id)))).uuid, uuid);

const lastNotice = (page) => page.evaluate(() => ui.notifications.log.at(-1)?.message);

/** Gives the item to a new sorcerer, who uses it. The rate is 2 at level 4, and 3 at level 6. */
const useAtLevel = (page, uuid, level, options) =>
  page.evaluate(
    async ([id, sorcerer, given]) => {
      const { api } = game.system;
      const actor = await api.build({ name: "Ilsa", race: "human", levels: { sorcerer }, items: ["turn-undead"] });
      const [item] = await actor.createEmbeddedDocuments("Item", [(await fromUuid(id)).toObject()]);
      const { ok, reason } = await api.use(actor, item.id, given);
      const { pool, ac, abilities } = actor.system;
      return { ok, reason, rate: pool.rate, held: pool.held, ac: ac.total, dex: abilities.dex.total };
    },
    [uuid, level, options],
  );

test("a GM makes a three-token divine feat, which is refused at rate 2 and works at rate 3", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "feat", "Divine Bulwark");
  await sheet.click("Details");
  await sheet.pick("Kind", "Divine");
  await sheet.click("Add a prerequisite");
  await sheet.type("Which", "Turn Undead");
  await sheet.click("Actions");
  await sheet.click("Add an action");
  await sheet.type("Amount", "3");
  await sheet.pick("Add cost, duration, save…", "Duration");
  await sheet.type("Length", "5");
  await sheet.pick("Add an effect…", "Modifiers or conditions");
  await sheet.click("Add a modifier");
  await sheet.pick("Changes", "Armor Class");
  await sheet.type("Value", "+4");
  await sheet.pick("Bonus type", "Sacred");

  expect(await sheet.stored()).toMatchObject({
    kind: "divine",
    prerequisites: [{ needs: "feat", what: "turn-undead" }],
  });
  await sheet.click("Overview");
  await expect(sheet.root).toContainText("Armor Class +4 (Sacred)");
  expect(await useAtLevel(gm, sheet.uuid, 4)).toMatchObject({ ok: false, rate: 2, held: 0, ac: 10 });
  expect(await useAtLevel(gm, sheet.uuid, 6)).toMatchObject({ ok: true, rate: 3, held: 3, ac: 14 });
});

test("a GM makes a domain, on which three tokens are refused at rate 2 and work at rate 3", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "domain", "Grace Domain");
  await sheet.click("Actions");
  await sheet.click("Add an action");
  await sheet.labelled("User may pay more").check();
  await sheet.pick("Time", "Free action");
  await sheet.pick("Add cost, duration, save…", "Duration");
  await sheet.pick("Add an effect…", "Modifiers or conditions");
  await sheet.click("Add a modifier");
  await sheet.pick("Changes", "Dexterity");
  await sheet.type("Value", "2 × @spent");

  expect(await useAtLevel(gm, sheet.uuid, 4, { tokens: 3 })).toMatchObject({ ok: false, rate: 2, held: 0, dex: 10 });
  expect(await useAtLevel(gm, sheet.uuid, 6, { tokens: 3 })).toMatchObject({ ok: true, rate: 3, held: 3, dex: 16 });
});

test("numbers and dice are read as people type them, and nonsense leaves the old value", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "weapon", "Cleaver");
  await sheet.click("Details");
  expect(await table.countWrites(() => sheet.type("Damage", "2D6 + 1"))).toEqual({ Item: 1 });
  await sheet.type("Enhancement bonus", "+3");
  expect(await sheet.stored()).toMatchObject({ damage: "2d6 + 1", enhancement: 3 });
  await sheet.type("Enhancement bonus", "−2");

  for (const [label, typed, kept, cause] of [
    ["Damage", "2d", "2d6 + 1", "not a number or a formula"],
    ["Enhancement bonus", "<b>two</b>", "-2", "“<b>two</b>” is not a whole number"],
    ["Threat", "25", "20", "the most is 20"],
    ["Name", " ", "Cleaver", "can't be left empty"],
  ]) {
    expect(await table.countWrites(() => sheet.type(label, typed))).toEqual({});
    expect(await lastNotice(gm)).toMatch(new RegExp(`^${label}: .*${cause}`));
    await expect(sheet.labelled(label)).toHaveValue(kept);
  }
});

test("a modifier's stat and conditions are picked from lists, or typed where no list can hold them", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "buff", "Warding");
  await sheet.click("Modifiers");
  await sheet.click("Add a modifier");
  await sheet.pick("Changes", "Damage reduction");
  await sheet.pick("Which", "Something else…");
  await sheet.type("Which", "Magic and Cold Iron");
  await sheet.pick("Only if…", "Against Undead");
  await sheet.pick("Or…", "Against a kind that I name…");
  await sheet.type("Or…", "Goblinoid");
  await sheet.pick("And…", "In melee");
  await sheet.click("Not: In melee");
  const modifier = { stat: "dr.magic+cold-iron", value: 1, when: ["vs:undead|vs:goblinoid", "!melee"] };
  expect((await sheet.stored()).modifiers).toEqual([modifier]);

  await sheet.click("Remove In melee");
  await sheet.click("Remove Against Undead");
  await sheet.click("Remove Against Goblinoid");
  expect((await sheet.stored()).modifiers).toEqual([{ stat: "dr.magic+cold-iron", value: 1 }]);
});

test("a spell's levels are added and removed, and each edit can be undone", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "spell", "Spark", { levels: { wizard: 2 } });
  await sheet.click("Details");
  await sheet.type("Add a class", "Sorcerer");
  await sheet.type("Spell level: Sorcerer", "3");
  await sheet.click("Remove Wizard");
  expect((await sheet.stored()).levels).toEqual({ sorcerer: 3 });
  await sheet.click("Undo edit");
  expect((await sheet.stored()).levels).toEqual({ sorcerer: 3, wizard: 2 });
  await sheet.click("Undo edit");
  await sheet.click("Undo edit");
  expect((await sheet.stored()).levels).toEqual({ wizard: 2 });
});

test("a prerequisite finds a homemade feat by its name", async ({ table }) => {
  const gm = await table.join("gm");
  const slug = await gm.evaluate(async () => (await Item.create({ type: "feat", name: "Saint’s Ward" })).system.slug);
  const sheet = await newSheet(table, gm, "feat", "Greater Ward");
  await sheet.click("Details");
  await sheet.click("Add a prerequisite");
  await sheet.type("Which", "saint's ward or Dodge");
  expect((await sheet.stored()).prerequisites).toEqual([{ needs: "feat", what: `${slug}|dodge` }]);
});

test("a class gets features and a spell table", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "class", "Hexer");
  await sheet.click("Features");
  await sheet.click("Add a feature");
  await sheet.type("Name", "Evil Eye");
  const written = "Works if HD < 2 * 3, **once** a *day*:\n\n- by sight\n\n- by name";
  await sheet.labelled("Description").fill(written);
  await sheet.click("Casting");
  await sheet.pick("Casting", "Spontaneous");
  await sheet.type("Spells per day, level 3, spell level 1", "2");
  expect(await sheet.stored()).toMatchObject({
    features: [
      {
        name: "Evil Eye",
        description:
          "<p>Works if HD &lt; 2 * 3, <strong>once</strong> a <em>day</em>:</p><ul><li>by sight</li><li>by name</li></ul>",
      },
    ],
    spellsPerDay: [[], [], [null, 2]],
  });
  await sheet.click("Overview");
  await expect(sheet.root.getByRole("row").last().getByRole("cell")).toHaveText(["—", "2"]);
  await expect(sheet.root.locator("em", { hasText: "day" })).toHaveCount(1);
});

test("typing on while a write is under way loses nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "buff", "Haste", { modifiers: [{ stat: "ac", note: "a" }] });
  await sheet.click("Modifiers");
  await sheet.root.getByRole("button", { expanded: false }).click();
  await sheet.labelled("Value").fill("2");
  await sheet.labelled("Note").fill("in the");
  await table.quiet();
  await gm.keyboard.type(" dark");
  await sheet.click("Add a modifier");
  const { modifiers } = await sheet.stored();
  expect(modifiers).toEqual([{ stat: "ac", value: 2, note: "in the dark" }, expect.anything()]);
});

test("the keyboard goes from field to field, and on into what was just added", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "weapon", "Pick");
  await sheet.click("Details");
  await sheet.labelled("Damage").fill("1d4");
  for (const typed of ["19", "4"]) {
    await gm.keyboard.press("Tab");
    await table.quiet();
    await gm.keyboard.type(typed);
  }
  await sheet.root.getByRole("button", { name: "Add extra damage" }).press("Enter");
  await expect(sheet.labelled("Amount")).toBeFocused();
  expect(await sheet.stored()).toMatchObject({ damage: "1d4", threat: 19, multiplier: 4 });
});

test("a description being written outlasts other edits and closing the sheet", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "gear", "Rope");
  await sheet.click("Description");
  await sheet.click("Edit");
  await sheet.root.locator("prose-mirror textarea").fill("<p>Fifty feet.</p>");
  await sheet.type("Name", "Silk Rope");
  await sheet.close();
  expect((await sheet.stored()).description).toBe("<p>Fifty feet.</p>");
});

test("what users write stays text", async ({ table }) => {
  const gm = await table.join("gm");
  const text = '"><u class="typed">x</u>';
  const modifiers = [{ stat: "ac", note: text }];
  const features = [{ slug: "a", name: text, description: text, actions: [{ name: text }] }];
  const sheet = await newSheet(table, gm, "race", text, { languages: text, modifiers, features });
  for (const page of ["Details", "Modifiers", "Features", "Overview"]) {
    await sheet.click(page);
    await expect(gm.locator("u.typed")).toHaveCount(0);
  }
  await expect(sheet.root).toContainText(text);
});

test("an entry of a locked pack is read, and has nothing to edit", async ({ table }) => {
  const alice = await table.join("alice");
  const sheet = await openSheet(table, alice, await packed(alice, "spells", "fireball"));
  for (const text of ["Evocation", "20-ft burst", "Reflex half", "1d6 per caster level, up to 10d6"]) {
    await expect(sheet.root).toContainText(text);
  }
  await expect(sheet.root.locator(".window-content :is(input, select, button, prose-mirror)")).toHaveCount(0);
});

for (const theme of ["dark", "light"]) {
  test(`every page is accessible in the ${theme} theme`, async ({ table, generation }) => {
    test.skip(generation === 13, "The markup is the same in both versions");
    test.slow();
    const gm = await table.join("gm", { theme });
    for (const [pack, slug, pages] of [
      ["feats", "divine-vigor", ["Overview", "Description", "Details", "Actions"]],
      ["classes", "sorcerer", ["Overview", "Casting"]],
      ["spells", "fireball", ["Details"]],
      ["races", "gnome", ["Features"]],
    ]) {
      const sheet = await openSheet(table, gm, await imported(gm, await packed(gm, pack, slug)));
      for (const page of pages) {
        await sheet.click(page);
        const folded = sheet.root.locator(".tp-item-fold[aria-expanded=false]");
        for (let opened = 0; opened < 5 && (await folded.count()) > 0; opened++) {
          await folded.first().press("Enter");
          await table.quiet();
        }
        const { violations } = await new AxeBuilder({ page: gm }).include(".tp-item").analyze();
        expect(violations.map(({ id, nodes }) => `${slug}, ${page}: ${id} at ${nodes[0].html}`)).toEqual([]);
      }
      await sheet.close();
    }
  });
}

test("a stat is picked as a prerequisite, and Undo survives a failed write and a double click", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await newSheet(table, gm, "feat", "Cutthroat", { prerequisites: [{ needs: "stat" }] });
  await sheet.click("Details");
  await sheet.root.locator('[data-does="unfold"]').click();
  await sheet.pick("Which", "Sneak attack dice");
  await sheet.type("At least", "2");
  table.traffic.failNextWrite("Item");
  await sheet.type("At least", "3");
  await expect(sheet.labelled("At least")).toHaveValue("2");
  await sheet.type("Name", "Backstabber");

  table.traffic.failNextWrite("Item");
  const undo = sheet.root.locator('[data-action="undoEdit"]');
  await undo.click();
  await table.quiet();
  await undo.dblclick();
  await expect(sheet.labelled("Name")).toHaveValue("Cutthroat");
  await table.quiet();
  expect((await sheet.stored()).prerequisites).toEqual([{ needs: "stat", what: "sneakAttack", min: 2 }]);
});
