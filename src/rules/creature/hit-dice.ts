import type { ItemData } from "../vocabulary/items.ts";
import type { RuleSet, Save } from "../vocabulary/terms.ts";
import { classesOf, isNpc, type Stored } from "./body.ts";
import type { Line } from "./creature.ts";
import { builtIn, line, sum } from "./stacking.ts";

/** The levels of one class, or a creature's own Hit Dice. */
export interface HitDice extends Record<Save, "poor" | "good"> {
  id: string;
  label: string;
  count: number;
  die: number;
  bab: "poor" | "average" | "good";
  rolls: readonly number[];
}

export const hitDieOf = ({ system }: ItemData<"class">, rules: RuleSet): number =>
  (rules === "tokens" && system.tokenHitDie) || system.hitDie;

/** In the order gained, as far as that is known: its own dice, then its first class. */
export function hitDiceOf(creature: Stored, rules: RuleSet): HitDice[] {
  const { stored } = creature;
  const own = isNpc(stored) ? [{ ...stored.hitDice, id: "hd", label: "TOKENPOOL.Part.HitDice", rolls: [] }] : [];
  const classes = classesOf(creature)
    .toSorted((a, b) => Number(b.system.first) - Number(a.system.first))
    .map((item) => {
      const { levels: count, bab, fort, ref, will, rolls } = item.system;
      return { id: item.id, label: item.name, count, die: hitDieOf(item, rules), bab, fort, ref, will, rolls };
    });
  return [...own, ...classes].filter(({ count }) => count > 0);
}

const ATTACK_PER_DIE = { poor: 1 / 2, average: 3 / 4, good: 1 };

export const baseAttack = (dice: readonly HitDice[]): number =>
  sum(dice.map(({ count, bab }) => Math.floor(count * ATTACK_PER_DIE[bab])));

export const baseSaveLines = (dice: readonly HitDice[], save: Save): Line[] =>
  dice.map(({ id, label, count, [save]: pace }) =>
    line(id, label, Math.floor(pace === "good" ? 2 + count / 2 : count / 3)),
  );

/** What each die shows. A character's first is full and the averages round down; an NPC's keep their halves. */
function faces({ count, die, rolls }: HitDice, character: boolean, first: boolean): number[] {
  const average = character ? Math.floor((die + 1) / 2) : (die + 1) / 2;
  return Array.from({ length: count }, (_, i) =>
    character && first && i === 0 ? die : Math.min(die, rolls[i] || average),
  );
}

/** Hit points from dice and Constitution, at least 1 for each die. */
export function hitPointLines(dice: readonly HitDice[], character: boolean, con: number): Line[] {
  const lines: Line[] = [];
  const all: number[] = [];
  for (const [index, group] of dice.entries()) {
    // Rounding the running total carries an odd half over to the next class.
    const before = Math.floor(sum(all));
    all.push(...faces(group, character, index === 0));
    lines.push(line(group.id, group.label, Math.floor(sum(all)) - before));
  }
  const total = Math.floor(sum(all.map((face) => Math.max(1, face + con))));
  const shortfall = total - Math.floor(sum(all)) - con * all.length;
  return [...lines, line("con", "TOKENPOOL.Ability.con", con * all.length), ...builtIn("Minimum", shortfall)];
}
