import type { Outcome, Roller, Strike } from "../action/card.ts";
import { rollDie } from "../action/outcomes.ts";
import { beats, rollD20 } from "../action/to-hit.ts";
import type { Situation } from "../creature/creature.ts";
import { deniedDex, isFooled } from "../creature/defence.ts";
import { SIZE_FACTS } from "../creature/size.ts";
import { IMAGES } from "../ledger/standing.ts";
import { DAMAGE_TYPES, isOneOf, SECONDS } from "../vocabulary/terms.ts";
import type { Body } from "./body.ts";
import { fitsTarget, type Subject } from "./reach.ts";

/** Force, and positive and negative energy, always reach the incorporeal. */
const isSolid = ({ effect }: Outcome) =>
  effect.kind === "damage" && !["force", "positive", "negative"].includes(effect.type ?? "");

/** The defences that stop a strike whole, before any save. */
export class Guard {
  /** Spell resistance is checked once, however many missiles there are. */
  #resists: boolean | undefined;
  #deflected = 0;
  #diverted: string | undefined;

  constructor(
    readonly body: Body,
    readonly subject: Subject,
    readonly harm: boolean,
    readonly roll: Roller,
  ) {}

  /** Why a strike does nothing at all, if it doesn't. */
  async stops(strike: Strike, situation: Situation): Promise<string | undefined> {
    // The further arrows of one shot go where the first went.
    if (!(strike.missile && !strike.attack)) this.#diverted = await this.#diverts(strike);
    if (this.#diverted) return this.#diverted;
    if (strike.attack?.hit === false) return "missed";
    if (this.#deflects(strike, situation)) return this.body.creature.has("snatchArrows") ? "caught" : "deflected";
    if (!fitsTarget(strike.only, this.subject)) return "unaffected";
    if (this.#isImmune(strike, situation)) return "immune";
    return (await this.#resistsSpell(strike, situation)) ? "spell-resisted" : undefined;
  }

  /** Whether it lands elsewhere, which the receipt notes for whatever would have answered it. */
  async #diverts(strike: Strike): Promise<string | undefined> {
    const way = (await this.#picksImage(strike)) ? "image" : this.#parries(strike) ? "parried" : undefined;
    if (way) (this.body.changes.diverted ??= []).push(strike.attack?.line ?? 0);
    return way;
  }

  /** Whether it picks one of the target's doubles. A double has no armor, and vanishes when it is hit. */
  async #picksImage({ attack, aimed, outcomes }: Strike): Promise<boolean> {
    const { body } = this;
    const { creature, source, feet } = this.subject;
    if (!this.harm || !(attack ? attack.die > 0 : aimed)) return false;
    const images = Math.max(0, ...creature.standing.running.map((running) => body.store(running, IMAGES)));
    if (images === 0 || (source && !isFooled(source, feet))) return false;
    body.changes.diverted ??= [];
    if ((await rollDie(this.roll, images + 1)) === 1) return false;
    const ac = 10 + SIZE_FACTS[creature.size].modifier + creature.abilities.dex.mod;
    if (attack ? beats(attack, ac) : outcomes.some(({ effect }) => effect.kind === "damage")) body.soak(IMAGES, 1);
    return true;
  }

  /** A rider's skill stands in for the Armor Class of the mount, against one hit. */
  #parries({ attack }: Strike): boolean {
    const { creature, changes } = this.body;
    if (!attack?.die || attack.hit === false) return false;
    const { total, parts } = creature.stat("parry", { spent: changes.ends });
    this.body.end(...parts.flatMap(({ entry }) => entry ?? []));
    return total > 0 && !beats(attack, total);
  }

  /** Knocks a missile aside, which leaves one deflection fewer for a round. */
  #deflects({ missile }: Strike, situation: Situation): boolean {
    const { creature, changes } = this.body;
    if (!missile || creature.stat("deflections", situation).total <= this.#deflected) return false;
    if (deniedDex(creature, situation) || creature.has("noActions")) return false;
    this.#deflected++;
    changes.lasting.push({ seconds: SECONDS.round, modifiers: [{ stat: "deflections", value: -1 }] });
    return true;
  }

  #isImmune({ traits, save, penetration, spell, counted }: Strike, situation: Situation): boolean {
    const { creature } = this.body;
    const has = (what: string) => creature.has(`immune.${what}`, situation);
    const ward = spell ? creature.stat("spellWard", situation).total : 0;
    // A swarm counts as one creature only for a spell on its hive mind.
    const hive = traits.includes("mind-affecting") && (creature.abilities.int.total ?? 0) > 2;
    return (
      (!!counted && creature.tags.has("swarm") && !hive) ||
      (!!spell && ward > 0 && spell.level <= ward) ||
      traits.some((trait) => !isOneOf(DAMAGE_TYPES, trait) && has(trait)) ||
      (this.harm && save?.type === "fort" && !save.object && !save.harmless && has("fortitude")) ||
      (this.harm && penetration !== undefined && has("magic"))
    );
  }

  async #resistsSpell({ penetration, anew }: Strike, situation: Situation): Promise<boolean> {
    const against = this.body.creature.stat("sr", situation).total;
    if (penetration === undefined || against <= 0 || !this.harm || this.subject.side === "self") return false;
    if (this.#resists === undefined || anew) {
      const rolled = await rollD20(this.roll, penetration);
      this.#resists = !this.body.check({ kind: "sr", ...rolled, against, success: rolled.total >= against });
    }
    return this.#resists;
  }

  /** What touches the target of these outcomes. A blow that passes through it does nothing, and a spell deals no damage. */
  async touching({ weapon, traits }: Strike, outcomes: readonly Outcome[]): Promise<readonly Outcome[]> {
    const { creature, source } = this.subject;
    const ghostly = source?.tags.has("incorporeal") || weapon?.includes("ghost-touch");
    const sure = ghostly || traits.includes("turning") || traits.includes("force");
    if (!creature.tags.has("incorporeal") || sure || !outcomes.some(isSolid)) return outcomes;
    if (!weapon || weapon.includes("magic")) {
      const die = await rollDie(this.roll, 100);
      if (this.body.check({ kind: "miss", die, total: die, against: 51, success: die > 50 })) return outcomes;
    }
    this.body.note("incorporeal");
    return weapon ? [] : outcomes.filter((outcome) => !isSolid(outcome));
  }
}
