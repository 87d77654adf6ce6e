import type { Boost, Strike } from "../action/card.ts";
import type { Volley } from "../action/volley.ts";
import type { Money } from "../creature/means.ts";
import type { Effect, Summonable } from "../vocabulary/action.ts";
import type { Preparation } from "../vocabulary/actors.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Ability, Save } from "../vocabulary/terms.ts";

/** Where a combat stands. Turns run from the highest initiative down, and ties by combatant id. */
export interface Position {
  round: number;
  initiative: number;
  combatant: string;
}

/** The present: the world clock in seconds, and each running combat by id. */
export interface Now {
  time: number;
  combats: Readonly<Record<string, Position>>;
}

/** When something was done. */
export interface Stamp {
  time: number;
  /** The combat that its actor was in. */
  combat?: Position & { id: string };
  /** The round of every other combat, whose rounds move the same clock. */
  others?: Record<string, number>;
}

/** What an action cost. */
export interface Spend {
  by: "tokens" | "mana" | "uses";
  /** The class whose mana it was, or the power whose daily uses. */
  from: string;
  amount: number;
  /** Tokens stay Held until the action's effect has ended, or until a rest. */
  hold?: "effect" | "rest";
  /** A use that comes back a week later, not after the next rest. */
  weekly?: boolean;
  /** The spell level that mana paid for, and how much of it metamagic added. */
  level?: number;
  extra?: number;
}

export type Wound = "damage" | "nonlethal" | "levels" | "death" | "stable" | `damage-${Ability}` | `drain-${Ability}`;

/** Something that stays on a creature. */
export interface Lasting {
  /** Left out, it stays until it is ended. */
  seconds?: number;
  /** With their values worked out. A condition is the stat `condition.<name>`. */
  modifiers?: Modifier[];
  temp?: number;
  until?: "used" | "attack";
  /** It does not end with the spell that it came from. */
  stays?: boolean;
  /** What it adds to its holder's hits, or answers a hit with. */
  grants?: Volley[];
  /** It starts when the action that it came from ends. If that began in a combat, it ends with the combat. */
  afterwards?: boolean;
  /** An effect that falls due `times` times, every `every` seconds. A disbeliever meets only a `share` of its damage. */
  later?: { every: number; times: number; effect: Effect; boost?: Boost; save?: Strike["save"]; share?: number };
}

/** The creatures that a casting brought. */
export interface Summoned extends Summonable {
  count: number;
  /** The uuid of the actor that they appear beside, if not the caster. */
  beside?: string;
  /** Their enhancement bonus to Strength and Constitution. */
  augment: number;
  /** Missing if no spell brought them, and so nothing can dispel them. */
  casterLevel?: number;
}

/** What a work of crafting added to its maker's gear, which Undo takes away. */
export interface Made {
  /** The item's id. */
  item: string;
  /** How many were added, and whether that made the item or only added to a pile. */
  quantity?: number;
  isNew?: boolean;
  charges?: number;
  /** For an enhancement: the item as it was. */
  before?: { name: string; enhancement: number; price: number };
  /** The size of the pile that was enhanced, and the bonus that the work left on the item. */
  pile?: number;
  enhancement?: number;
}

/** A d20 roll that an action's target made, or that was made against its defences. */
export interface Check {
  kind: Save | "sr" | "dispel" | "miss" | "stabilise" | "massive";
  die: number;
  total: number;
  against: number;
  success: boolean;
  label?: string;
}

/**
 * One fact in an actor's ledger. An action leaves one entry on its actor, under the action's id, and a receipt on each
 * target. Two clients may write the same receipt, so whatever can differ between them is in a list: lists are replaced
 * whole, where objects would merge.
 */
export interface Entry {
  /** An unlinked figure inherits its base actor's entries, and a copy its original's. They count only for this uuid. */
  holder: string;
  /** Entries are replayed in this order. */
  order: number;
  at: Stamp;
  name: string;
  img: string;
  slug: string;
  /** Empty or missing while it runs; else the id of the action that ended it. */
  ended?: string;
  undone?: boolean;

  spend?: Spend;
  /** What has been paid back, by the round, recovery or rest that did it. */
  repaid?: Record<string, number>;
  /** What this entry's own repayments are marked with, if not its key. */
  mark?: string;
  /** For a recovery, the time that it moves the world clock on to; for a rest, the time that it began at. */
  clock?: number;
  /** Present if the action has a duration. */
  runs?: {
    seconds?: number;
    dismissible: boolean;
    again?: Volley;
    zone?: boolean;
    /** Seconds that it lasts once concentration stops, and whether it can be dismissed then. */
    lingers?: { seconds: number; dismissible: boolean };
  };
  /** When concentration stopped, and the id of the action that stopped it. That is empty once it has been undone. */
  fading?: { by: string; at: Stamp };
  /** What its actor may go on to do, at no cost. */
  sequels?: Volley[];
  /** The key of the action that this one strikes again with or is a sequel of, and which of its strikes it was. */
  follows?: { key: string; index: number };
  /** For a spell, what a counterspell has to match. */
  cast?: { level: number; school: string; cl: number; glow?: "light" | "darkness" };
  /** The key of the counterspell's receipt, or empty once that is undone. Nothing that a countered spell did counts. */
  countered?: string;
  /** On a receipt that a counterspell took back: the marks that restore it, should the counterspell be undone. */
  redo?: [key: string, marks: Marks][];
  /** What it counts as, among the things that can be done only so often in a round. */
  counts?: string[];
  /** The uuids that it waits on, or runs on. */
  targets?: string[];
  summoned?: Summoned;
  /** The GM's client has brought its creatures, so one that is missing has been removed. */
  placed?: boolean;
  /** What left the actor's purse, experience or pack, which Undo gives back. */
  paid?: { gp?: number; coins?: Money; xp?: number; item?: string; field?: "quantity" | "charges"; count?: number };
  made?: Made;
  /** This entry is a night's rest, which ended at its stamp. */
  rest?: boolean;
  /** This entry is the GM's refill of mana, which starts a new day as a rest does. */
  refill?: boolean;
  /** This entry saved a class's spells for the day, in place of the list that Undo brings back. */
  prepared?: { class: string; before?: Preparation };

  /** On a receipt: the action, and whose it was. `linked` receipts end when the action does. A sequel's names its `root`. */
  from?: { id: string; root?: string; actor: string; linked?: boolean; casterLevel?: number; traits?: string[] };
  /** What really changed. Healing is negative. */
  wounds?: { kind: Wound; amount: number }[];
  /** What a grant of temporary hit points or a ward, on the entry with this key, took instead. */
  absorbed?: { key: string; stat: string; amount: number }[];
  lasting?: Lasting[];
  /** The parts of `lasting` that were cured by themselves, by index, each with the id of its cure. */
  lifted?: Record<string, string>;
  checks?: Check[];
  /** Why all or part of it did nothing, as language codes: `immune`, `resisted`, `evaded`… */
  notes?: string[];
  /** On a weapon's receipt: which rolls of the routine dropped the target. */
  felled?: number[];
  /** Those that struck at one of its doubles instead, or were turned aside. */
  diverted?: number[];
  /** This entry stands for all the wounds up to its `order`. */
  totals?: boolean;
}

/** What a later write may change on an entry. */
export type Marks = Pick<
  Entry,
  "ended" | "undone" | "repaid" | "targets" | "placed" | "fading" | "countered" | "lifted" | "redo"
>;

/** What every entry has. */
export type Head = Pick<Entry, "holder" | "order" | "at" | "name" | "img" | "slug">;

export type Ledger = Readonly<Record<string, Entry>>;

/** An entry's lasting effects that are in force now. */
export interface Running {
  key: string;
  entry: Entry;
  modifiers: Modifier[];
  grants?: Volley[];
  /** Temporary hit points that it still gives. */
  temp?: number;
  /** Seconds left, or undefined if it has no set end. */
  left: number | undefined;
}

/** What a ledger comes to at one moment: all that the rest of the rules need from it. */
export interface Standing {
  wounds: Partial<Record<Wound, number>>;
  /** Temporary hit points left. */
  temp: number;
  running: Running[];
  /** Tokens not yet recovered. */
  used: number;
  held: number;
  /** The actor's own actions that hold tokens or are still running, oldest first. */
  holds: { key: string; entry: Entry; chips: number; left: number | undefined; running: boolean }[];
  /** Mana by class and daily uses by power, spent and not yet refilled. */
  mana: Record<string, number>;
  uses: Record<string, number>;
  /** What each of the day's spells cost in mana. */
  casts: Spend[];
}
