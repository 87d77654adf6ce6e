import * as v from "valibot";
import type { Creature } from "../creature/creature.ts";
import { ITEM_SCHEMAS, type ItemData } from "../vocabulary/items.ts";

export type Weapon = ItemData<"weapon">;

/** One way to attack. A dagger gives two: in the hand, and thrown. */
export interface AttackOption {
  item: Weapon;
  thrown: boolean;
  /** Missing for a weapon that needs some, if none is left. */
  ammunition?: ItemData<"gear">;
}

/** What a creature has when it has nothing else. Its name is a language key. */
export const UNARMED_STRIKE: Weapon = {
  id: "unarmed-strike",
  name: "TOKENPOOL.Part.UnarmedStrike",
  img: "",
  type: "weapon",
  system: v.parse(ITEM_SCHEMAS.weapon, {
    slug: "unarmed-strike",
    equipped: true,
    hands: "light",
    damage: "1d3",
    damageTypes: ["bludgeoning"],
    properties: ["unarmed", "nonlethal"],
  }),
};

export const isNatural = ({ system }: Weapon): boolean => system.proficiency === "natural";

export const isUnarmed = ({ system }: Weapon): boolean => system.properties.includes("unarmed");

export const isRanged = ({ system }: Weapon): boolean => system.hands === "ranged";

export const canBeThrown = (weapon: Weapon): boolean =>
  isRanged(weapon) ? !weapon.system.ammunition : weapon.system.increment > 0;

export const equippedWeapons = ({ items }: Creature): Weapon[] =>
  items.filter((item) => item.type === "weapon").filter(({ system }) => system.equipped && system.quantity > 0);

/** What is equipped is shot first. */
export function ammunitionFor({ items }: Creature, { system: { ammunition } }: Weapon): ItemData<"gear"> | undefined {
  if (!ammunition) return undefined;
  const stock = items
    .filter((item) => item.type === "gear")
    .filter(({ system }) => system.ammunition === ammunition && system.quantity > 0);
  return stock.find(({ system }) => system.equipped) ?? stock[0];
}

export function attackOptions(creature: Creature): AttackOption[] {
  const weapons = equippedWeapons(creature);
  if (!weapons.some(({ system }) => system.slug === UNARMED_STRIKE.system.slug)) weapons.push(UNARMED_STRIKE);
  return weapons.flatMap((item) => {
    const ammunition = ammunitionFor(creature, item);
    const ways = isRanged(item) ? [canBeThrown(item)] : canBeThrown(item) ? [false, true] : [false];
    return ways.map((thrown) => ({ item, thrown, ...(ammunition && { ammunition }) }));
  });
}
