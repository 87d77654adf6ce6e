import { usedUp } from "../action/used-up.ts";
import type { Outcome, Roller, Row, Strike } from "../action/card.ts";

import { rollDie } from "../action/outcomes.ts";
import { beats, rollD20 } from "../action/to-hit.ts";
import { checkTotal } from "../creature/checks.ts";
import type { Situation } from "../creature/creature.ts";
import { deniedDex } from "../creature/defence.ts";
import type { Check } from "../ledger/entry.ts";
import type { Save } from "../vocabulary/terms.ts";
import { Body, type Changes } from "./body.ts";
import { dealDamage } from "./damage.ts";
import { applyEffect, postpone } from "./effects.ts";
import { Guard } from "./guard.ts";
import { energyOn, reaches, type Subject } from "./reach.ts";

const MASSIVE_DAMAGE = { amount: 50, dc: 15 };

/** Whether a strike has outcomes for its targets, but none for this one. */
const isIdle = ({ outcomes }: Strike, reaching: readonly Outcome[]) =>
  reaching.length === 0 && outcomes.some(({ effect }) => effect.to !== "caster");

/** One target meeting an action's strikes, in the order that the rules give its defences. */
class Encounter {
  readonly body: Body;
  readonly guard: Guard;
  /** A shadow spell is seen through once, however many strikes it has. */
  #disbelieves: boolean | undefined;
  /** Hundredths of a point of its damage, which carry over to its next missile. */
  #odd = 0;

  constructor(
    readonly subject: Subject,
    readonly row: Pick<Row, "harm" | "halve">,
    readonly roll: Roller,
  ) {
    this.body = new Body(subject.creature);
    this.guard = new Guard(this.body, subject, row.harm, roll);
  }

  situation({ traits, weapon = [], spell }: Strike): Situation {
    return {
      tags: [...traits.map((trait) => `effect:${trait}`), ...weapon, ...(spell ? [`power:${spell.slug}`] : [])],
      other: this.subject.source,
      side: this.subject.side,
    };
  }

  async save(type: Save, against: number, situation: Situation, kind: Check["kind"] = type): Promise<boolean> {
    const { creature } = this.body;
    const { total, parts } = checkTotal(creature, type, { ...situation, spent: this.body.changes.ends });
    this.body.end(...usedUp(creature, parts));
    const rolled = await rollD20(this.roll, total);
    return this.body.check({ kind, ...rolled, against, success: beats(rolled, against) });
  }

  /** What a target that may see through a shadow meets of its damage, and whether it meets its other effects. */
  async belief({ shadow }: Strike, outcomes: readonly Outcome[], situation: Situation) {
    if (shadow && this.row.harm) this.#disbelieves ??= await this.save("will", shadow.dc, situation);
    if (!shadow || !this.#disbelieves) return { damage: 1, effects: 1 };
    this.body.note("disbelieved");
    const others = shadow.effects > 0 && outcomes.some(({ effect }) => effect.kind !== "damage");
    return {
      damage: shadow.damage / 100,
      effects: Number(others && (await rollDie(this.roll, 100)) <= shadow.effects),
    };
  }

  faded(outcome: Outcome, believed: number): Outcome {
    if (believed === 1) return outcome;
    const hundredths = Math.round((outcome.amount ?? 0) * believed * 100) + this.#odd;
    this.#odd = hundredths % 100;
    return { ...outcome, amount: Math.floor(hundredths / 100) };
  }

  /** What the save, evasion and the GM leave of an outcome: all, half, or nothing. */
  share({ effect }: Outcome, { save }: Strike, saved: boolean, situation: Situation): number {
    if (effect.on) return effect.on === "always" || (effect.on === "save") === saved ? 1 : 0;
    const wounds = effect.kind === "damage" || effect.kind === "heal";
    if (!wounds || save?.result !== "half") return !saved || (wounds && save?.result === "partial") ? 1 : 0;
    const { creature } = this.body;
    const evades = (flag: "evasion" | "improvedEvasion") =>
      save.type === "ref" && !creature.conditions.has("helpless") && creature.has(flag, situation);
    if (!saved) return evades("improvedEvasion") ? 0.5 : 1;
    if (!evades("evasion") && !evades("improvedEvasion")) return 0.5;
    this.body.note("evaded");
    return 0;
  }

  /** The save against death from a coup de grace or massive damage. `bruises` is the nonlethal part of `dealt`. */
  async shock(strike: Strike, dealt: number, bruises: number, situation: Situation): Promise<void> {
    const { creature } = this.body;
    if (this.body.hp <= -10 || !creature.tags.has("living") || creature.subjects("regeneration").length > 0) return;
    const coup = strike.traits.includes("coup-de-grace") && !creature.has("immune.critical");
    const massive = dealt - bruises >= MASSIVE_DAMAGE.amount && !creature.has("immune.massive-damage");
    if (!coup && !massive) return;
    if (!(await this.save("fort", coup ? 10 + dealt : MASSIVE_DAMAGE.dc, situation, "massive")))
      this.body.add("death", 1);
  }

  /** Whether a defensive roll halves a blow that would fell the target. `deal` tries the blow on a copy of it. */
  async rollsWith(deal: (body: Body) => number, situation: Situation): Promise<boolean> {
    const { body } = this;
    const { creature, changes } = body;
    if (!creature.has("defensiveRoll", situation) || changes.spend || deniedDex(creature, situation)) return false;
    const power = creature.powers.find(({ modifiers }) => modifiers.some(({ stat }) => stat === "defensiveRoll"));
    if (!power?.uses?.value || body.hp <= 0) return false;
    const trial = new Body(creature);
    trial.changes.wounds = changes.wounds.map((wound) => ({ ...wound }));
    trial.changes.absorbed = [...changes.absorbed];
    const damage = deal(trial);
    if (trial.hp > 0) return false;
    changes.spend = { by: "uses", from: power.slug, amount: 1, weekly: power.uses.weekly };
    body.note("defensive-roll");
    return this.save("ref", damage, situation);
  }

  /** Applies the share of an outcome that got past the save, and returns the damage that it dealt. */
  async suffer(outcome: Outcome, strike: Strike, share: number, situation: Situation): Promise<number> {
    const { body, row } = this;
    const { effect, amount = 0 } = outcome;
    const cut = (whole: number) => Math.floor(Math.floor(whole * share) / (row.halve ? 2 : 1));
    const energy = energyOn(outcome, body.creature);
    if (energy === "damage") {
      const deal = (target: Body, part = cut) => dealDamage(target, outcome, strike, part, situation);
      const rolled = !!outcome.types && (await this.rollsWith(deal, situation));
      return deal(body, rolled ? (whole) => Math.floor(cut(whole) / 2) : cut);
    } else if (energy === "heal")
      body.heal(cut(amount * (effect.kind === "heal" && effect.perHd ? body.creature.level : 1)));
    else if (energy === "nothing") body.note("unaffected");
    else await applyEffect(body, outcome, strike, this.roll);
    return 0;
  }

  /** The outcomes that get as far as the strike's save, or the reason that it is stopped whole. */
  async passing(strike: Strike, situation: Situation): Promise<readonly Outcome[] | string> {
    const { save, label, attack } = strike;
    const reaching = strike.outcomes.filter((outcome) => reaches(outcome, this.subject));
    // A part or rider that is not for this target calls for no roll.
    if (label && !attack && isIdle(strike, reaching)) return "unaffected";
    const reason = await this.guard.stops(strike, situation);
    if (reason) return reason;
    const outcomes = await this.guard.touching(strike, reaching);
    if (outcomes.length === 0 && reaching.length > 0) return "incorporeal";
    return save?.first && this.row.harm && (await this.save(save.first, save.dc, situation)) ? "saved" : outcomes;
  }

  /** Returns whether the strike got through, which is what a rider on it needs. */
  async meet(strike: Strike): Promise<boolean> {
    const { body, row } = this;
    const { changes } = body;
    const situation = this.situation(strike);
    const outcomes = await this.passing(strike, situation);
    if (typeof outcomes === "string") {
      body.note(outcomes);
      return false;
    }
    if (isIdle(strike, outcomes)) {
      body.note("unaffected");
      return true;
    }
    const real = await this.belief(strike, outcomes, situation);
    const { save } = strike;
    const ease = save?.lessHd ? body.creature.level : 0;
    const saved = !!save && row.harm && (await this.save(save.type, save.dc - ease, situation));
    const [bruised, kept, stood] = [body.wound("nonlethal"), changes.lasting.length, !!strike.weapon && !body.down];
    let dealt = 0;
    for (const outcome of outcomes) {
      const { later, on } = outcome.effect;
      // A later save is for those who failed this one, but a poison's second is due either way.
      const owed = Number(!saved || strike.traits.includes("poison"));
      const share = later && on && on !== "always" ? owed : this.share(outcome, strike, saved, situation);
      const believed = outcome.effect.kind === "damage" ? real.damage : real.effects;
      if (share * believed === 0) continue;
      const ended = changes.ends.length;
      if (later) postpone(body, outcome, strike, believed);
      else dealt += await this.suffer(this.faded(outcome, believed), strike, share, situation);
      if ("instead" in outcome.effect && outcome.effect.instead && changes.ends.length > ended) {
        body.note("cancelled");
        break;
      }
    }
    if (changes.lasting.length > kept) {
      changes.traits = [...new Set([...(changes.traits ?? []), ...strike.traits])];
      if (save && !saved && body.creature.has("secondSave", situation))
        postpone(body, { effect: { kind: "remove", on: "save", later: { after: 1, times: 1 } } }, strike);
    }
    await this.shock(strike, dealt, Math.max(0, body.wound("nonlethal") - bruised), situation);
    if (stood && body.down) changes.felled = [strike.attack?.line ?? 0];
    return dealt > 0 || !outcomes.some((outcome) => outcome.types && energyOn(outcome, body.creature) === "damage");
  }
}

/** Rolls a target's defences against these strikes, and works out what they really change. */
export async function resolveStrikes(
  subject: Subject,
  strikes: readonly Strike[],
  row: Pick<Row, "harm" | "halve" | "skip">,
  roll: Roller,
): Promise<Changes> {
  const encounter = new Encounter(subject, row, roll);
  const { changes } = encounter.body;
  if (strikes.some(({ weapon }) => weapon)) changes.felled = [];
  if (row.skip) return { ...changes, notes: ["skipped"] };
  const counters = strikes.find((strike) => strike.counters)?.counters;
  if (counters) return { ...changes, counters, notes: ["countered"] };
  let landed = true;
  for (const strike of strikes) {
    if (!strike.rider) landed = await encounter.meet(strike);
    else if (landed) await encounter.meet(strike);
  }
  // That one part passed a target by is no news when another reached it.
  const reached = changes.wounds.length + changes.lasting.length + changes.checks.length > 0 && strikes.length > 1;
  return reached ? { ...changes, notes: changes.notes.filter((note) => note !== "unaffected") } : changes;
}
