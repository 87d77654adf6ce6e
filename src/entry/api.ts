import { act, again } from "../actions/act.ts";
import { adjustHp, moveChip, setWound } from "../actions/adjust.ts";
import type { LevelUpOptions } from "../actions/advance.ts";
import { apply } from "../actions/apply.ts";
import { attack } from "../actions/attack.ts";
import { build } from "../actions/build.ts";
import { rollCheck } from "../actions/check.ts";
import { endEffect, setCondition } from "../actions/conditions.ts";
import { dismiss } from "../actions/dismiss.ts";
import type { LearnOptions } from "../actions/learn.ts";
import type { ConsumableOptions } from "../actions/make-consumable.ts";
import { refillMana, setMana, withholdMana } from "../actions/mana.ts";
import { passTime } from "../actions/pass-time.ts";
import type { PrepareOptions } from "../actions/prepare.ts";
import { recover } from "../actions/recover.ts";
import { reroll } from "../actions/reroll.ts";
import { rest } from "../actions/rest.ts";
import { setToggle } from "../actions/toggles.ts";
import { undo } from "../actions/undo.ts";
import { runHotbarAction } from "./hotbar.ts";
import type { Report } from "./self-check/run.ts";

/** `game.system.api`. `docs/api.md` describes each call. */
export const api = {
  build,
  levelUp: async (actor: Actor.Implementation, options?: LevelUpOptions) =>
    (await import("../actions/advance.ts")).levelUp(actor, options),
  takeBackLevel: async (actor: Actor.Implementation) => (await import("../actions/advance.ts")).takeBackLevel(actor),
  openGuide: async (actor: Actor.Implementation) => (await import("../sheets/guide/guide.ts")).openGuide(actor),
  importStatBlock: async (text: string) => (await import("../actions/import-npc.ts")).importStatBlock(text),
  fillFeats: async (actor: Actor.Implementation) => (await import("../actions/fill-feats.ts")).fillFeats(actor),
  cast: act,
  use: act,
  turnUndead: (actor: Actor.Implementation, options?: Parameters<typeof act>[2]) => act(actor, "turn-undead", options),
  again,
  attack,
  roll: rollCheck,
  reroll,
  recover,
  dismiss,
  rest,
  prepare: async (actor: Actor.Implementation, options?: PrepareOptions) =>
    (await import("../actions/prepare.ts")).prepare(actor, options),
  refillMana,
  withholdMana,
  setMana,
  apply,
  undo,
  toggle: setToggle,
  adjustHp,
  setWound,
  setCondition,
  endEffect,
  moveChip,
  passTime,
  learn: async (actor: Actor.Implementation, slug: string, options?: LearnOptions) =>
    (await import("../actions/learn.ts")).learnSpell(actor, slug, options),
  makeConsumable: async (actor: Actor.Implementation | null, slug: string, options?: ConsumableOptions) =>
    (await import("../actions/make-consumable.ts")).makeConsumable(actor, slug, options),
  recoverParty: async (actors: Iterable<Actor.Implementation>) =>
    (await import("../actions/party.ts")).recoverParty(actors),
  awardExperience: async (actors: Iterable<Actor.Implementation>, amount: number, options?: { split?: boolean }) =>
    (await import("../actions/party.ts")).awardExperience(actors, amount, options),
  hotbar: runHotbarAction,
  macro: async (name: string) => (await import("./macros.ts")).runMacro(name),
  selfCheck: async (): Promise<Report> => (await import("./self-check/run.ts")).selfCheck(api),
};
