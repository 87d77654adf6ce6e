import { usedUp } from "../action/used-up.ts";
import type { Outcome, Roller, Row, Strike } from "../action/card.ts";
import { rollDie } from "../action/outcomes.ts";
import { beats, rollD20 } from "../action/to-hit.ts";
import { checkTotal } from "../creature/checks.ts";
import type { Situation } from "../creature/creature.ts";
import { deniedDex } from "../creature/defence.ts";
import type { Check } from "../ledger/entry.ts";
import { DAMAGE_TYPES, isOneOf, type Save, SECONDS } from "../vocabulary/terms.ts";
import { Body, type Changes } from "./body.ts";
import { dealDamage } from "./damage.ts";
import { applyEffect, postpone } from "./effects.ts";
import { energyOn, fitsTarget, reaches, type Subject } from "./reach.ts";

const MASSIVE_DAMAGE = { amount: 50, dc: 15 };

/** One target meeting an action's strikes, in the order that the rules give its defences. */
class Encounter {
  readonly body: Body;
  /** Spell resistance is checked once, however many missiles there are. */
  #resists: boolean | undefined;
  #deflected = 0;

  constructor(
    readonly subject: Subject,
    readonly row: Pick<Row, "harm" | "halve">,
    readonly roll: Roller,
  ) {
    this.body = new Body(subject.creature);
  }

  situation({ traits, weapon }: Strike): Situation {
    return {
      tags: [...traits.map((trait) => `effect:${trait}`), ...(weapon ?? [])],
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

  isImmune({ traits, save, penetration }: Strike, situation: Situation): boolean {
    const has = (what: string) => this.body.creature.has(`immune.${what}`, situation);
    return (
      traits.some((trait) => !isOneOf(DAMAGE_TYPES, trait) && has(trait)) ||
      (this.row.harm && save?.type === "fort" && !save.object && !save.harmless && has("fortitude")) ||
      (this.row.harm && penetration !== undefined && has("magic"))
    );
  }

  async resists({ penetration }: Strike, situation: Situation): Promise<boolean> {
    const against = this.body.creature.stat("sr", situation).total;
    if (penetration === undefined || against <= 0 || !this.row.harm || this.subject.side === "self") return false;
    if (this.#resists === undefined) {
      const rolled = await rollD20(this.roll, penetration);
      this.#resists = !this.body.check({ kind: "sr", ...rolled, against, success: rolled.total >= against });
    }
    return this.#resists;
  }

  /** The incorporeal ignore ordinary weapons, and half of all other damage but force, and positive or negative energy. */
  async passesThrough({ weapon, outcomes, traits }: Strike): Promise<boolean> {
    const { creature, source } = this.subject;
    const solid = ({ effect }: Outcome) =>
      effect.kind === "damage" && !["force", "positive", "negative"].includes(effect.type ?? "");
    if (!creature.tags.has("incorporeal") || source?.tags.has("incorporeal") || weapon?.includes("ghost-touch"))
      return false;
    if (traits.includes("turning") || traits.includes("force") || !outcomes.some(solid)) return false;
    if (weapon && !weapon.includes("magic")) return true;
    const die = await rollDie(this.roll, 100);
    return !this.body.check({ kind: "miss", die, total: die, against: 51, success: die > 50 });
  }

  /** Knocks a missile aside, which leaves one deflection fewer for a round. */
  deflects({ missile }: Strike, situation: Situation): boolean {
    const { creature, changes } = this.body;
    if (!missile || creature.stat("deflections", situation).total <= this.#deflected) return false;
    if (deniedDex(creature, situation) || creature.has("noActions")) return false;
    this.#deflected++;
    changes.lasting.push({ seconds: SECONDS.round, modifiers: [{ stat: "deflections", value: -1 }] });
    return true;
  }

  /** Why a strike does nothing at all, if it doesn't. */
  async stopped(strike: Strike, situation: Situation): Promise<string | undefined> {
    if (strike.attack?.hit === false) return "missed";
    if (this.deflects(strike, situation)) return "deflected";
    if (!fitsTarget(strike.only, this.subject)) return "unaffected";
    if (this.isImmune(strike, situation)) return "immune";
    if (await this.resists(strike, situation)) return "spell-resisted";
    if (await this.passesThrough(strike)) return "incorporeal";
    const { save } = strike;
    return save?.first && this.row.harm && (await this.save(save.first, save.dc, situation)) ? "saved" : undefined;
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

  /** Returns whether the strike got through, which is what a rider on it needs. */
  async meet(strike: Strike): Promise<boolean> {
    const { body, row } = this;
    const situation = this.situation(strike);
    const outcomes = strike.outcomes.filter((outcome) => reaches(outcome, this.subject));
    const none = outcomes.length === 0 && strike.outcomes.some(({ effect }) => effect.to !== "caster");
    const reason = (await this.stopped(strike, situation)) ?? (none ? "unaffected" : undefined);
    if (reason) {
      body.note(reason);
      return false;
    }
    const saved = !!strike.save && row.harm && (await this.save(strike.save.type, strike.save.dc, situation));
    const bruised = body.wound("nonlethal");
    let [dealt, tried] = [0, false];
    for (const outcome of outcomes) {
      const { later, on } = outcome.effect;
      // A later save is for those who failed this one, but a poison's second is due either way.
      const owed = Number(!saved || strike.traits.includes("poison"));
      const share = later && on && on !== "always" ? owed : this.share(outcome, strike, saved, situation);
      if (share === 0) continue;
      const cut = (amount: number) => Math.floor(Math.floor(amount * share) / (row.halve ? 2 : 1));
      const energy = energyOn(outcome, body.creature);
      tried ||= energy === "damage" && !!outcome.types;
      if (later) postpone(body, outcome, strike);
      else if (energy === "damage") {
        const deal = (target: Body, part = cut) => dealDamage(target, outcome, strike, part, situation);
        const rolled = !!outcome.types && (await this.rollsWith(deal, situation));
        dealt += deal(body, rolled ? (amount) => Math.floor(cut(amount) / 2) : cut);
      } else if (energy === "heal") body.heal(cut(outcome.amount ?? 0));
      else if (energy === "nothing") body.note("unaffected");
      else await applyEffect(body, outcome, this.roll);
    }
    if (strike.save && !saved && body.changes.lasting.length > 0 && body.creature.has("secondSave", situation)) {
      postpone(body, { effect: { kind: "remove", on: "save", later: { after: 1, times: 1 } } }, strike);
    }
    await this.shock(strike, dealt, Math.max(0, body.wound("nonlethal") - bruised), situation);
    return !tried || dealt > 0;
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
  if (row.skip) encounter.body.note("skipped");
  let landed = true;
  for (const strike of row.skip ? [] : strikes) {
    if (!strike.rider) landed = await encounter.meet(strike);
    else if (landed) await encounter.meet(strike);
  }
  return encounter.body.changes;
}
