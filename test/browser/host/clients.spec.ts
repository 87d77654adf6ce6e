import { expect, populate, test } from "./tiny.ts";

test("an unguarded write in a hook is made by every client", async ({ tiny }) => {
  const table = await tiny({ code: () => Hooks.on("updateActor", () => ChatMessage.create({ content: "Changed" })) });
  const gm = await populate(table);
  for (const user of ["gm2", "alice", "bob"]) await table.join(user);
  const rename = () => gm.evaluate(() => void game.actors.getName("Hero").update({ name: "B" }));
  expect(await table.countWrites(rename)).toEqual({ Actor: 1, ChatMessage: 4 });
});

test("a player may write only what they own", async ({ tiny }) => {
  const table = await tiny();
  await (await populate(table)).evaluate(() => ChatMessage.create({ content: "Mine" }).then(Boolean));
  const alice = await table.join("alice");
  const refused = [
    () => game.actors.getName("Monster").update({ name: "B" }),
    () => canvas.scene.tokens.getName("Left").actor.update({ "system.luck": 2 }),
    () => game.actors.getName("Hero").delete(),
    () => game.messages.contents[0].update({ content: "Hers" }),
    () => ChatMessage.create({ author: game.users.activeGM.id }),
    () => game.time.advance(6),
  ];
  for (const write of refused) await expect(alice.evaluate(write)).rejects.toThrow("lacks permission");
  const own = () => alice.evaluate(() => void game.actors.getName("Hero").items.contents[0].update({ name: "Cord" }));
  expect(await table.countWrites(own)).toEqual({ Item: 1 });
});

test("writes take time, so a double click reads stale data; and they can fail", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  table.traffic.setFaults({ delay: [5, 20] });
  const hurtTwice = async () => {
    const hero = game.actors.getName("Hero");
    const hurt = () => hero.update({ "system.hp.value": hero.system.hp.value - 1 });
    await Promise.allSettled([hurt(), hurt()]);
    return hero.system.hp.value;
  };
  expect(await gm.evaluate(hurtTwice)).toBe(9);
  table.traffic.setFaults({ failRate: 1 });
  expect(await gm.evaluate(hurtTwice)).toBe(9);
  table.traffic.setFaults();
  table.traffic.failNextWrite("Actor");
  expect(await table.countWrites(() => gm.evaluate(hurtTwice))).toEqual({ Actor: 1 });
});

test("a query names no sender, and a socket event is JSON that its sender never hears", async ({ tiny }) => {
  const code = () => {
    globalThis.heard = [];
    CONFIG.queries["tiny.who"] = (data, context) => ({ data, sender: context.user ?? null });
    Hooks.on("ready", () => game.socket.on("system.tiny", (data, id) => heard.push([data, game.users.get(id).name])));
  };
  const table = await tiny({ code, manifest: { socket: true } });
  const [gm, alice] = [await table.join("gm"), await table.join("alice")];
  expect(await alice.evaluate(() => game.users.activeGM.query("tiny.who", { n: 1 }))).toEqual({
    data: { n: 1 },
    sender: null,
  });
  await alice.evaluate(() => game.socket.emit("system.tiny", { set: new Set([1]) }));
  await expect.poll(() => gm.evaluate(() => heard)).toEqual([[{ set: {} }, "Alice"]]);
  expect(await alice.evaluate(() => heard)).toEqual([]);
});

test("there may be no GM, or one GM in two tabs", async ({ tiny }) => {
  const table = await tiny();
  const alice = await table.join("alice");
  const activeGM = () => alice.evaluate(() => game.users.activeGM?.name ?? null);
  expect(await activeGM()).toBeNull();
  const tabs = [await table.join("gm"), await table.join("gm"), await table.join("gm2")];
  expect(await Promise.all(tabs.map((tab) => tab.evaluate(() => game.user.isActiveGM)))).toEqual([true, true, false]);
  for (const tab of tabs.slice(0, 2)) await table.leave(tab);
  expect(await activeGM()).toBe("Second GM");
});

test("turn events replay after a rewind, include skipped turns, and add no time unasked", async ({ tiny }) => {
  const table = await tiny();
  const gm = await populate(table);
  await gm.evaluate(async () => {
    globalThis.starts = [];
    Combat.prototype._onStartTurn = ({ name }, { round, skipped }) =>
      starts.push(`${round} ${name}${skipped ? " skipped" : ""}`);
    const combatants = canvas.scene.tokens.map(({ id, actorId }, i) => ({ tokenId: id, actorId, initiative: 20 - i }));
    await Combat.create({ scene: canvas.scene.id, active: true, combatants });
  });
  const step = async (method) => {
    await gm.evaluate((name) => void game.combat[name](), method);
    await table.quiet();
    return gm.evaluate(() => [...starts.splice(0), game.time.worldTime]);
  };
  expect(await step("startCombat")).toEqual(["1 Hero", 0]);
  expect(await step("nextTurn")).toEqual(["1 Left", 0]);
  expect(await step("previousTurn")).toEqual([0]);
  expect(await step("nextRound")).toEqual(["1 Left skipped", "1 Right skipped", "2 Hero", 0]);
  await gm.evaluate(() => (CONFIG.time.roundTime = 6));
  expect((await step("nextRound")).at(-1)).toBe(6);
  expect(await step("previousTurn")).toEqual([0]);
});

test("a chat card is sanitised, needs evaluated rolls, and hides a blind roll", async ({ tiny }) => {
  const table = await tiny();
  const [gm, alice] = [await table.join("gm"), await table.join("alice")];
  const content = '<button type="button" data-x="1" onclick="x()">Go</button><script>x()</script><svg></svg>';
  const post = async (html) => (await ChatMessage.create({ content: html })).content;
  expect(await alice.evaluate(post, content)).toBe('<button type="button" data-x="1">Go</button>');
  expect(await alice.evaluate(() => ChatMessage.create({ rolls: [new Roll("1d6")] }))).toBeUndefined();
  expect(await table.takeErrors()).toEqual([expect.stringContaining("must be evaluated")]);

  await table.rigDice(alice, 17);
  const blind = table.generation === 14 ? { messageMode: "blind" } : { rollMode: "blindroll" };
  await alice.evaluate((options) => new Roll("1d20 + 2").toMessage({}, options).then(Boolean), blind);
  await expect(gm.locator(".dice-total")).toHaveText("19");
  await expect(alice.locator(".dice-total")).toHaveText("?");
});

test("dice follow their formula, and a misspelt @path is 0 and reported", async ({ tiny }) => {
  const table = await tiny();
  const gm = await table.join();
  const total = (formula) => gm.evaluate(async (text) => (await new Roll(text, { str: 3 }).evaluate()).total, formula);
  await table.rigDice(gm, 4, 15, 2, 5);
  expect(await total("2d20kh + (1 + 1)d6[fire] * 2 - floor(@str / 2)")).toBe(15 + 14 - 1);
  await expect(total("1d6 +")).rejects.toThrow("not a dice formula");
  expect(await total("5 + @srt")).toBe(5);
  expect(await table.takeErrors()).toEqual([expect.stringContaining("@srt is missing")]);
});

test("a status alone gives a figure an icon only on v13", async ({ tiny, generation }) => {
  const table = await tiny();
  const gm = await populate(table);
  await gm.evaluate(async () => {
    const effect = { img: "icons/svg/aura.svg", statuses: ["warded"] };
    const forced = { ...effect, name: "Forced", showIcon: CONST.ACTIVE_EFFECT_SHOW_ICON?.ALWAYS };
    await game.actors.getName("Hero").createEmbeddedDocuments("ActiveEffect", [{ ...effect, name: "Plain" }, forced]);
  });
  await table.quiet();
  const shown = await gm.locator(".figure .statuses img").evaluateAll((icons) => icons.map(({ alt }) => alt));
  expect(shown).toEqual(generation === 14 ? ["Forced"] : ["Plain", "Forced"]);
});

test("clients may see another scene or none, and a large figure's centre is not its edge", async ({ tiny }) => {
  const table = await tiny();
  const scene = await (await populate(table)).evaluate(async () => (await Scene.create({ name: "Inn" })).id);
  const view = () => [canvas.scene?.name ?? null, game.actors.getName("Hero").getActiveTokens().length];
  expect(await (await table.join("gm2", { scene })).evaluate(view)).toEqual(["Inn", 0]);
  const bob = await table.join("bob", { scene: "none" });
  expect(await bob.evaluate(view)).toEqual([null, 0]);
  const measured = await bob.evaluate(() => {
    const { grid, tokens } = game.scenes.getName("Cave");
    const [hero, large] = [tokens.getName("Hero"), tokens.getName("Right")];
    const from = (point) => grid.measurePath([hero.getCenterPoint(), point]).distance;
    const spaces = large.getOccupiedGridSpaceOffsets().map((space) => from(grid.getCenterPoint(space)));
    return { centre: from(large.getCenterPoint()), nearest: Math.min(...spaces), diagonal: from({ x: 350, y: 350 }) };
  });
  expect(measured).toEqual({ centre: 30, nearest: 25, diagonal: 20 });
});

test("hex and gridless scenes measure in their own way", async ({ tiny }) => {
  const gm = await (await tiny()).join();
  const distances = await gm.evaluate(async () => {
    const [gridless, rows, columns] = await Scene.create([0, 2, 4].map((type) => ({ name: "S", grid: { type } })));
    return [
      gridless.grid.measurePath([
        { x: 0, y: 0 },
        { x: 300, y: 400 },
      ]),
      rows.grid.measurePath([
        { i: 2, j: 2 },
        { i: 6, j: 5 },
      ]),
      columns.grid.measurePath([
        { i: 2, j: 2 },
        { i: 6, j: 4 },
      ]),
    ].map(({ distance }) => distance);
  });
  expect(distances).toEqual([25, 25, 25]);
});
