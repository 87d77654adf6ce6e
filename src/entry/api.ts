import type { ActOptions } from "../actions/act.ts";
import { passTime } from "../actions/pass-time.ts";
import { recover } from "../actions/recover.ts";
import { setToggle } from "../actions/toggles.ts";
import { runHotbarAction } from "./hotbar.ts";
import type { Report } from "./self-check/run.ts";

/** A call whose code is fetched when it is first made, and so is no part of start-up. */
function onDemand<Args extends unknown[], Value>(load: () => Promise<(...args: Args) => Promise<Value>>) {
  let loading: ReturnType<typeof load> | undefined;
  return async (...args: Args): Promise<Value> => (await (loading ??= load()))(...args);
}

const cast = onDemand(async () => (await import("./calls.ts")).cast);

/** `game.system.api`. `docs/api.md` describes each call. */
export const api = {
  build: onDemand(async () => (await import("../actions/build.ts")).build),
  levelUp: onDemand(async () => (await import("../actions/advance.ts")).levelUp),
  takeBackLevel: onDemand(async () => (await import("../actions/advance.ts")).takeBackLevel),
  openGuide: onDemand(async () => (await import("../sheets/guide/guide.ts")).openGuide),
  importStatBlock: onDemand(async () => (await import("../actions/import-npc.ts")).importStatBlock),
  fillFeats: onDemand(async () => (await import("../actions/fill-feats.ts")).fillFeats),
  cast,
  use: cast,
  turnUndead: (actor: Actor.Implementation, options?: ActOptions) => cast(actor, "turn-undead", options),
  again: onDemand(async () => (await import("./calls.ts")).again),
  attack: onDemand(async () => (await import("./calls.ts")).attack),
  feint: onDemand(async () => (await import("./calls.ts")).feint),
  cleave: onDemand(async () => (await import("./calls.ts")).cleave),
  throwBack: onDemand(async () => (await import("../actions/follow-up.ts")).throwBack),
  roll: onDemand(async () => (await import("./calls.ts")).roll),
  reroll: onDemand(async () => (await import("../actions/reroll.ts")).reroll),
  recover,
  dismiss: onDemand(async () => (await import("../actions/dismiss.ts")).dismiss),
  rest: onDemand(async () => (await import("../actions/rest.ts")).rest),
  prepare: onDemand(async () => (await import("../actions/prepare.ts")).prepare),
  refillMana: onDemand(async () => (await import("../actions/mana.ts")).refillMana),
  withholdMana: onDemand(async () => (await import("../actions/mana.ts")).withholdMana),
  setMana: onDemand(async () => (await import("../actions/mana.ts")).setMana),
  apply: onDemand(async () => (await import("../actions/apply.ts")).apply),
  undo: onDemand(async () => (await import("../actions/undo.ts")).undo),
  toggle: setToggle,
  adjustHp: onDemand(async () => (await import("../actions/adjust.ts")).adjustHp),
  setWound: onDemand(async () => (await import("../actions/adjust.ts")).setWound),
  setCondition: onDemand(async () => (await import("../actions/conditions.ts")).setCondition),
  endEffect: onDemand(async () => (await import("../actions/conditions.ts")).endEffect),
  moveChip: onDemand(async () => (await import("../actions/adjust.ts")).moveChip),
  passTime,
  learn: onDemand(async () => (await import("../actions/learn.ts")).learnSpell),
  makeConsumable: onDemand(async () => (await import("../actions/make-consumable.ts")).makeConsumable),
  craft: onDemand(async () => (await import("../actions/craft.ts")).craft),
  masterSpells: onDemand(async () => (await import("../actions/master-spells.ts")).masterSpells),
  recoverParty: onDemand(async () => (await import("../actions/party.ts")).recoverParty),
  awardExperience: onDemand(async () => (await import("../actions/party.ts")).awardExperience),
  hotbar: runHotbarAction,
  macro: onDemand(async () => (await import("./macros.ts")).runMacro),
  selfCheck: async (): Promise<Report> => (await import("./self-check/run.ts")).selfCheck(api),
};
