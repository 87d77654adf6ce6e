import * as v from "valibot";
import { formula, integer, modifierSchema, slug, when } from "./basics.ts";
import { SKILLS } from "./skills.ts";
import { CHOICE } from "./tags.ts";
import {
  ABILITIES,
  ACTION_TIMES,
  ALIGNMENTS,
  CONDITIONS,
  DAMAGE_TYPES,
  RULE_SETS,
  SAVES,
  TIME_UNITS,
  TRAITS,
} from "./terms.ts";

const maybe = v.optional;
const yes = maybe(v.boolean());
const unit = maybe(v.picklist(TIME_UNITS));
const traits = maybe(v.array(v.picklist(TRAITS)));
const conditions = maybe(v.array(v.picklist(CONDITIONS)));

/** What every effect may say about whom it reaches, and when. */
const reach = {
  /** `vs:` tags describe the target. */
  when: maybe(when),
  /** The save's outcome that lets it through, where the save's own `result` does not say. */
  on: maybe(v.picklist(["fail", "save", "always"])),
  to: maybe(v.picklist(["target", "caster"])),
  minHd: maybe(formula),
  maxHd: maybe(formula),
  minHp: maybe(formula),
  maxHp: maybe(formula),
  /** Offered `after` that long instead of now, `times` times at that interval, with a new save if it has `on`. */
  later: maybe(
    v.strictObject({
      after: formula,
      unit,
      times: maybe(formula),
      /** It does not start while the same is already going on, as burning doesn't. */
      alone: yes,
    }),
  ),
};

const effect = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.strictObject({ kind: v.literal(kind), ...entries, ...reach });

export const effectSchema = v.variant("kind", [
  effect("damage", {
    amount: formula,
    type: maybe(v.picklist([...DAMAGE_TYPES, CHOICE])),
    /** Half the damage is of this type instead. */
    half: maybe(v.picklist(DAMAGE_TYPES)),
    nonlethal: yes,
    /** Leaves the target at least 1 hit point. */
    spares: yes,
    /** This target takes half of the roll. */
    halved: yes,
    /** Less the target's Armor Class without Dexterity and dodge bonuses. */
    lessArmor: yes,
  }),
  effect("heal", {
    amount: formula,
    positive: yes,
    spares: yes,
    /** That much for each of the target's Hit Dice. */
    perHd: yes,
  }),
  effect("temp", { amount: formula, length: maybe(formula), unit }),
  effect("lasting", {
    modifiers: maybe(v.array(modifierSchema)),
    conditions,
    /** Its own duration, where that is not the action's. */
    length: maybe(formula),
    unit,
    /** Outlasts the action: for its own length, or else until it is removed. */
    stays: yes,
    /** Its length starts where that of the effect before it ends. */
    follows: yes,
    /** Ends with the first roll that uses one of its modifiers, or when its holder attacks. */
    until: maybe(v.picklist(["used", "attack"])),
  }),
  effect("ability", { ability: v.picklist([...ABILITIES, CHOICE]), amount: formula, drain: yes }),
  effect("levels", { amount: formula }),
  effect("restore", {
    what: v.picklist([...ABILITIES, CHOICE, "abilities", "levels"]),
    /** All of it, if left out. */
    amount: maybe(formula),
    drain: yes,
  }),
  effect("remove", {
    conditions,
    traits,
    spells: maybe(v.array(slug)),
    /** If it ends anything, the effects after it do nothing: opposite spells cancel out. */
    instead: yes,
  }),
  effect("kill", {}),
  /** Back to life with `amount` hit points; 0 is one per Hit Die, and left out is all of them. */
  effect("revive", { amount: maybe(formula) }),
  /** `amount` is the bonus on each dispel check. With `traits`, it tries only what has one of them. */
  effect("dispel", {
    amount: formula,
    firstOnly: yes,
    traits,
    /** It needs no check. */
    sure: yes,
  }),
  /** The SRD's turning. Left out, `level` is the user's `turnLevel`, and `way` follows the energy that it channels. */
  effect("turn", { level: maybe(formula), way: maybe(v.picklist(["turn", "rebuke", "destroy"])) }),
]);
export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

export const durationSchema = v.strictObject({
  kind: v.picklist(["instant", "timed", "concentration", "permanent"]),
  /** A timed or concentration effect with no length runs until something ends it. */
  length: maybe(formula),
  unit,
  dismissible: yes,
  /** Rounds that it runs on after its caster stops concentrating. */
  lingers: maybe(formula),
});
export type Duration = v.InferOutput<typeof durationSchema>;

export const saveSchema = v.strictObject({
  type: v.picklist(SAVES),
  result: v.picklist(["negates", "half", "partial", "disbelief", "special"]),
  /** A spell works out its own. */
  dc: maybe(formula),
  harmless: yes,
  /** Works on objects, and so on the undead and constructs. */
  object: yes,
  /** The DC is lower by the target's Hit Dice. */
  lessHd: yes,
  /** An earlier save that negates everything. */
  first: maybe(v.picklist(SAVES)),
});

/** A part of an action that meets a save of its own, as each colour of a prismatic wall does. */
export const partSchema = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1)),
  only: maybe(when),
  save: maybe(saveSchema),
  /** Spell resistance is checked again for it. */
  sr: yes,
  traits,
  effects: v.array(effectSchema),
});

/** One line of a summoning spell's list. */
const summonableSchema = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1)),
  /** The slug of a compendium creature. */
  creature: slug,
  template: maybe(v.picklist(["celestial", "fiendish"])),
  alignment: maybe(v.picklist(ALIGNMENTS)),
  /** The descriptors that summoning it gives the spell. */
  traits,
  /** Items of the creature's that it comes without. */
  without: maybe(v.array(slug)),
  count: maybe(formula),
});
export type Summonable = v.InferOutput<typeof summonableSchema>;

/** A spell, a turning, a domain power and a dragon's breath are all one of these. */
const action = v.strictObject({
  /** Tells apart the actions of an entry that has several. */
  name: maybe(v.string()),
  rules: maybe(v.picklist(RULE_SETS)),
  time: maybe(v.picklist(ACTION_TIMES)),
  timeCount: maybe(integer(1)),
  cost: maybe(
    v.strictObject({
      /** `turns` are tokens under Token Pool, and turn attempts under Mana. */
      by: v.picklist(["tokens", "turns", "uses", "item"]),
      amount: maybe(integer(1)),
      /** The user picks how many, from `amount` up. Formulas read it as `@spent`. */
      variable: yes,
      untilRest: yes,
      /** The slug of the power whose `uses` it takes, if not its own. */
      shares: maybe(slug),
    }),
  ),
  /**
   * Offered on another roll, whose tags must fit `when`, instead of standing alone. `hit` needs no asking, nor does
   * `struck`, which answers a hit on its holder. A `sequel` is offered free once its entry has been used.
   */
  rides: maybe(v.picklist(["attack", "check", "spell", "spell-like", "reroll", "hit", "struck", "sequel"])),
  /** The name of the action that it comes with, if not all of its entry's. */
  of: maybe(v.string()),
  /** Once in a round of combat. */
  perRound: yes,
  when: maybe(when),
  range: maybe(v.picklist(["personal", "touch", "close", "medium", "long", "feet", "unlimited", "special"])),
  feet: maybe(formula),
  area: maybe(
    v.strictObject({
      shape: v.picklist(["burst", "cone", "line"]),
      /** Radius or length, in feet. */
      size: formula,
      /** A burst around its caster, who is left out unless it helps. */
      centred: yes,
    }),
  ),
  /** The most creatures that may be picked; 1 if left out, unless there is an area. 99 is any number. */
  targets: maybe(formula),
  /** Targets after the first take half damage. */
  forks: yes,
  /** Replace the spell's own, for this action. `@amount` is the `count`. */
  materialCost: maybe(formula),
  xpCost: maybe(formula),
  /** A number that the user gives, such as the Hit Dice to animate. Formulas read it as `@amount`. */
  count: maybe(v.strictObject({ name: v.string(), max: formula })),
  /** Who can be affected at all. */
  only: maybe(when),
  /** Hit Dice affected in all, weakest creatures first. */
  hdBudget: maybe(formula),
  /** Current hit points affected in all, nearest creatures first. */
  hpBudget: maybe(formula),
  /** A skill or `grapple` that its user rolls. Formulas read the result as `@check`. */
  check: maybe(v.picklist(["grapple", ...Object.keys(SKILLS)])),
  /** `mixed` helps allies and harms foes. Left out, it affects nobody in particular. */
  intent: maybe(v.picklist(["help", "harm", "mixed"])),
  attack: maybe(v.picklist(["melee-touch", "ranged-touch", "melee", "ranged"])),
  /** Replaces base attack + ability modifier, for a weapon of force that has its own. */
  attackBonus: maybe(formula),
  /** Missiles or rays, dealt out among the targets and each rolled apart. */
  shots: maybe(formula),
  save: maybe(saveSchema),
  sr: yes,
  traits,
  duration: maybe(durationSchema),
  /** What its user is left with once it ends, for the rest of the encounter. A value of 0 leaves a modifier out. */
  afterwards: maybe(v.strictObject({ modifiers: v.array(modifierSchema) })),
  /** It fills a place, and so runs its course whatever becomes of those in it. */
  zone: yes,
  /** While it runs, the caster can deal its effects again at no cost. */
  again: yes,
  /** Its `again` is not limited to once a round. */
  anyTime: yes,
  /** How often it can strike in all, or a sequel be used. The last time ends it. */
  times: maybe(formula),
  /** The user names up to `most` spells of up to `level`, which `power:$choice` then stands for. */
  spells: maybe(v.strictObject({ most: formula, level: integer(0, 9) })),
  /** The spells that it counters, besides itself. */
  counters: maybe(v.array(slug)),
  /** With a target, it is cast against the spell that the target has just cast. */
  counterspell: yes,
  /** It can copy a wizard's spell of up to `level` that has one of `traits`. Each per cent is what reaches a disbeliever. */
  mimics: maybe(
    v.strictObject({
      level: integer(0, 9),
      traits: v.array(v.picklist(TRAITS)),
      damage: integer(0, 100),
      /** The chance of each other effect of a spell that deals damage, and of one that deals none. */
      sideEffects: integer(0, 100),
      otherEffects: integer(0, 100),
      /** The spell that it is copying. */
      spell: maybe(slug),
    }),
  ),
  choice: maybe(v.strictObject({ id: slug, options: v.pipe(v.array(slug), v.minLength(2)) })),
  /** Brings one kind of creature for its duration: from its own list, or `count` of one from another spell's. */
  summon: maybe(
    v.strictObject({
      creatures: v.array(summonableSchema),
      also: maybe(v.array(v.strictObject({ spell: slug, count: formula }))),
    }),
  ),
  effects: maybe(v.array(effectSchema)),
  parts: maybe(v.array(partSchema)),
  /** Each target meets one of the parts at random. With `one-or-two`, the die has one more face, which gives two. */
  random: maybe(v.picklist(["one", "one-or-two"])),
  /** Something beyond the effects is left for the GM to rule on. */
  partial: yes,
});

type Unnamed = typeof action;
/** With a name, declarations refer to this type and don't spell it out in each item that has actions. */
export interface ActionSchema extends Unnamed {}
export const actionSchema: ActionSchema = action;
export type Action = v.InferOutput<ActionSchema>;
