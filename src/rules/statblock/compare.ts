import { checkTotal } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import { addDice, formatDice, resolveDice } from "../dice/formula.ts";
import { SAVES } from "../vocabulary/terms.ts";
import { linesOf, type Use } from "./build/attacks.ts";
import type { StatBlock } from "./stat-block.ts";

/** A figure as the block prints it, if it does, and as the sheet will show it. */
export interface Figure {
  /** The last part of its language key. */
  field: string;
  /** The weapon that it belongs to. */
  of?: string;
  printed: string | undefined;
  derived: string;
}

const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);

function attackFigures(creature: Creature, use: Use): Figure[] {
  const { bonus, dice, flat = 0 } = use.printed;
  const lines = linesOf(creature, use);
  // A pair of claws is printed as one bonus.
  const swings = (totals: number[]) => [...new Set(totals)].map(signed).join("/");
  const [line] = lines;
  const of = use.weapon.name;
  const attack = {
    field: use.routine ? "fullAttack" : "attack",
    of,
    printed: swings(use.routine ? bonus : bonus.slice(0, 1)),
    derived: swings(lines.map((each) => each.attack.total)),
  };
  if (!line || dice === undefined) return [attack];
  const printed = formatDice(addDice(resolveDice(dice), { dice: [], flat }));
  const derived = formatDice(addDice(line.dice, { dice: [], flat: line.damage.total }));
  return [attack, { field: "damage", of, printed, derived }];
}

export function compareFigures(block: StatBlock, creature: Creature, attacks: readonly Use[]): Figure[] {
  const figure = (
    field: string,
    printed: number | undefined,
    derived: number,
    show: (n: number) => string = String,
  ) => ({
    field,
    printed: printed === undefined ? undefined : show(printed),
    derived: show(derived),
  });
  return [
    figure("hp", block.hp, creature.hp.max),
    figure("ac", block.ac.total, creature.ac.total),
    figure("touch", block.ac.touch, creature.ac.touch),
    figure("flatFooted", block.ac.flatFooted, creature.ac.flatFooted),
    figure("initiative", block.initiative, checkTotal(creature, "initiative").total, signed),
    ...SAVES.map((save) => figure(save, block.saves[save], creature.saves[save].total, signed)),
    figure("bab", block.bab, creature.bab, signed),
    figure("grapple", block.grapple, checkTotal(creature, "grapple").total, signed),
    ...attacks.flatMap((use) => attackFigures(creature, use)),
  ];
}

export const differs = ({ printed, derived }: Figure): boolean => printed !== undefined && printed !== derived;
