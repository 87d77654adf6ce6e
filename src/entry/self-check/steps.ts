import { cardOf } from "../../data/cards.ts";
import { creatureOf } from "../../data/documents.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { manaPools } from "../../rules/mana/pools.ts";
import { SECONDS } from "../../rules/vocabulary/terms.ts";
import { comesTo, cupsAre, done, made, type Stage } from "./stage.ts";

/** Each step makes its own creatures, so one that fails takes no other with it. Each has a line under `SelfCheck.step`. */
type Steps = Record<string, (stage: Stage) => Promise<void>>;

const wounds = (actor: Actor.Implementation) => creatureOf(actor).hp.max - creatureOf(actor).hp.value;

const firstRoll = (message: ChatMessage.Implementation) => message.rolls[0]?.total ?? NaN;

export const STEPS: Steps = {
  async packs() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "system")) {
      const [first] = pack.index;
      const document: unknown = first && (await fromUuid(String(first.uuid)));
      await comesTo(() => [pack.title, !!document], [pack.title, true]);
    }
  },

  async build(stage) {
    const actor = await stage.sorcerer();
    await cupsAre(actor, 8, 0, 0);
    await comesTo(() => creatureOf(actor).hp.max, 6 + 3 * 3);
  },

  async sheets(stage) {
    const actor = await stage.sorcerer("shield");
    for (const document of [actor, await stage.undead(), ...actor.items]) {
      await showSheet(document);
      await comesTo(() => document.sheet?.rendered, true);
      await document.sheet?.close();
    }
  },

  async cast(stage) {
    const actor = await stage.sorcerer("mage-armor", "extend-spell");
    const card = made(await done(stage.calls.cast(actor, "mage-armor", { metamagic: ["extend-spell"] })));
    await cupsAre(actor, 6, 0, 2);
    await comesTo(() => creatureOf(actor).ac.total, 14);
    const drawn = await card.renderHTML();
    await comesTo(() => !!drawn.querySelector('[data-card="undo"]'), true);
    await done(stage.calls.undo(card));
    await cupsAre(actor, 8, 0, 0);
    await comesTo(() => creatureOf(actor).ac.total, 10);
  },

  async refuse(stage) {
    const result = await stage.calls.cast(await stage.sorcerer("fireball"), "fireball");
    await comesTo(() => result.ok || result.code, "over-rate");
  },

  async harm(stage) {
    const [actor, foe] = [await stage.sorcerer("magic-missile"), await stage.undead()];
    const card = made(await done(stage.calls.cast(actor, "magic-missile", { targets: [foe] })));
    await Promise.all([stage.calls.apply(card), stage.calls.apply(card)]);
    await comesTo(
      () => wounds(foe),
      card.rolls.reduce((sum, { total = 0 }) => sum + total, 0),
    );
    await done(stage.calls.undo(card));
    await comesTo(() => wounds(foe), 0);
  },

  async heal(stage) {
    const actor = await stage.sorcerer("cure-light-wounds");
    await done(stage.calls.adjustHp(actor, { damage: 14 }));
    const card = made(await done(stage.calls.cast(actor, "cure-light-wounds")));
    await comesTo(() => wounds(actor), 14 - firstRoll(card));
  },

  async roll(stage) {
    const actor = await stage.hero({ levels: { fighter: 4 }, abilities: { str: 16 }, items: ["longsword"] });
    const save = cardOf(await done(stage.calls.roll(actor, "fort")))?.check;
    await comesTo(() => save && save.total - save.die, 4);
    const blow = cardOf(await done(stage.calls.attack(actor, "longsword")))?.strikes[0]?.attack;
    await comesTo(() => blow && blow.total - blow.die, 7);
  },

  async icon(stage) {
    const actor = await stage.sorcerer();
    for (const active of [true, false]) {
      await done(stage.calls.setCondition(actor, "shaken", { active }));
      await comesTo(() => actor.statuses.has("shaken"), active);
    }
  },

  async wand(stage) {
    const actor = await stage.sorcerer();
    await done(stage.calls.makeConsumable(actor, "magic-missile", { kind: "wand" }));
    await done(stage.calls.use(actor, "wand-of-magic-missile"));
    await comesTo(() => creatureOf(actor).items.find((item) => item.type === "consumable")?.system.charges, 49);
    await cupsAre(actor, 8, 0, 0);
  },

  async learn(stage) {
    const actor = await stage.sorcerer();
    await done(stage.calls.learn(actor, "hold-person"));
    await comesTo(() => actor.items.filter(({ type }) => type === "spell").length, 1);
  },

  async mana(stage) {
    const actor = await stage.hero({
      rules: "mana",
      levels: { sorcerer: 1 },
      abilities: { cha: 11 },
      items: ["shield"],
    });
    await done(stage.calls.cast(actor, "shield"));
    await comesTo(() => manaPools(creatureOf(actor)).map(({ value, max }) => [value, max]), [[9, 11]]);
  },

  async turn(stage) {
    const actor = await stage.sorcerer("turn-undead");
    const foe = made((await stage.place(actor, await stage.undead()))[1]?.actor);
    const card = made(await done(stage.calls.turnUndead(actor, { tokens: 2 })));
    await stage.calls.apply(card);
    await comesTo(() => wounds(foe), firstRoll(card));
  },
};

/** These move the world's clock. */
export const CLOCK_STEPS: Steps = {
  async expire(stage) {
    const actor = await stage.caster("shield");
    await done(stage.calls.cast(actor, "shield"));
    await done(stage.calls.passTime(4 * SECONDS.minute));
    await cupsAre(actor, 7, 1, 0);
    await done(stage.calls.recover(actor));
    await cupsAre(actor, 8, 0, 0);
  },

  async rest(stage) {
    const actor = await stage.sorcerer("mage-armor");
    await done(stage.calls.cast(actor, "mage-armor"));
    await done(stage.calls.rest([actor]));
    await cupsAre(actor, 8, 0, 0);
  },

  async combat(stage) {
    const actor = await stage.caster("scorching-ray");
    await done(stage.calls.cast(actor, "scorching-ray"));
    const combat = await stage.fight(actor);
    for (const free of [7, 8]) {
      await Promise.all([done(stage.calls.recover(actor)), stage.calls.recover(actor)]);
      await cupsAre(actor, free, 8 - free, 0);
      await combat.nextRound();
    }
  },
};
