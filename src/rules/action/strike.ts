import { evaluate } from "../dice/formula.ts";
import type { Action, Effect } from "../vocabulary/action.ts";
import type { Roller, Strike } from "./card.ts";
import { rollDie, rollOutcomes } from "./outcomes.ts";
import type { Volley } from "./volley.ts";

const stays = (effect: Effect) => effect.kind === "lasting" || effect.kind === "temp";

/** A spell with a duration shows on its targets even where the GM resolves what it does. */
function effectsOf({ effects = [], duration, again }: Action): Effect[] {
  const marks = duration && duration.kind !== "instant" && !again && !effects.some(stays);
  return marks ? [...effects, { kind: "lasting" }] : effects;
}

function shadowOf({ action: { mimics }, variables }: Volley, effects: readonly Effect[]): Strike["shadow"] {
  if (!mimics?.spell) return undefined;
  const wounds = effects.some(({ kind }) => kind === "damage");
  return { dc: variables.dc ?? 10, damage: mimics.damage, effects: wounds ? mimics.sideEffects : mimics.otherEffects };
}

/** As an action's `targets`, this many stands for any number. */
const ANY_NUMBER = 99;

/** Whether it fills an area, picks a set number of creatures, or picks out just one. */
function shapeOf({ action, spell, variables }: Volley): Pick<Strike, "spread" | "counted" | "aimed"> {
  const { area, rides, again, intent, targets, shots } = action;
  if (area) return { spread: true };
  if (!spell || intent !== "harm") return {};
  // What goes on striking any number is a wall or a patch of ground.
  if (evaluate(targets ?? 1, variables) >= ANY_NUMBER) return again || rides ? { spread: true } : {};
  if (rides) return {};
  return { counted: true, ...((targets === undefined || shots !== undefined) && { aimed: true }) };
}

/** Rolls an action's own effects. `seconds` is its duration. */
export async function rollStrike(volley: Volley, seconds: number | undefined, roll: Roller): Promise<Strike> {
  const { action, variables, boost, traits, dc, penetration, spell, grants } = volley;
  const save = action.save && { ...action.save, dc: dc ?? 10 };
  const outcomes = await rollOutcomes(effectsOf(action), seconds, { roll, variables, boost });
  const holder = outcomes.find(({ effect }) => effect.kind === "lasting");
  if (holder && grants?.length) holder.grants = grants;
  const leftToParts = outcomes.length === 0 && action.parts?.every(({ sr }) => sr);
  return {
    outcomes,
    traits,
    only: action.only,
    save,
    penetration: leftToParts ? undefined : penetration,
    boost,
    spell,
    shadow: shadowOf(volley, action.effects ?? []),
    ...shapeOf(volley),
  };
}

/** Rolls the parts that have saves of their own. Those of an attack need it to hit. */
export async function rollParts(volley: Volley, seconds: number | undefined, roll: Roller): Promise<Strike[]> {
  const { action, variables, boost, penetration, spell } = volley;
  // An illusory double is picked once, by the action itself.
  const shape = { ...shapeOf(volley), aimed: undefined };
  const strikes: Strike[] = [];
  for (const { name, save, sr, only = [], traits = [], effects } of action.parts ?? []) {
    strikes.push({
      label: name,
      outcomes: await rollOutcomes(effects, seconds, { roll, variables, boost }),
      traits: [...volley.traits, ...traits],
      only: [...(action.only ?? []), ...only],
      save: save && { ...save, dc: evaluate(save.dc ?? volley.dc ?? 10, variables) },
      penetration,
      boost,
      spell,
      shadow: shadowOf(volley, effects),
      anew: sr,
      rider: action.attack && true,
      ...shape,
    });
  }
  return strikes;
}

/** The parts that one target meets. */
export async function drawParts({ random }: Action, parts: readonly Strike[], roll: Roller): Promise<Strike[]> {
  if (!random || parts.length === 0) return [...parts];
  const die = await rollDie(roll, parts.length + (random === "one" ? 0 : 1));
  const faces = die > parts.length ? [await rollDie(roll, parts.length), await rollDie(roll, parts.length)] : [die];
  return faces.flatMap((face) => parts[face - 1] ?? []);
}
