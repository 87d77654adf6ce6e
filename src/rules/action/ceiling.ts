import { resolveDice } from "../dice/formula.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Outcome, Roller, Strike } from "./card.ts";

/** The most that an action could do is found by rolling it with these dice, and a card can be held against that. */
export const loadedDice: Roller = (formula) => {
  const { dice, flat } = resolveDice(formula);
  return Promise.resolve({
    formula,
    dice: [],
    total: dice.reduce((sum, die) => sum + die.count * die.faces * die.times, flat),
  });
};

const atMost = (value: unknown, most: unknown) => value === most || Math.abs(Number(value)) <= Math.abs(Number(most));

const isWeaker = (modifier: Modifier, most: Modifier) =>
  modifier.stat === most.stat && modifier.type === most.type && atMost(modifier.value, most.value);

/** An effect but for its rolled numbers. */
const kindOf = ({ effect, grants }: Outcome) =>
  JSON.stringify({
    ...effect,
    grants: grants?.map(({ action, dc, boost, variables }) => [action, dc, boost, variables.cl]),
    amount: 0,
    modifiers: 0,
    maxHp: 0,
    later: !effect.later,
    on: 0,
    to: 0,
    when: 0,
    maxHd: 0,
  });

const modifiersOf = ({ effect }: Outcome) => (effect.kind === "lasting" ? (effect.modifiers ?? []) : []);

function isLess(outcome: Outcome, most: Outcome): boolean {
  return (
    kindOf(outcome) === kindOf(most) &&
    atMost(outcome.amount, most.amount) &&
    (most.seconds === undefined || atMost(outcome.seconds, most.seconds)) &&
    modifiersOf(outcome).length <= modifiersOf(most).length &&
    modifiersOf(outcome).every((modifier) => modifiersOf(most).some((other) => isWeaker(modifier, other)))
  );
}

/** Whether these strikes do nothing that those of the ceiling don't, and no more of it. */
export const isUnder = (strikes: readonly Strike[], ceiling: readonly Strike[]): boolean =>
  strikes.length <= ceiling.length &&
  strikes.every((strike) =>
    ceiling.some(
      (most) =>
        !strike.counters &&
        strike.outcomes.length <= most.outcomes.length &&
        atMost(strike.save?.dc, most.save?.dc) &&
        strike.outcomes.every((outcome) => most.outcomes.some((other) => isLess(outcome, other))),
    ),
  );
