import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { cups, hurt, join, lastCard } from "./sample.ts";

/**
 * Each file is a world as a release saved it, and must never be changed. In all of them Pip, a gnome sorcerer 4, has 3
 * Free, 2 Used and 3 Held, with mage armor on herself and bull's strength on Brannoc, and has turned undead for 9.
 */
const FOLDER = "test/worlds";
const read = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));

async function expectWhole(page) {
  expect([await cups(page), await hurt(page, "Wight"), await hurt(page, "Ghoul")]).toEqual([[3, 2, 3], 9, 7]);
  const facts = () => [
    who("Pip").system.ac.total,
    who("Brannoc").system.abilities.str.total,
    who("Pip").system.biography,
  ];
  expect(await page.evaluate(facts)).toEqual([17, 20, "<p>Raised by badgers.</p>"]);
  await expect(lastCard(page)).toContainText("2 tokens Used");
}

for (const file of readdirSync(FOLDER)) {
  test(`${file} opens whole, twice, and its cards can still be undone`, async ({ table }) => {
    await table.start(read(file));
    const gm = await join(table, "gm");
    await expectWhole(gm);
    await table.leave(gm);
    await expectWhole(await join(table, "gm"));
    await lastCard(table.pages[0]).getByRole("button", { name: "Undo", exact: true }).click();
    await expect.poll(() => hurt(table.pages[0], "Wight")).toBe(0);
  });
}

test("older data is saved in this format, in figures and world compendia too; newer data is left alone", async ({
  table,
}) => {
  await table.start(read("format-1.json"));
  const gm = await join(table, "gm");
  await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ name: "old", label: "Old", type: "Item" });
    await Item.create({ name: "Relic", type: "gear", system: { format: 0 } }, { pack: pack.collection });
    await who("Wight").update({ "system.format": 0 });
    await who("Pip").update({ "system.format": 0 });
    await who("Pip").items.getName("Shield").update({ "system.format": 0 });
    await who("Wren").update({ "system.format": 99 });
  });
  await table.leave(gm);
  const again = await join(table, "gm");
  await expect(again.locator("#notifications")).toContainText(/newer Token Pool.*Wren Tallow/);
  const formats = async () => {
    await who("Wren").update({ "system.xp": 5 });
    const [relic] = await game.packs.get("world.old").getDocuments();
    const all = [relic, who("Wight"), who("Pip"), who("Pip").items.getName("Shield"), who("Wren")];
    return [...all.map(({ system }) => system.format), who("Wren").system.xp];
  };
  expect(await again.evaluate(formats)).toEqual([1, 1, 1, 1, 99, 0]);
  await expectWhole(again);
});

test("0.2.0's lingering spell, held touches, fire shield and crafted wand go on working", async ({ table }) => {
  await table.start(read("release-0.2.0.json"));
  const gm = await join(table, "gm");
  const seen = await gm.evaluate(async () => {
    const mote = who("Mote");
    const before = cups("Mote");
    const touch = await api.again(mote, "chill-touch");
    standIn.rigDice([18]);
    const { message } = await api.attack(who("Brannoc"), "longsword", { targets: [mote] });
    await api.undo(game.messages.find(({ system }) => system.card?.slug === "craft"));
    await api.passTime(12 * 6);
    return [
      before,
      touch.message.system.card.facts.at(-1).data.count,
      message.system.card.rows.length,
      mote.system.money.gp,
    ];
  });
  // A sorcerer 12 has 12 touches, of which this is the second. The wall and the shield last 12 rounds.
  expect([...seen, await cups(gm, "Mote")]).toEqual([[7, 1, 10], 10, 2, 1000, [7, 9, 2]]);
});

test("0.2.0's zone, geas, countered spell and summoning go on working", async ({ table }) => {
  await table.start(read("release-0.2.0.json"));
  const gm = await join(table, "gm");
  const running = (name) =>
    gm.evaluate(
      (one) =>
        who(one)
          .effects.map((effect) => effect.name)
          .toSorted(),
      name,
    );
  expect([await running("Oaf"), await running("Celestial")]).toEqual([
    ["Black Tentacles", "Geas/Quest", "Grappling"],
    ["Summon Monster I"],
  ]);
  // A sorcerer 14 has 20 tokens: 4 + 6 + 1 are Held, and a countered haste's 3 are Used.
  expect(await cups(gm, "Rune")).toEqual([6, 3, 11]);
  await gm.evaluate(() => api.undo(game.messages.find(({ speaker }) => speaker.alias === "Foil")).then(() => {}));
  await expect.poll(() => running("Oaf")).toContain("Haste");
  expect(await cups(gm, "Rune")).toEqual([6, 0, 14]);
});
