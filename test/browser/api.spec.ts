import { expect, test } from "./fixtures.ts";
import { cups, join, lastCard, seed, startCombat, target } from "./sample.ts";

test("bad input to the API is refused by name, and writes nothing", async ({ table }) => {
  const gm = await seed(table);
  let answers;
  const writes = await table.countWrites(async () => {
    answers = await gm.evaluate(async () => {
      const pip = who("Pip");
      const calls = {
        "not-a-creature": [
          () => api.cast(undefined, "shield"),
          () => api.turnUndead(null),
          () => api.attack("Pip", "dagger"),
          () => api.roll(undefined, "will"),
          () => api.recover(),
          () => api.dismiss(undefined, "shield"),
          () => api.adjustHp(undefined, { damage: 1 }),
          () => api.levelUp(),
          () => api.rest(),
          () => api.rest([pip, undefined]),
          () => api.recoverParty(),
          () => api.awardExperience([undefined], 100),
        ],
        "bad-target": [
          () => api.cast(pip, "magic-missile", { targets: "Wight" }),
          () => api.attack(who("Brannoc"), "longsword", { targets: [undefined] }),
        ],
        "bad-option": [
          () => api.cast(pip, "cure-light-wounds", { target: who("Wren") }),
          () => api.cast(pip, "shield", { concentration: "hard" }),
          () => api.turnUndead(pip, 2),
          () => api.adjustHp(pip, { damages: 1 }),
        ],
        "not-found": [() => api.cast(pip, "shiled"), () => api.use(pip), () => api.roll(pip)],
        "bad-choice": [() => api.setWound(pip, "str", 2)],
        "bad-number": [() => api.setWound(pip, "levels"), () => api.setCondition(pip, "shaken", { seconds: Infinity })],
        "not-a-card": [() => api.apply(), () => api.undo({ ok: true })],
      };
      const all = Object.entries(calls).flatMap(([wanted, list]) => list.map((call) => ({ wanted, call })));
      return Promise.all(all.map(async ({ wanted, call }) => ({ wanted, call: String(call), ...(await call()) })));
    });
  });
  expect(answers.filter(({ wanted, code, reason }) => code !== wanted || reason.includes("TOKENPOOL"))).toEqual([]);
  expect(writes).toEqual({});
});

test("the API takes what a macro has at hand: the user's targets, one figure, one slug, one actor", async ({
  table,
}) => {
  const gm = await seed(table);
  await target(gm, "Wight", "Ghoul");
  const rows = await gm.evaluate(async () => {
    const cast = async (slug, options) => (await api.cast(who("Pip"), slug, options)).message.system.card.rows.length;
    return [
      await cast("magic-missile", { targets: game.user.targets }),
      await cast("magic-missile", { targets: figure("Wight").object, metamagic: "silent-spell" }),
      await cast("shield", null),
    ];
  });
  expect([rows, await cups(gm)]).toEqual([
    [2, 1, 1],
    [4, 3, 1],
  ]);
  await gm.evaluate(() => api.rest(who("Pip")).then(() => {}));
  expect(await cups(gm)).toEqual([8, 0, 0]);
});

test("true strike is +20 on the first roll of a full attack alone", async ({ table }) => {
  const gm = await seed(table);
  const bonuses = await gm.evaluate(async () => {
    const items = ["true-strike", "longsword"];
    const hero = await api.build({ levels: { fighter: 6, sorcerer: 1 }, abilities: { cha: 11 }, items });
    await api.cast(hero, "true-strike");
    const { message } = await api.attack(hero, "longsword", { full: true });
    return message.system.card.strikes.map(({ attack }) => attack.total - attack.die);
  });
  expect(bonuses).toEqual([26, 1]);
});

test("Luck makes a miss or an initiative roll again, and never a hit or an undone attack", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(async () => {
    const luck = await api.build({ items: ["luck-domain", "dagger"] });
    await who("Pip").createEmbeddedDocuments("Item", luck.toObject().items);
  });
  const result = await gm.evaluate(async () => {
    const pip = who("Pip");
    const stab = async (die) => {
      standIn.rigDice([die]);
      return (await api.attack(pip, "dagger", { targets: [figure("Ogre")] })).message;
    };
    const hit = await api.reroll(await stab(18));
    const miss = await stab(1);
    const noSuchRoll = await api.reroll(miss, { line: 3 });
    const second = await api.reroll(miss);
    const undone = await stab(1);
    await api.undo(undone);
    standIn.rigDice([1, 19]);
    await api.reroll((await api.roll(pip, "initiative")).message);
    return {
      codes: [hit, noSuchRoll, await api.reroll(undone)].map(({ code }) => code),
      aimedAt: second.message.system.card.rows.map(({ name }) => name),
      initiative: game.combat.combatants.find(({ actor }) => actor === pip).initiative,
    };
  });
  expect(result).toEqual({ codes: ["reroll-hit", "reroll-hit", "undone"], aimedAt: ["Ogre Zombie"], initiative: 21 });
  expect(await cups(gm)).toEqual([6, 0, 2]);
});

test("a double click on Recover in combat recovers one token", async ({ table }) => {
  const gm = await seed(table);
  await gm.evaluate(() => api.cast(who("Pip"), "scorching-ray").then(() => {}));
  await startCombat(gm, "Pip");
  await gm.evaluate(() => Promise.all([api.recover(who("Pip")), api.recover(who("Pip"))]).then(() => {}));
  expect(await cups(gm)).toEqual([7, 1, 0]);
});

test("a player sees that an enemy casts shield, and not what it gains", async ({ table }) => {
  const gm = await seed(table);
  const alice = await join(table, "alice");
  await gm.evaluate(async () => {
    const foe = await api.build({ levels: { sorcerer: 1 }, abilities: { cha: 11 }, items: ["shield"] });
    await api.cast(foe, "shield");
  });
  await expect(lastCard(gm)).toContainText("+4");
  await expect(lastCard(alice)).toContainText("Shield");
  await expect(lastCard(alice)).not.toContainText("+4");
});
