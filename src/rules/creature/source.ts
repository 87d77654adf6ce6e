import type { Variables } from "../dice/formula.ts";
import type { Running } from "../ledger/entry.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Power } from "./creature.ts";

/** Whatever a list of modifiers comes from. */
export interface Source {
  id: string;
  name: string;
  /** Sources of one group don't stack with each other. Left out, it stands alone. */
  group?: string;
  modifiers: readonly Modifier[];
  temporary?: boolean;
  /** The ledger key and the traits of a running effect. */
  entry?: string;
  traits?: readonly string[];
  /** Asked for late, since a power's variables depend on modifiers in turn. */
  owner?: () => Owner;
}

/** What `on`, `marked`, `this-weapon`, `choice:` and a formula's variables refer to. */
export interface Owner extends Pick<Power, "id" | "choice" | "toggle"> {
  variables: Variables;
}

export const runningSource = ({ key, entry, modifiers }: Running): Source => ({
  id: key,
  name: entry.name,
  group: entry.slug || key,
  modifiers,
  temporary: true,
  entry: key,
  traits: entry.from?.traits ?? [],
  // It marks the creature that it came from or, where that is its holder, the one that it was aimed at.
  owner: () => ({
    id: key,
    choice: "",
    variables: {},
    toggle: { kind: "foe", amount: 1, max: 1, foe: entry.from?.actor ?? entry.targets?.[0] ?? "" },
  }),
});

/** Each modifier that a user added to the sheet stands alone. */
export const customSources = (modifiers: readonly Modifier[]): Source[] =>
  modifiers.map((modifier, index) => ({ id: `custom-${index}`, name: "TOKENPOOL.Part.Custom", modifiers: [modifier] }));

/** One modifier of the same size on each of several stats. */
export const each = (stats: readonly string[], value: number, rest?: Partial<Modifier>): Modifier[] =>
  stats.map((stat) => ({ stat, value, ...rest }));

export const flags = (...stats: string[]): Modifier[] => stats.map((stat) => ({ stat }));
