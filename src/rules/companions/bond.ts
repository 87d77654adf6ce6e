import { isNpc, type Stored } from "../creature/body.ts";
import { baseAttack, baseSaveLines, type HitDice } from "../creature/hit-dice.ts";
import type { Source } from "../creature/source.ts";
import { sum } from "../creature/stacking.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { type Save, SAVES } from "../vocabulary/terms.ts";

/** What a familiar stores of its master. */
export type Master = ActorSystem<"npc">["master"];

/** Undefined for anything but a familiar. */
export const masterOf = (stored: ActorSystem): Master | undefined =>
  isNpc(stored) && stored.master.classLevel > 0 ? stored.master : undefined;

/** The feat that names a creature's familiar. It can have only one. */
export const familiarFeat = ({ items }: Stored): ItemData<"feat"> | undefined =>
  items.filter((item) => item.type === "feat").find(({ system }) => system.familiar);

export const baseSave = (dice: readonly HitDice[], save: Save): number =>
  sum(baseSaveLines(dice, save).map(({ part }) => part.value));

const SPELL_RESISTANT_FROM = 11;

/** What a familiar gains from its master, over what its own Hit Dice give it. */
export function bondSources(stored: ActorSystem, dice: readonly HitDice[]): Source[] {
  const master = masterOf(stored);
  if (!master) return [];
  const { classLevel } = master;
  const step = Math.min(10, Math.ceil(classLevel / 2));
  const modifiers = [
    { stat: "bab", value: Math.max(0, master.bab - baseAttack(dice)) },
    ...SAVES.map((save) => ({ stat: save, value: Math.max(0, master[save] - baseSave(dice, save)) })),
    { stat: "ac", value: step, type: "natural-increase" as const },
    { stat: "int", value: Math.max(0, 5 + step - (stored.abilities.int.base ?? 0)) },
    { stat: "sr", value: classLevel >= SPELL_RESISTANT_FROM ? classLevel + 5 : 0 },
  ];
  return [{ id: "master", name: "TOKENPOOL.Companions.master", modifiers }];
}
