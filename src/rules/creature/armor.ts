import type { ItemData, ItemSystem } from "../vocabulary/items.ts";
import { ownHitDice, type Stored } from "./body.ts";
import type { Creature, Line } from "./creature.ts";
import type { Source } from "./source.ts";
import { line } from "./stacking.ts";

type Category = ItemSystem<"armor">["category"];

/** A suit of armor or a shield, with what its make and material change. */
export interface Piece {
  item: ItemData<"armor">;
  category: Category;
  maxDex: number;
  checkPenalty: number;
  spellFailure: number;
}

export interface Worn {
  suit?: Piece;
  shield?: Piece;
  pieces: Piece[];
}

const LIGHTER: Partial<Record<Category, Category>> = { heavy: "medium", medium: "light" };
const ADAMANTINE_REDUCTION: Partial<Record<Category, number>> = { light: 1, medium: 2, heavy: 3 };
const PROFICIENCY: Record<Category, string> = {
  light: "light-armor",
  medium: "medium-armor",
  heavy: "heavy-armor",
  shield: "shield",
  tower: "tower-shield",
};

export function isMasterwork({ masterwork, enhancement, material }: ItemSystem<"armor" | "weapon" | "gear">): boolean {
  return (
    masterwork || enhancement > 0 || material === "adamantine" || material === "mithral" || material === "darkwood"
  );
}

function toPiece(item: ItemData<"armor">): Piece {
  const { category, material, maxDex, checkPenalty, spellFailure } = item.system;
  const mithral = material === "mithral";
  const relief = mithral ? 3 : material === "darkwood" ? 2 : Number(isMasterwork(item.system));
  return {
    item,
    category: (mithral && LIGHTER[category]) || category,
    maxDex: (maxDex ?? Infinity) + (mithral ? 2 : 0),
    checkPenalty: Math.min(0, checkPenalty + relief),
    spellFailure: Math.max(0, spellFailure - (mithral ? 10 : 0)),
  };
}

const isShield = ({ category }: Piece) => category === "shield" || category === "tower";

/** Of several suits or shields that are equipped, it wears the best. */
export function wornBy({ items }: Stored): Worn {
  const bonus = ({ system }: ItemData<"armor">) => system.bonus + system.enhancement;
  const equipped = items
    .filter((item) => item.type === "armor")
    .filter(({ system }) => system.equipped && system.quantity > 0)
    .toSorted((a, b) => bonus(b) - bonus(a))
    .map(toPiece);
  const [suit, shield] = [equipped.find((piece) => !isShield(piece)), equipped.find(isShield)];
  return { suit, shield, pieces: [suit, shield].filter((piece) => piece !== undefined) };
}

export const armorTags = ({ suit, shield }: Worn): string[] => [
  ...(suit ? ["armored", PROFICIENCY[suit.category]] : []),
  ...(shield ? ["shield"] : []),
];

/** What the kind and material of a piece give, beyond Armor Class. */
export function armorSource({ item, category }: Piece): Source {
  const reduction = item.system.material === "adamantine" && ADAMANTINE_REDUCTION[category];
  const modifiers = [
    ...(reduction ? [{ stat: "dr.none", value: reduction }] : []),
    ...(category === "tower" ? [{ stat: "attack", value: -2, label: "TOKENPOOL.Part.TowerShield" }] : []),
  ];
  return { id: `${item.id}-make`, name: item.name, modifiers };
}

/** A monster knows how to use whatever it is described with. */
export const usesAnything = ({ stored }: Stored): boolean => ownHitDice(stored) > 0;

/** The check penalty of what it wears without knowing how, which spreads to attacks and to all that involves moving. */
export function unfamiliarArmorLines(creature: Creature): Line[] {
  if (usesAnything(creature)) return [];
  return wornBy(creature)
    .pieces.filter(
      ({ category, checkPenalty }) => checkPenalty < 0 && !creature.has(`proficient.${PROFICIENCY[category]}`),
    )
    .map(({ item, checkPenalty }) => line(`${item.id}-unfamiliar`, "TOKENPOOL.Part.ArmorProficiency", checkPenalty));
}
