import { expect, expectErrors, populate, test } from "./tiny.ts";

/** Updates the hero, and tells whether the update resolved to a document and what is now stored. */
const updateHero = (page, changes) =>
  page.evaluate(async (data) => {
    const hero = game.actors.getName("Hero");
    return { saved: (await hero.update(data)) === hero, ...hero.toObject().system };
  }, changes);

test("numbers are rounded and clamped without a word", async ({ tiny }) => {
  const gm = await populate(await tiny());
  expect(await updateHero(gm, { "system.hp": { value: -4, max: 7.6 } })).toMatchObject({ hp: { value: 0, max: 8 } });
});

test("a key outside the schema is dropped and reported", async ({ tiny }) => {
  const table = await tiny();
  const result = await updateHero(await populate(table), { "system.hp": { value: 3, temp: 5 } });
  expect(result.hp).toEqual({ value: 3, max: 10 });
  await expectErrors(table, /Dropped "system.hp.temp"/);
});

test("a shared field, or a required one with no initial value, throws", async ({ tiny }) => {
  const gm = await (await tiny()).join();
  const shared = () => {
    const field = new foundry.data.fields.NumberField();
    return new foundry.data.fields.SchemaField({ a: field, b: field });
  };
  await expect(gm.evaluate(shared)).rejects.toThrow("already belongs");
  const required = () => {
    class Model extends foundry.abstract.DataModel {
      static defineSchema = () => ({ a: new foundry.data.fields.NumberField({ required: true, nullable: false }) });
    }
    return new Model();
  };
  await expect(gm.evaluate(required)).rejects.toThrow("a: may not be undefined");
});

test("arrays are replaced and objects merge", async ({ tiny }) => {
  const gm = await populate(await tiny());
  await updateHero(gm, { system: { list: [{ x: 1, y: 1 }, { x: 2 }], ledger: { a: { n: 1, m: 1 }, b: { n: 2 } } } });
  const { list, ledger } = await updateHero(gm, { "system.list.0.x": 9, "system.ledger": { a: { n: 5 } } });
  expect(list).toEqual([{ x: 9 }]);
  expect(ledger).toEqual({ a: { n: 5, m: 1 }, b: { n: 2 } });
});

test("an invalid or unchanged update resolves to nothing and writes nothing", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  const writes = await table.countWrites(async () => {
    expect(await updateHero(gm, { "system.hp.value": 10 })).toMatchObject({ saved: false });
    expect(await updateHero(gm, { "system.hp.value": "many", "system.luck": 2 })).toMatchObject({
      saved: false,
      luck: 1,
    });
  });
  expect(writes).toEqual({});
  await expect(gm.locator(".notification.error")).toContainText("must be a finite number");
  await expectErrors(table, /system.hp.value: must be a finite number/);
});

test("prepared data is apart from the source, and is prepared twice", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  const seen = await gm.evaluate(async () => {
    const hero = game.actors.getName("Hero");
    CONFIG.Actor.dataModels.hero.prototype.prepareDerivedData = function () {
      this.luck += 1;
    };
    hero.system.hp.value = 3;
    hero.system.ledger.a = { n: 1 };
    await hero.update({ name: "Renamed" });
    return { hp: hero.system.hp.value, ledger: hero.system.ledger, luck: hero.system.luck };
  });
  expect(seen).toEqual({ hp: 10, ledger: {}, luck: 3 });
  await gm.evaluate(() => {
    CONFIG.Actor.dataModels.hero.prototype.prepareDerivedData = () => JSON.parse("{");
    game.actors.getName("Renamed").reset();
  });
  await expectErrors(table, /Preparing Actor .* failed/);
});

test("items are prepared before the actor's derived data, and v14 needs super", async ({ tiny, generation }) => {
  const table = await tiny();
  const gm = await populate(table);
  const order = await gm.evaluate(() => {
    const steps = [];
    const { hero } = CONFIG.Actor.dataModels;
    hero.prototype.prepareBaseData = () => steps.push("base");
    hero.prototype.prepareDerivedData = () => steps.push("derived");
    CONFIG.Item.dataModels.thing.prototype.prepareDerivedData = () => steps.push("item");
    Actor.prototype.prepareBaseData = () => steps.push("actor base");
    game.actors.getName("Hero").prepareData();
    return steps;
  });
  expect(order).toEqual(["base", "actor base", "item", "derived"]);
  await expectErrors(table, ...(generation === 14 ? [/must call super/] : []));
});

test("migrateData also meets partial updates", async ({ tiny }) => {
  const gm = await populate(await tiny());
  await updateHero(gm, { "system.luck": 7 });
  await gm.evaluate(() => {
    CONFIG.Actor.dataModels.hero.migrateData = (source) => Object.assign(source, { luck: 1, ...source });
  });
  expect(await updateHero(gm, { "system.hp.value": 5 })).toMatchObject({ luck: 1 });
});

test("unlinked figures share their base actor's id but not its data", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  const bob = await table.join("bob");
  await gm.evaluate(async () => {
    const left = canvas.scene.tokens.getName("Left").actor;
    await left.update({ "system.hp.value": 4 });
    await left.createEmbeddedDocuments("Item", [{ name: "Club", type: "thing" }]);
    await left.items.getName("Club").update({ "system.weight": 3 });
    await game.actors.getName("Monster").update({ "system.hp": { value: 20, max: 20 } });
  });
  await table.quiet();
  const describe = () =>
    ["Left", "Right"].map((name) => {
      const { actor } = canvas.scene.tokens.getName(name);
      const shared = actor.id === game.actors.getName("Monster").id && game.actors.get(actor.id) !== actor;
      const weights = actor.items.map((item) => item.system.weight);
      return { ...actor.system.hp, weights, shared, found: fromUuidSync(actor.uuid) === actor };
    });
  for (const page of [gm, bob, await table.join("alice")]) {
    expect(await page.evaluate(describe)).toEqual([
      { value: 4, max: 20, weights: [3], shared: true, found: true },
      { value: 20, max: 20, weights: [], shared: true, found: true },
    ]);
  }
});

test("hooks are not awaited, and a flag needs a known scope", async ({ tiny }) => {
  const gm = await populate(await tiny());
  await gm.evaluate(() => Hooks.once("preUpdateActor", () => false));
  expect(await updateHero(gm, { "system.luck": 2 })).toMatchObject({ saved: false });
  await gm.evaluate(() => Hooks.once("preUpdateActor", async () => false));
  expect(await updateHero(gm, { "system.luck": 2 })).toMatchObject({ saved: true });
  await expect(gm.evaluate(() => game.user.setFlag("Tiny", "a", 1))).rejects.toThrow('scope "Tiny" is not valid');
});

test("an exported world opens whole, and keeps its ids taken", async ({ tiny }) => {
  const table = await tiny();
  await updateHero(await populate(table), { "system.luck": 7 });
  await table.start(table.exportWorld());
  const gm = await table.join();
  expect(await updateHero(gm, {})).toMatchObject({ luck: 7 });
  const again = () => Actor.create(game.actors.getName("Hero").toObject(), { keepId: true });
  await expect(gm.evaluate(again)).rejects.toThrow("already in use");
});
