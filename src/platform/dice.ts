import type { Roller } from "../rules/action/card.ts";

/** Foundry's dice for one action. The rolls go on its card, where dice modules find them. */
export function diceCup(): { roll: Roller; rolls: Roll[] } {
  const rolls: Roll[] = [];
  const roll: Roller = async (formula) => {
    const rolled = await new Roll(formula).evaluate();
    rolls.push(rolled);
    const dice = rolled.dice.flatMap(({ faces = 0, results }) => results.map(({ result }) => ({ faces, result })));
    return { formula, dice, total: rolled.total };
  };
  return { roll, rolls };
}
