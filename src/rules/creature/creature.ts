import type { Dice, Variables } from "../dice/formula.ts";
import type { Standing } from "../ledger/entry.ts";
import type { Settings } from "../settings.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Grant, ItemData, ItemType } from "../vocabulary/items.ts";
import type { Stat, StatFamily } from "../vocabulary/stats.ts";
import type { Ability, BonusType, Condition, RuleSet, Save, Size } from "../vocabulary/terms.ts";

/** All that a creature is derived from. */
export interface CreatureInput {
  uuid: string;
  name: string;
  stored: ActorSystem;
  items: readonly ItemData[];
  standing: Standing;
  settings: Settings;
  /** In a combat, and has not yet had a turn. */
  surprised?: boolean;
}

/** What is left of the uses of a day, or of a week. */
export interface Uses {
  value: number;
  max: number;
  weekly?: boolean;
}

/** Anything that gives modifiers or actions: an item, a feature of a class or race, or a built-in tactic. */
export interface Power {
  /** The item's id, or `<item id>-<slug>` for a feature. */
  id: string;
  slug: string;
  /** For a tactic, a language key. */
  name: string;
  img: string;
  type: ItemType | "feature" | "tactic";
  modifiers: readonly Modifier[];
  actions: readonly Action[];
  grants: readonly Grant[];
  /** What `$choice` stands for. */
  choice: string;
  /** The creature's variables, with this power's `classLevel` and `amount`. */
  variables: Variables;
  uses?: Uses;
  toggle?: { kind: "switch" | "amount" | "foe"; amount: number; max: number; foe: string };
}

/** What is going on, which decides the conditional modifiers. What it leaves out is unknown. */
export interface Situation {
  /** Tags that hold: `melee`, `weapon:rapier`, `effect:fire`, `skill:hide`, `power:turn-undead`… */
  tags?: readonly string[];
  /** True for a bare save from the sheet, where nobody knows what it is against: `effect:` tags become tick boxes. */
  unknownEffect?: boolean;
  other?: Creature;
  side?: "self" | "ally" | "foe";
  /** Feet to the other creature. */
  distance?: number;
  /** The id of the weapon item in use. */
  weapon?: string;
  /** Ids of the optional parts that the user ticked. */
  ticked?: readonly string[];
  /** For this roll only, with values worked out: a situational bonus, a domain's. */
  extra?: readonly Modifier[];
  /** The keys of the running effects that an earlier roll of the same action has used up. */
  spent?: readonly string[];
}

/** One line of a total. */
export interface Part {
  id: string;
  /** A name as the user wrote it, or a language key, which starts with `TOKENPOOL.`. */
  label: string;
  value: number;
  type: BonusType;
  /** `beaten` lost at stacking; `optional` counts only if ticked. */
  state: "counted" | "beaten" | "optional";
  /** For an optional part, what it depends on. */
  when?: readonly string[];
  note?: string;
  /** The ledger key of the running effect that it comes from. */
  entry?: string;
}

/** A part before stacking. Of the instances in one group, such as two castings of a spell, only one counts. */
export interface Line {
  part: Part;
  group: string;
  instance: string;
  /** From a running effect, a buff or a condition. */
  temporary?: boolean;
  force?: boolean;
  /** For extra damage, whose part has only the average. */
  dice?: Dice;
}

export interface Total {
  total: number;
  parts: Part[];
}

export interface Caster {
  /** The class's slug. */
  slug: string;
  item: ItemData<"class">;
  /** The row of the class's tables: its levels plus `castsAs`. */
  row: number;
  /** Caster level before bonuses and negative levels. */
  level: number;
  ability: Ability;
}

export type Health = "well" | "staggered" | "knocked-out" | "disabled" | "dying" | "stable" | "dead";

/** A creature as it stands now. Totals that only a sheet or a roll needs are worked out on demand. */
export interface Creature extends Readonly<CreatureInput> {
  readonly rules: RuleSet;
  /** Hit Dice and class levels in all. */
  readonly level: number;
  readonly size: Size;
  /** Its size before any spell changed it. */
  readonly naturalSize: Size;
  readonly bab: number;
  /** `total` is null for no score. `lasting` is the score without running effects, damage or conditions. */
  readonly abilities: Record<Ability, { total: number | null; mod: number; lasting: number | null; parts: Part[] }>;
  readonly hp: { value: number; max: number; temp: number; nonlethal: number; parts: Part[] };
  readonly health: Health;
  readonly negativeLevels: number;
  /** Given, implied by others, and following from hit points. */
  readonly conditions: ReadonlySet<Condition>;
  /** The words that `self:` and `vs:` match: type, subtypes, size, alignment, conditions, `living`, `armored`… */
  readonly tags: ReadonlySet<string>;
  readonly ac: { total: number; touch: number; flatFooted: number };
  readonly saves: Record<Save, Total>;
  readonly casters: readonly Caster[];
  /** The caster whose level sets the token pool: the sorcerer, or else the highest. */
  readonly caster: Caster | undefined;
  readonly pool: { max: number; free: number; used: number; held: number; rate: number; parts: Part[] };
  readonly powers: readonly Power[];
  /** `cl` is the caster level before bonuses and negative levels. */
  readonly variables: Variables;

  /** The modifiers on these stats that may apply, for a total that has parts of its own to stack with them. */
  lines(stats: Stat | readonly Stat[], situation?: Situation): Line[];
  /** The modifiers on these stats, stacked together. For the best-one-counts stats, the best. */
  stat(stats: Stat | readonly Stat[], situation?: Situation): Total;
  /** Whether any modifier grants this flag. */
  has: (stat: Stat, situation?: Situation) => boolean;
  /** The subjects that it has modifiers for in a family: `["fire", "cold"]` for `resist`. */
  subjects(family: StatFamily): string[];
  /** Whether a `when` holds for it; undefined if that can't be known. `on` and `marked` ask about `power`. */
  fits(when: readonly string[] | undefined, situation?: Situation, power?: Power): boolean | undefined;
}

/** The part of a creature that answers questions about its modifiers. */
export type Modifiers = Pick<Creature, "lines" | "stat" | "has" | "subjects" | "fits">;
