import type { Dice, Die } from "../dice/formula.ts";

type Shape = [count: number, faces: number];

/** A single point of damage is a die of one face here. */
// prettier-ignore
const LARGER: Readonly<Record<string, Shape>> = {
  "1d1": [1, 2], "1d2": [1, 3], "1d3": [1, 4], "1d4": [1, 6], "1d6": [1, 8], "1d8": [2, 6], "1d10": [2, 8],
  "1d12": [3, 6], "2d4": [2, 6], "2d10": [4, 8],
};

// prettier-ignore
const SMALLER: Readonly<Record<string, Shape>> = {
  "1d2": [1, 1], "1d3": [1, 2], "1d4": [1, 3], "1d6": [1, 4], "1d8": [1, 6], "1d10": [1, 8], "1d12": [1, 10],
  "2d4": [1, 6], "2d6": [1, 10], "2d8": [2, 6], "2d10": [2, 8],
};

/** An unarmed strike grows by training in smaller steps than by size. */
// prettier-ignore
const TRAINED: Readonly<Record<string, Shape>> = {
  ...LARGER, "1d8": [1, 10], "1d10": [2, 6], "2d6": [2, 8], "2d8": [2, 10],
};

/** Past the tables, the number of dice runs 2, 3, 4, 6, 8, 12… */
function nextCount(count: number, up: boolean): number {
  const doubled = Number.isInteger(Math.log2(count));
  return Math.max(1, Math.round(count * (up ? (doubled ? 3 / 2 : 4 / 3) : doubled ? 3 / 4 : 2 / 3)));
}

function step(damage: Dice, steps: number, table: Readonly<Record<string, Shape>>): Dice {
  const point = damage.dice.length === 0 && damage.flat === 1;
  const [first, ...rest]: Die[] = point ? [{ count: 1, faces: 1, times: 1 }] : damage.dice;
  if (!first || steps === 0) return damage;
  let { count, faces } = first;
  for (let left = Math.abs(steps); left > 0; left--) {
    [count, faces] = table[`${count}d${faces}`] ?? [nextCount(count, steps > 0), faces];
  }
  const flat = point ? 0 : damage.flat;
  return faces === 1 ? { dice: rest, flat: flat + count } : { dice: [{ ...first, count, faces }, ...rest], flat };
}

/** A weapon's dice at so many sizes larger, or smaller if negative. */
export const resizeDice = (damage: Dice, steps: number): Dice => step(damage, steps, steps > 0 ? LARGER : SMALLER);

export const trainDice = (damage: Dice, steps: number): Dice => step(damage, steps, steps > 0 ? TRAINED : SMALLER);
