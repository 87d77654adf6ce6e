import type { SpellLookup } from "../action/usable.ts";
import type { Action, Summonable } from "../vocabulary/action.ts";
import { slugOf } from "../vocabulary/typed.ts";

/** The creature that a choice names, or else the first on the list. */
export function summonable({ summon }: Action, choice?: string): Summonable | undefined {
  return summon?.creatures.find(({ name }) => slugOf(name) === choice) ?? summon?.creatures[0];
}

/** The spells whose lists an action also offers. */
export const borrowedLists = ({ summon }: Action): string[] => summon?.also?.map(({ spell }) => spell) ?? [];

/** A summoning action with the lists that it borrows added to its own, and all of them offered as its choice. */
export function withLists(action: Action, lookup: SpellLookup): Action {
  if (!action.summon) return action;
  const borrowed = (action.summon.also ?? []).flatMap(({ spell, count }) =>
    (lookup(spell)?.system.actions ?? [])
      .flatMap(({ summon }) => summon?.creatures ?? [])
      .map((kind) => ({ ...kind, count })),
  );
  const creatures = [...action.summon.creatures, ...borrowed];
  const options = creatures.map(({ name }) => slugOf(name));
  return { ...action, summon: { creatures }, ...(options.length > 1 && { choice: { id: "creature", options } }) };
}
