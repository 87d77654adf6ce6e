import type { Creature, Situation } from "../creature/creature.ts";
import { evaluate, type Variables } from "../dice/formula.ts";
import type { Head } from "../ledger/entry.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Roller, Strike } from "./card.ts";
import { rollSeconds } from "./outcomes.ts";
import { ridersFor } from "./riders.ts";
import { drawParts, rollParts, rollStrike } from "./strike.ts";
import type { Usable } from "./usable.ts";
import type { Volley } from "./volley.ts";

/** Something that a hit sets off, each with its own save: poison, a stunning fist, a fire shield. */
export interface Trigger extends Pick<Head, "name" | "img" | "slug"> {
  volley: Volley;
}

export function powerTrigger({ name, img, slug, power }: Usable, action: Action, known: Variables): Trigger {
  const variables = { ...power?.variables, spent: 0, ...known };
  const dc = evaluate(action.save?.dc ?? 10, variables);
  return { name, img, slug, volley: { action, variables, traits: action.traits ?? [], dc, boost: {} } };
}

/** Those of a creature's powers, and of the spells on it. Of two castings of a spell, the later counts. `damage` is the hit's. */
export function triggersOn(creature: Creature, rides: "hit" | "struck", situation: Situation, damage = 0): Trigger[] {
  const spells = new Map(
    creature.standing.running.filter(({ grants }) => grants?.length).map((running) => [running.entry.slug, running]),
  );
  return [
    ...ridersFor(creature, rides, situation).map(({ usable, action }) => powerTrigger(usable, action, { damage })),
    ...[...spells.values()].flatMap(({ entry: { name, img, slug }, grants = [] }) =>
      grants
        .filter(({ action }) => action.rides === rides && creature.fits(action.when, situation) !== false)
        .map((volley) => ({ name, img, slug, volley })),
    ),
  ];
}

export async function rollTrigger({ name, volley }: Trigger, roll: Roller): Promise<Strike[]> {
  const { action, variables } = volley;
  const seconds = await rollSeconds(action.duration ?? {}, { roll, variables });
  const strike = { ...(await rollStrike(volley, seconds, roll)), label: action.name ?? name };
  return [strike, ...(await drawParts(action, await rollParts(volley, seconds, roll), roll))];
}
