import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { cups, notices, seat, spell, turnTo, type } from "./sheet-table.ts";

const BLANK = { name: "New Actor" };

/** The guide, worked as a user does. */
async function open(table, sheet, button) {
  await sheet.getByRole("button", { name: button }).click();
  const root = sheet.page().locator(".tp-guide");
  const row = (slug) => root.locator(`.tp-guide-rows [data-slug="${slug}"] .tp-guide-row`);
  async function press(control, times = 1) {
    for (let i = 0; i < times; i++) {
      await control.click();
      await table.quiet();
    }
  }
  const click = (name, times) => press(root.getByRole("button", { name, exact: true }), times);
  const turn = (step) => press(root.locator(`nav [data-step="${step}"]`));
  return {
    root,
    row,
    click,
    turn,
    tab: (key) => press(root.locator(`.tp-guide-tabs [data-key="${key}"]`)),
    async choose(slugs) {
      for (const slug of slugs.split(" ")) await press(row(slug));
    },
    async finish() {
      await turn("review");
      await click("Finish");
    },
  };
}

const sourceOf = (page) =>
  page.evaluate(() => {
    const { name, system, items } = actor.toObject();
    return {
      name,
      system,
      items: items.map((item) => [item._id, item.system]).toSorted(([a], [b]) => a.localeCompare(b)),
    };
  });

const slugsOf = (page, itemType) =>
  page.evaluate(
    (wanted) => actor.items.filter((item) => item.type === wanted).map((item) => item.system.slug),
    itemType,
  );

async function drop(page, slug) {
  await page.evaluate(async (wanted) => {
    const packs = game.packs.filter((pack) => pack.documentName === "Item");
    const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields: ["system.slug"] })));
    const { uuid } = indexes.flatMap((index) => index.contents).find(({ system }) => system.slug === wanted);
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    actor.sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, slug);
}

async function seatHero(table, slug, theme = "dark") {
  const page = await table.join("gm", { theme });
  await page.evaluate(async (name) => {
    const heroes = await game.packs.get("token-pool.heroes").getDocuments();
    globalThis.actor = await Actor.create(heroes.find((hero) => hero.name.endsWith(name)).toObject());
    await actor.sheet.render({ force: true });
  }, slug);
  return { page, sheet: page.locator(".tp-actor") };
}

test("a player clicks from a new actor to a legal gnome sorcerer 4, and casts", async ({ table }) => {
  test.slow();
  const { page, sheet } = await seat(table, BLANK);
  const guide = await open(table, sheet, "Create character");
  await type(guide.root.getByLabel("Name", { exact: true }), "<b>Pip</b>");
  await guide.choose("gnome");
  await guide.click("Next");
  await guide.click("Raise Charisma", 5);
  await guide.click("Raise Dexterity", 4);
  await expect(guide.root.getByRole("status")).toHaveText("3 left");
  await guide.click("Next");
  await guide.choose("sorcerer sorcerer sorcerer sorcerer");
  await guide.root.getByLabel("Ability increase at level 4").selectOption("cha");
  await table.rigDice(page, 6);
  await guide.root.locator('[data-key="2"]').getByRole("button", { name: "Roll d6" }).click();
  await expect(guide.root.getByLabel("Hit die at level 2")).toHaveValue("6");
  await guide.click("Next");
  await guide.click("Max out Bluff");
  await guide.click("Max out Concentration");
  await guide.click("Next");
  await expect(guide.row("token-pool")).toContainText("Needs Caster level 2");
  await expect(guide.row("token-pool")).toBeDisabled();
  await guide.choose("spell-focus");
  await page.locator(".tp-dialog").getByLabel("A school").selectOption("illusion");
  await page.locator(".tp-dialog").getByRole("button", { name: "Take" }).click();
  await expect(guide.root.locator(".tp-guide-side")).toContainText("Spell Focus (Illusion)");
  await guide.choose("trickery-domain quick-recovery extend-spell");
  await guide.click("Next");
  await expect(guide.row("ghost-sound")).toContainText("Already yours");
  await guide.choose("acid-splash daze detect-magic flare guidance light mage-hand mending");
  await expect(guide.row("message")).toBeDisabled();
  await guide.tab("sorcerer-1");
  await guide.choose("bless color-spray cure-light-wounds grease mage-armor magic-missile");
  await guide.tab("sorcerer-2");
  await guide.choose("hold-person invisibility web");
  await guide.click("Next");
  await guide.choose("dagger");
  await guide.click("Next");
  await expect(guide.root).toContainText("Nothing: all is chosen");
  await expect(guide.root.locator(".tp-guide-faults")).toHaveCount(0);
  await expect(guide.root.locator(".tp-guide-who strong")).toHaveText("<b>Pip</b>");
  await guide.click("Finish");
  await expect(guide.root).toHaveCount(0);

  expect(await slugsOf(page, "feat")).toEqual(["spell-focus", "quick-recovery", "extend-spell"]);
  expect(await slugsOf(page, "domain")).toEqual(["trickery-domain"]);
  // Dice of 6, 6, 3 and 3, and Constitution 12; the average 75 gp, less a dagger.
  expect(
    await page.evaluate(() => [actor.system.hp.max, actor.system.abilities.cha.total, actor.system.money.gp]),
  ).toEqual([22, 16, 73]);
  for (const [level, count] of [8, 6, 3].entries()) {
    await expect(sheet.locator(`[data-key="level-${level}"]`)).toContainText(`${count} of ${count} known`);
  }
  await expect(sheet.locator('[data-key="level-0"] .tp-row')).toHaveCount(11);
  await expect(sheet.locator(".tp-guide-prompts > *")).toHaveText(["Level up"]);
  expect(await cups(sheet)).toEqual([8, 0, 0]);
  await table.countWrites(() => spell(sheet, "mage-armor").click());
  expect(await cups(sheet)).toEqual([7, 0, 1]);
});

test("closing half-way changes nothing, and the draft waits until it is discarded", async ({ table }) => {
  const { page, sheet } = await seat(table, BLANK);
  const before = await sourceOf(page);
  const writes = await table.countWrites(async () => {
    const guide = await open(table, sheet, "Create character");
    await guide.choose("dwarf");
    await guide.turn("levels");
    await guide.choose("fighter fighter");
    await guide.turn("feats");
    await guide.choose("toughness");
    await guide.root.locator('[data-action="close"]').click();
    await expect(guide.root).toHaveCount(0);
    await open(table, sheet, "Create character");
    await expect(guide.root.locator(".tp-guide-who")).toContainText("Dwarf · Fighter 2");
    await guide.click("Discard");
    await open(table, sheet, "Create character");
    await expect(guide.root.locator(".tp-guide-who")).not.toContainText("Dwarf");
  });
  expect(writes).toEqual({});
  expect(await sourceOf(page)).toEqual(before);
});

test("scores come from the array, the dice or the keyboard, and lists can be searched and read", async ({ table }) => {
  const { page, sheet } = await seat(table, BLANK);
  const guide = await open(table, sheet, "Create character");
  const totals = guide.root.locator(".tp-guide-total strong");
  await guide.turn("scores");
  await guide.click("Array");
  await guide.root.getByLabel("Charisma").selectOption("15");
  await expect(totals).toHaveText(["8", "14", "13", "12", "10", "15"]);
  await table.rigDice(page, [6, 6, 1, 6], Array(20).fill(3));
  await guide.click("Roll");
  await expect(totals).toHaveText(["18", "9", "9", "9", "9", "9"]);
  await guide.click("Type");
  await type(guide.root.getByLabel("Wisdom"), " +17 ");
  await type(guide.root.getByLabel("Dexterity"), "nimble");
  await expect(notices(page)).toContainText("Dexterity: “nimble” is not a whole number.");
  await expect(totals).toHaveText(["18", "9", "9", "9", "17", "9"]);

  await guide.turn("levels");
  await guide.choose("sorcerer");
  await guide.turn("feats");
  await guide.root.getByLabel("Kind of feat").selectOption("Domain");
  await expect(guide.root.locator(".tp-guide-row")).toHaveCount(22);
  await guide.root.getByLabel("Search").fill(" TRICKERY ");
  await expect(guide.root.locator(".tp-guide-row strong")).toHaveText(["Trickery Domain"]);
  await guide.click("Read about Trickery Domain");
  await expect(page.locator(".tp-item")).toContainText("Trickery Domain");
});

test("a level with a swap is taken back exactly, and what is left for later reopens the guide", async ({ table }) => {
  const { page, sheet } = await seatHero(table, "Blaster 4");
  const before = await sourceOf(page);
  const guide = await open(table, sheet, "Level up");
  await guide.choose("sorcerer sorcerer");
  await guide.turn("spells");
  await guide.tab("sorcerer-1");
  await guide.click("Swap Burning Hands");
  await guide.choose("sleep");
  await guide.finish();
  expect(await slugsOf(page, "spell")).not.toContain("burning-hands");

  await open(table, sheet, "Choose 2 feats");
  await guide.choose("toughness token-pool");
  await guide.turn("skills");
  await guide.click("Raise Hide");
  await guide.finish();
  await expect(sheet.getByRole("button", { name: /Choose \d feats?/ })).toHaveCount(0);

  await open(table, sheet, "Level up");
  await guide.click("Take back level 6");
  await guide.click("Take back level 5");
  await guide.finish();
  expect(await sourceOf(page)).toEqual(before);
});

test("a write that fails at any point leaves the actor as it was, and the draft can be saved again", async ({
  table,
}) => {
  const { page, sheet } = await seatHero(table, "Fighter 4");
  const before = await sourceOf(page);
  const guide = await open(table, sheet, "Level up");
  await guide.click("Take back level 4");
  await guide.choose("rogue");
  // The new class, the lowered class, the actor, and the feats that go.
  for (const skip of [0, 1, 2, 3]) {
    table.traffic.failNextWrite(undefined, { skip });
    await guide.finish();
    expect(await sourceOf(page)).toEqual(before);
  }
  await table.takeErrors();
  await guide.finish();
  await expect(sheet.locator(".tp-summary")).toContainText("Fighter 3 / Rogue 1");
});

test("a draft is refused if the character has been advanced meanwhile", async ({ table }) => {
  const { page, sheet } = await seatHero(table, "Rogue 1");
  const guide = await open(table, sheet, "Level up");
  await guide.choose("fighter");
  await page.evaluate(() => game.system.api.levelUp(actor));
  await guide.finish();
  await expect(notices(page)).toContainText("was changed while the guide was open");
  expect(await slugsOf(page, "class")).toEqual(["rogue"]);
});

test("the API gains and takes back levels, and refuses the whole of a bad request", async ({ table }) => {
  const { page } = await seatHero(table, "Healer 1");
  const before = await sourceOf(page);
  const levelUp = (options) => page.evaluate((given) => game.system.api.levelUp(actor, given), options);
  expect(await levelUp({ feats: ["cleave"] })).toMatchObject({ ok: false, code: "not-qualified" });
  expect(await levelUp({ class: "wizard" })).toMatchObject({ code: "not-qualified" });
  expect(await levelUp({ hitDice: [7] })).toMatchObject({ reason: "A d6 can't show 7." });
  expect(await levelUp({ levels: "two" })).toMatchObject({ code: "bad-option" });
  expect(await sourceOf(page)).toEqual(before);
  expect(await levelUp({ hitDice: [6], feats: ["token-pool"], spells: ["sleep"], skills: { bluff: 2 } })).toEqual({
    ok: true,
  });
  expect(await page.evaluate(() => [actor.system.pool.max, actor.system.hp.max])).toEqual([7, 16]);
  await page.evaluate(() => game.system.api.takeBackLevel(actor));
  expect(await sourceOf(page)).toEqual(before);
});

test("under Mana a cleric takes two domains, and a wizard starts a spellbook", async ({ table }) => {
  const { page, sheet } = await seat(table, { ...BLANK, rules: "mana", race: "elf", abilities: { int: 14 } });
  const guide = await open(table, sheet, "Create character");
  await guide.turn("levels");
  await expect(guide.root.locator(".tp-guide-row")).toHaveCount(18);
  await expect(guide.row("blackguard")).toContainText("Base attack +6");
  await guide.choose("cleric wizard");
  await guide.turn("feats");
  await guide.choose("extra-turning sun-domain healing-domain");
  await guide.finish();
  await expect(sheet.locator(".tp-guide-prompts > *")).toHaveText([
    "Level up",
    "Choose 20 skill points",
    "Choose 5 spells",
  ]);
  expect(await slugsOf(page, "spell")).toHaveLength(19);
});

test("a dropped feat asks its choice, holds its limit, warns of what it lacks, and leaves with its level", async ({
  table,
}) => {
  const { page, sheet } = await seatHero(table, "Fighter 1");
  const before = await sourceOf(page);
  await drop(page, "cleave");
  await expect(notices(page)).toHaveText("Cleave: Already taken as often as it may be.");
  await table.countWrites(() => drop(page, "fighter"));
  await drop(page, "weapon-focus");
  const dialog = page.locator(".tp-dialog");
  await expect(dialog.locator('option[value="greatsword"]')).toHaveCount(0);
  await dialog.getByLabel("A weapon").selectOption("longbow");
  await dialog.getByRole("button", { name: "Take" }).click();
  await table.quiet();
  await expect(sheet.locator(".tp-guide-prompts")).not.toContainText("fighter feat");
  await page.evaluate(() => game.system.api.takeBackLevel(actor));
  expect(await sourceOf(page)).toEqual(before);

  await drop(page, "mobility");
  await expect(notices(page).filter({ hasText: "Mobility: Needs Dodge." })).toBeVisible();
  await turnTo(sheet, "feats");
  await expect(sheet.locator(".tp-guide-faults li")).toHaveText([
    "Mobility: no level has room for it.",
    "Mobility: Needs Dodge.",
  ]);
});

for (const theme of ["dark", "light"]) {
  test(`every page works from the keyboard and passes axe, in ${theme}`, async ({ table }, info) => {
    test.slow();
    const { page, sheet } = await seat(table, BLANK, { theme });
    const guide = await open(table, sheet, "Create character");
    const choices = {
      race: ["gnome"],
      levels: Array(4).fill("sorcerer"),
      feats: ["turn-undead", "sun-domain"],
      spells: ["daze"],
      gear: ["dagger"],
    };
    for (const step of ["race", "scores", "levels", "skills", "feats", "spells", "gear", "review"]) {
      await guide.root.locator(`nav [data-step="${step}"]`).press("Enter");
      for (const slug of choices[step] ?? []) {
        await guide.row(slug).press("Enter");
        await table.quiet();
      }
      await table.quiet();
      await expect(guide.root.locator(":focus")).toHaveCount(1);
      await guide.root.screenshot({ path: info.outputPath(`${step}.png`) });
      const { violations } = await new AxeBuilder({ page }).include(".tp-guide").analyze();
      expect.soft(violations.map(({ id, nodes }) => `${step}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
    await guide.click("Finish");
    await sheet.screenshot({ path: info.outputPath("sheet.png") });
  });
}

test("under Mana a wizard bars schools, picks a familiar, and masters spells to prepare without the book", async ({
  table,
}) => {
  const { page, sheet } = await seat(table, { ...BLANK, rules: "mana", abilities: { int: 14 } });
  const guide = await open(table, sheet, "Create character");
  await guide.turn("levels");
  await expect(guide.row("monk")).toContainText("Needs Lawful alignment");
  await guide.choose("wizard");
  await guide.turn("feats");
  await expect(guide.root.locator(".tp-guide-side")).toContainText("Scribe Scroll");
  await guide.choose("spell-mastery");
  await guide.click("Familiar, if you like");
  await expect(guide.row("imp-familiar")).toContainText("Needs Improved Familiar");
  await guide.choose("owl-familiar");
  await guide.turn("spells");
  await guide.root.getByLabel("Specialty").selectOption("evocation");
  await guide.click("Enchantment");
  await guide.click("Necromancy");
  await expect(guide.row("sleep")).toContainText("Of a barred school");
  await guide.choose("magic-missile shield");
  await guide.finish();
  expect(await slugsOf(page, "spell")).not.toContain("daze");
  await expect
    .poll(() => page.evaluate(() => game.actors.map(({ name }) => name)))
    .toContain("New Actor's Owl Familiar");

  await turnTo(sheet, "feats");
  await sheet.getByRole("button", { name: "Spell Mastery: Choose…" }).click();
  await page.locator(".tp-dialog").getByLabel("Spell 2").selectOption("shield");
  await page.locator(".tp-dialog").getByRole("button", { name: "Master" }).click();
  await expect(sheet).toContainText("1 of 2 mastered · Shield");
  await turnTo(sheet, "turn");
  await sheet.getByRole("button", { name: "Prepare spells" }).click();
  await page.getByLabel("Without my spellbook").check();
  await page.locator(".tp-mana-window").getByRole("button", { name: "Prepare", exact: true }).click();
  await expect
    .poll(() => page.evaluate(() => actor.toObject().system.preparation.wizard))
    .toMatchObject({ school: "evocation", barred: ["enchantment", "necromancy"], slots: [{ spell: "shield" }] });
});

test("the review flags scores that a smaller budget no longer pays for", async ({ table }) => {
  const { sheet } = await seat(table, BLANK);
  const guide = await open(table, sheet, "Create character");
  await guide.turn("scores");
  const budget = guide.root.locator('[data-field="budget"]');
  await budget.selectOption("32");
  await table.quiet();
  await guide.click("Raise Strength", 8);
  await budget.selectOption("25");
  await table.quiet();
  await guide.turn("review");
  // An 18 costs 16 points, and each of five 10s costs 2.
  await expect(guide.root).toContainText("point buy overspent by 1");
});
