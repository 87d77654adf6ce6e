import { grantedLevel } from "../magic/spells-known.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Usable } from "./usable.ts";

export function fromSpell(spell: ItemData<"spell">): Usable {
  const { id, name, img, system } = spell;
  const own = system.actions.filter(({ rides }) => !rides);
  const actions = own.length > 0 ? own : [{}];
  const extras = system.actions.filter(({ rides }) => rides);
  return { id, slug: system.slug, name, img, kind: "spell", actions, extras, spell, level: grantedLevel(system) };
}
