import { grantedLevel } from "../magic/spells-known.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Usable } from "./usable.ts";

export function fromSpell(spell: ItemData<"spell">): Usable {
  const { id, name, img, system } = spell;
  const actions = system.actions.length > 0 ? system.actions : [{}];
  return { id, slug: system.slug, name, img, kind: "spell", actions, spell, level: grantedLevel(system) };
}
