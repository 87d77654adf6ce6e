import type { Part } from "../creature/creature.ts";
import type { Head } from "../ledger/entry.ts";
import { FORMAT } from "../vocabulary/basics.ts";
import type { Effect } from "../vocabulary/action.ts";
import type { ActionTime, DamageType, Save } from "../vocabulary/terms.ts";

import type { PlanOptions } from "./plan.ts";
import type { Volley } from "./volley.ts";

/** What Empower and Maximize, or a feat's points on each die, do to a roll. */
export interface Boost {
  empower?: boolean;
  maximize?: boolean;
  perDie?: number;
}

/** A roll as a card shows it. */
export interface Rolled {
  formula: string;
  dice: { faces: number; result: number }[];
  total: number;
}

/** Rolls a formula of plain numbers and dice, such as `5d6 + 3`. The rules have no dice of their own. */
export type Roller = (formula: string) => Promise<Rolled>;

/** An effect with its choices made, its numbers worked out and its dice rolled, but not yet met by any defence. */
export interface Outcome {
  /** Its formulas are numbers by now, but for the amount of one that comes `later`. */
  effect: Effect;
  amount?: number;
  roll?: Rolled;
  /** How long a lasting effect or temporary hit points stay. */
  seconds?: number;
  /** For a weapon's damage, all its types. */
  types?: DamageType[];
  /** The part of a weapon's damage that comes from a critical or a sneak attack. */
  precise?: number;
  label?: string;
  /** For a lasting effect: what it adds to its holder's hits, or answers a hit with. */
  grants?: Volley[];
}

export interface AttackRoll {
  die: number;
  total: number;
  parts: Part[];
  /** Unknown without a target. */
  hit?: boolean;
  /** It hit the Armor Class, but concealment made it miss. */
  concealed?: boolean;
  confirm?: { die: number; total: number };
  critical?: boolean;
  /** Which roll of a weapon's routine it is. */
  line?: number;
}

/** One blow, ray or blast: what meets a target's spell resistance, save and defences as a whole. */
export interface Strike {
  label?: string;
  attack?: AttackRoll;
  outcomes: Outcome[];
  traits: string[];
  /** Whom it can affect at all. */
  only?: string[];
  save?: {
    type: Save;
    result: string;
    dc: number;
    harmless?: boolean;
    object?: boolean;
    lessHd?: boolean;
    first?: Save;
  };
  /** The bonus on the check against spell resistance, if that applies. */
  penetration?: number;
  /** For a weapon: what it counts as against damage reduction. */
  weapon?: string[];
  /** It is shot or thrown, and so can be deflected. */
  missile?: boolean;
  /** It rides on the blow before it, and needs that blow to have hurt. */
  rider?: boolean;
  /** It answers a hit that its target made: on whom, and with which roll of its routine. */
  answer?: { uuid: string; line: number };
  /** It picks out one creature, and so may pick an illusory double. */
  aimed?: boolean;
  /** It is for a set number of creatures, which a swarm is not. */
  counted?: boolean;
  /** It fills an area. */
  spread?: boolean;
  /** Spell resistance is checked for it, whatever an earlier check came to. */
  anew?: boolean;
  spell?: { slug: string; level: number; cl?: number };
  /** A Will save against `dc` sees through it, and leaves these per cents of its damage and of its other effects. */
  shadow?: { dc: number; damage: number; effects: number };
  /** The key, in its target's ledger, of the spell that it counters. */
  counters?: string;
  boost?: Boost;
}

export interface Row {
  /** The target actor's uuid. */
  uuid: string;
  name: string;
  img: string;
  side: "self" | "ally" | "foe";
  /** Help is applied at once; harm waits for the GM or the target's owner. */
  harm: boolean;
  /** How far it was from the one who acted. */
  feet?: number;
  /** Only the GM and the target's owners may see this row. */
  secret?: boolean;
  /** Why it starts unticked or waits for the GM. */
  doubt?: "wall" | "range" | "hit-dice" | "hit-points" | "count" | "no-target";
  /** It has illusory doubles, one of which a miss may still destroy. */
  decoys?: boolean;
  /** Whose answer to a hit it is, and with what. */
  cause?: { uuid: string } & Pick<Head, "name" | "img" | "slug">;
  /** It waits for the row with this uuid, and counts only if that target was hurt. */
  after?: string;
  /** The GM's corrections. */
  skip?: boolean;
  halve?: boolean;
  /** Its own attack rolls or missiles. Without them it takes the card's. */
  strikes?: Strike[];
}

/** What a chat card stores. All that can change afterwards is read from the ledgers. */
export interface Card {
  format: number;
  kind: "action" | "attack" | "check" | "note" | "rest" | "request";
  /** The key of the action's entry in its actor's ledger. */
  id: string;
  order: number;
  actor: string;
  /** Further actors with an entry under the same key: a party at rest. */
  party?: string[];
  /** False if the action changed nothing on its actor, and so left no entry. */
  entry: boolean;
  /** A name, or a language key. */
  name: string;
  img: string;
  slug: string;
  time?: { unit: ActionTime; count: number };
  /** Short facts, each a key under `TOKENPOOL.Fact` with its numbers. */
  facts: { key: string; data?: Record<string, string | number> }[];
  /** What describes it: the id of one of its actor's items or powers, or a slug. */
  item?: string;
  check?: { key: string; die: number; total: number; parts: Part[] };
  strikes: Strike[];
  rows: Row[];
  /** Present if its receipts hold on for the action's duration, and end with it. */
  runs?: { seconds?: number };
  casterLevel?: number;
  intent?: "help" | "harm" | "mixed";
  /** What is left for the GM to rule on. */
  manual?: "all" | "part";
  /** What was used and with which options, from which the GM's client can plan it again. */
  asked?: PlanOptions & { id: string };
  /** For a sequel, the id of the action that it follows. */
  root?: string;
  /** How an attack was made, so that one of its rolls can be made again. */
  swing?: {
    weapon: string;
    opportunity?: boolean;
    full?: boolean;
    thrown?: boolean;
    bonus?: number;
    ticked?: readonly string[];
    riders?: Readonly<Record<string, number>>;
  };
}

export function cardFor(
  { holder, order, name, img, slug }: Head,
  data: Pick<Card, "kind" | "id"> & Partial<Card>,
): Card {
  return {
    format: FORMAT,
    actor: holder,
    order,
    name,
    img,
    slug,
    entry: true,
    facts: [],
    strikes: [],
    rows: [],
    ...data,
  };
}
