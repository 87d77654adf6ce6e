import type { Creature, Situation, Total } from "../creature/creature.ts";
import { armorClass, missChance } from "../creature/defence.ts";
import type { AttackRoll, Roller } from "./card.ts";
import { rollDie } from "./outcomes.ts";

/** Someone that an action is aimed at. */
export interface Target {
  creature: Creature;
  img: string;
  /** The name that the table knows it by: its figure's. */
  name: string;
  side: "self" | "ally" | "foe";
  feet?: number;
  hidden?: boolean;
  /** Behind a wall. */
  blocked?: boolean;
}

export const facing = (target: Target | undefined): Situation =>
  target ? { other: target.creature, side: target.side, distance: target.feet } : {};

export interface Swing {
  attacker: Creature;
  target: Target | undefined;
  attack: Total;
  against: "normal" | "touch" | "incorporeal-touch";
  tags: readonly string[];
  threat: number;
  confirm: number;
}

export const rollD20 = async (roll: Roller, bonus: number): Promise<{ die: number; total: number }> => {
  const { total } = await roll(bonus === 0 ? "1d20" : `1d20 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  return { die: total - bonus, total };
};

/** A d20 roll with the parts of its bonus, as a card shows it. `die` is its face if it is not rolled. */
export const rollTotal = async (
  roll: Roller,
  { total, parts }: Total,
  die?: number,
): Promise<Total & { die: number }> => ({
  ...(die === undefined ? await rollD20(roll, total) : { die, total: die + total }),
  parts: parts.filter(({ state }) => state !== "optional"),
});

/** On attacks and saves a natural 20 always succeeds, and a natural 1 never does. */
export const beats = ({ die, total }: { die: number; total: number }, against: number): boolean =>
  die === 20 || (die !== 1 && total >= against);

async function isConcealed({ attacker, target, tags }: Swing, roll: Roller): Promise<boolean> {
  const chance =
    target && !tags.includes("ignoreConcealment")
      ? missChance(attacker, target.creature, { tags, ...facing(target) })
      : 0;
  if (chance <= 0 || (await rollDie(roll, 100)) > chance) return false;
  return !(tags.includes("melee") && attacker.has("blindFight")) || (await rollDie(roll, 100)) <= chance;
}

/** Rolls to hit, for concealment, and to confirm a threat. With no target a threat's second roll is only shown. */
export async function rollToHit(swing: Swing, roll: Roller): Promise<AttackRoll> {
  const { attacker, target, attack, against, tags } = swing;
  const result: AttackRoll = await rollTotal(roll, attack);
  const ac =
    target &&
    armorClass(target.creature, against, { tags, other: attacker, side: target.side, distance: target.feet }).total;
  if (ac !== undefined) {
    result.concealed = beats(result, ac) && (await isConcealed(swing, roll));
    result.hit = beats(result, ac) && !result.concealed;
  }
  if (result.hit === false || result.die < swing.threat) return result;
  result.confirm = await rollD20(roll, attack.total + swing.confirm);
  result.critical = ac !== undefined && beats(result.confirm, ac);
  return result;
}
