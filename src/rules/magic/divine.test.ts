import { describe, expect, test } from "vitest";
import { entry } from "../../../test/support/entries.ts";
import { Game } from "../../../test/support/game.ts";
import { chooseRiders, ridersFor } from "../action/riders.ts";
import { checkTags, checkTotal } from "../creature/checks.ts";
import { speeds } from "../creature/movement.ts";
import { attackLines } from "../weapons/attack-lines.ts";

const sword = (creature, situation) =>
  attackLines(
    creature,
    creature.items.find(({ type }) => type === "weapon"),
    { situation },
  )[0];

/** Charisma is 20 throughout, a modifier of 5. */
describe.each([
  { level: 4, rate: 2, pool: 8 },
  { level: 10, rate: 5, pool: 15 },
])("at rate $rate", ({ level, rate, pool }) => {
  const start = (...items) => {
    const game = new Game();
    return { game, pip: game.sorcerer(level, ["turn-undead", "longsword", "shield-heavy-steel", ...items]) };
  };
  const monster = (game, npc) => game.add({ npc: { hitDice: { count: 2 }, ...npc } });

  test.each([
    ["divine-vigor", "standard", 1, 5 * 60, (it) => [speeds(it).land.total, it.hp.temp], [40, 2 * level]],
    ["divine-might", "free", 1, 6, (it) => sword(it).damage.total, 5],
    ["divine-shield", "standard", 1, (level / 2) * 6, (it) => it.ac.total, 17],
    ["divine-cleansing", "standard", 1, 30, (it) => it.saves.fort.total - Math.floor(level / 3), 2],
    [
      "divine-resistance",
      "standard",
      1,
      30,
      (it) => ["cold", "electricity", "fire", "acid"].map((type) => it.stat(`resist.${type}`).total),
      [5, 5, 5, 0],
    ],
    ["sacred-healing", "full-round", 2, 36, (it) => it.stat("fastHealing").total, 3],
    ["strength-domain", "free", rate, 6, (it) => it.abilities.str.total, 10 + 2 * rate],
    ["animal-domain", "standard", 1, level * 60, (it) => it.standing.running.length, 1],
    ["protection-domain", "standard", rate, 3600, (it) => it.saves.fort.total - Math.floor(level / 3), 2 * rate],
    ["travel-domain", "free", rate, 2 * rate * 6, (it) => it.has("immune.binding", { tags: ["effect:spell"] }), true],
  ])("%s is a %s action that holds %i for %i seconds", async (slug, time, tokens, seconds, read, expected) => {
    const { game, pip } = start(slug);
    const card = await game.cast(pip, slug, { tokens });
    game.time = seconds - 1;
    expect([card.time.unit, read(game.get(pip)), game.cups(pip)]).toEqual([time, expected, [pool - tokens, 0, tokens]]);
    game.time = seconds;
    expect([game.get(pip).standing.running, game.cups(pip)]).toEqual([[], [pool - tokens, tokens, 0]]);
    await game.cast(pip, slug, { tokens });
    expect(game.dismiss(pip, slug).code).toBeUndefined();
  });

  test("Sacred Vengeance adds 2d6 on melee hits against the undead for a round", async () => {
    const { game, pip } = start("sacred-vengeance");
    await game.cast(pip, "sacred-vengeance");
    const extra = (creatureType) => sword(game.get(pip), { other: game.get(monster(game, { creatureType })) }).extra;
    expect([extra("undead")[0].dice.dice, extra("giant"), game.cups(pip)[2]]).toEqual([
      [{ count: 2, faces: 6, times: 1 }],
      [],
      1,
    ]);
    game.time = 6;
    expect([extra("undead"), game.cups(pip)[1]]).toEqual([[], 1]);
  });

  test.each([
    ["air", "earth"],
    ["earth", "air"],
    ["fire", "water"],
    ["water", "fire"],
  ])("the %s domain's burst hurts %s creatures", async (domain, opposite) => {
    const { game, pip } = start(`${domain}-domain`);
    const foes = [monster(game, { subtypes: [opposite] }), monster(game, { subtypes: [domain] })];
    await game.cast(pip, `${domain}-domain`, { tokens: rate, foes });
    expect(foes.map((foe) => game.get(foe).standing.wounds.damage)).toEqual([3 * rate + 5, undefined]);
    expect(game.cups(pip)).toEqual([pool - rate, rate, 0]);
  });

  test.each([
    ["chaos", "protection-from-law"],
    ["evil", "protection-from-good"],
    ["good", "protection-from-evil"],
    ["law", "protection-from-chaos"],
    ["healing", "cure-light-wounds"],
    ["knowledge", "comprehend-languages"],
  ])("the %s domain adds a caster level a token to %s, within the rate", (domain, spell) => {
    const { game, pip } = start(`${domain}-domain`, spell, "shield");
    const plan = (slug, extra) => game.plan(pip, slug, { riders: { [`${domain}-domain`]: extra } });
    expect(plan(spell, rate - 1)).toMatchObject({ cost: rate, variables: { cl: level + rate - 1 } });
    expect(plan(spell, rate - 1).spend.hold).toBe(domain === "healing" ? undefined : "effect");
    expect([plan(spell, rate).code, plan("shield", 1).code]).toEqual(["over-rate", "rider-unfit"]);
  });

  test("Death's touch slays at no more hit points than 2d6 a token", async () => {
    const { game, pip } = start("death-domain");
    const foes = [6 * rate, 6 * rate + 1].map((hp) =>
      game.add({ npc: {}, modifiers: [{ stat: "hp", value: hp - 4 }] }),
    );
    for (const foe of foes) await game.cast(pip, "death-domain", { tokens: rate, foes: [foe] });
    expect([foes.map((foe) => game.get(foe).health), game.cups(pip)[1]]).toEqual([["dead", "well"], 2 * rate]);
  });

  test("Plant cows plants of up to 2 Hit Dice a token for 10 rounds", async () => {
    const { game, pip } = start("plant-domain");
    const foes = [2 * rate, 2 * rate + 1].map((count) => monster(game, { creatureType: "plant", hitDice: { count } }));
    await game.cast(pip, "plant-domain", { tokens: rate, foes });
    expect([foes.map((foe) => game.get(foe).conditions.has("cowering")), game.cups(pip)[2]]).toEqual([
      [true, false],
      rate,
    ]);
    game.time = 60;
    expect(game.cups(pip)[1]).toBe(rate);
  });

  const ride = (slug, rides, tags, amount) => {
    const { game, pip } = start(slug);
    const creature = game.get(pip);
    const riders = chooseRiders(creature, ridersFor(creature, rides, { tags }), { [slug]: amount });
    return { creature, refusal: riders.code, spend: riders[0]?.bill.spend, extra: riders[0]?.modifiers };
  };

  test.each([
    ["trickery", ["bluff", "disguise", "hide"]],
    ["magic", ["spellcraft", "use-magic-device"]],
  ])("%s spends a token for +4 on one of %j", (domain, skills) => {
    for (const key of skills.map((skill) => `skill.${skill}`)) {
      const { creature, spend, extra } = ride(`${domain}-domain`, "check", checkTags(key), 1);
      expect([
        checkTotal(creature, key, { extra }).total - checkTotal(creature, key).total,
        spend.amount,
        spend.hold,
      ]).toEqual([4, 1, undefined]);
    }
    expect(ride(`${domain}-domain`, "check", checkTags("skill.climb"), 1).refusal).toBe("rider-unfit");
  });

  test("Destruction is +4 to hit and +2 damage a token on a melee attack", () => {
    const { creature, spend, extra } = ride("destruction-domain", "attack", ["melee"], rate);
    const [plain, smite] = [sword(creature), sword(creature, { extra })];
    expect([smite.attack.total - plain.attack.total, smite.damage.total, spend.amount, spend.hold]).toEqual([
      4,
      2 * rate,
      rate,
      undefined,
    ]);
    expect(ride("destruction-domain", "attack", ["ranged"], 1).refusal).toBe("rider-unfit");
  });

  test("Luck holds its token until a rest", () => {
    expect(ride("luck-domain", "reroll", [], 1).spend).toMatchObject({ amount: 1, hold: "rest" });
  });

  test("War is proficiency and Weapon Focus with its weapon, for no token", () => {
    const bonus = (...items) => {
      const { game, pip } = start(...items);
      return sword(game.get(pip)).attack.total;
    };
    expect(bonus(entry("war-domain", { choice: "longsword" })) - bonus()).toBe(4 + 1);
  });

  test("Sun takes Turn Undead past the rate, and nothing else", () => {
    const others = ["air", "strength", "death", "plant", "protection", "travel"].map((domain) => `${domain}-domain`);
    const { game, pip } = start("sun-domain", ...others);
    expect(game.plan(pip, "turn-undead", { tokens: rate + 1 }).ok).toBe(true);
    for (const slug of others) expect(game.plan(pip, slug, { tokens: rate + 1 }).code).toBe("over-rate");
    expect(ride("destruction-domain", "attack", ["melee"], rate + 1).refusal).toBe("over-rate");
  });
});
