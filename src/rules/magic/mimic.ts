import { fromSpell } from "../action/from-spell.ts";
import type { Usable } from "../action/usable.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ItemData, ItemSystem } from "../vocabulary/items.ts";

type Mimics = NonNullable<Action["mimics"]>;

export const mimicsOf = ({ actions }: Usable): Mimics | undefined => actions.find(({ mimics }) => mimics)?.mimics;

export function canMimic(
  { level, traits }: Mimics,
  { levels, school, subschool }: Pick<ItemSystem<"spell">, "levels" | "school" | "subschool">,
): boolean {
  const listed = Math.min(levels.sorcerer ?? Infinity, levels.wizard ?? Infinity);
  return listed <= level && traits.some((trait) => trait === school || trait === subschool);
}

/**
 * A shadow spell with the actions of the one that it copies. It keeps its own level, DC, time and components, and
 * always allows spell resistance. Its creatures are weaker than the bestiary's, and so are the GM's to bring.
 */
export function mimicking(usable: Usable, spell: ItemData<"spell">): Usable | undefined {
  const mimics = mimicsOf(usable);
  if (!mimics || !canMimic(mimics, spell.system)) return undefined;
  const { actions, extras } = fromSpell(spell);
  const shaded = ({ summon, materialCost: _, xpCost: __, ...action }: Action): Action => ({
    ...action,
    ...(summon && { choice: undefined, range: "personal" }),
    ...(!action.rides && { time: "standard", timeCount: 1 }),
    sr: true,
    traits: [...spell.system.descriptors, ...(action.traits ?? [])],
    mimics: { ...mimics, spell: spell.system.slug },
  });
  return {
    ...usable,
    name: `${usable.name}: ${spell.name}`,
    actions: actions.map(shaded),
    extras: extras?.map(shaded),
  };
}
