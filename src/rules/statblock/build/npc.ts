import * as v from "valibot";
import { checkTotal } from "../../creature/checks.ts";
import { ACTOR_SCHEMAS, type ActorSystem } from "../../vocabulary/actors.ts";
import type { ItemData } from "../../vocabulary/items.ts";
import { ABILITIES } from "../../vocabulary/terms.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import type { Doubt, StatBlock } from "../stat-block.ts";
import { addArmor, settleArmorClass, wear } from "./armor.ts";
import { settleAttacks, type Use, usesOf } from "./attacks.ts";
import { AS_PRINTED, Draft, type Shelf } from "./draft.ts";
import { addHitDice, fitProgressions } from "./hit-dice.ts";
import { armorSlugs } from "./names.ts";
import { addCasting, addFeats, addSpecials, addSpellLike, addSwarm } from "./powers.ts";
import { settleSkills } from "./skills.ts";
import { settleSpeeds } from "./speeds.ts";
import { addWeapons, weaponSlugs } from "./weapons.ts";

export interface Npc {
  system: ActorSystem<"npc">;
  items: ItemData[];
  /** The id on the shelf of each item that came from there, by its own. */
  origins: ReadonlyMap<string, string>;
  /** Each printed attack, with the item that makes it. */
  attacks: Use[];
  doubts: Doubt[];
}

const ON_FOUR_LEGS: readonly string[] = ["animal", "dragon", "magical-beast", "vermin"];

function bodyOf(block: StatBlock): ActorSystem<"npc"> {
  const { name, cr, size, creatureType, subtypes, alignment, languages, abilities } = block;
  return v.parse(ACTOR_SCHEMAS.npc, {
    slug: slugOf(name),
    cr,
    size,
    creatureType,
    subtypes,
    alignment,
    languages,
    quadruped: ON_FOUR_LEGS.includes(creatureType),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, { base: abilities[ability] }])),
    modifiers: block.modifiers.map((modifier) => ({ label: AS_PRINTED, ...modifier })),
  });
}

/** Possessions that the attack and armor lines have not already brought. */
function addGear(draft: Draft, { gear }: StatBlock): void {
  for (const name of gear.map((printed) => printed.toLowerCase())) {
    const slugs = [...weaponSlugs(name), ...armorSlugs(name)];
    const held = draft.items.some((item) => "equipped" in item.system && slugs.includes(item.system.slug));
    if (held || wear(draft, name)) continue;
    const item = draft.shelf.find(slugOf(name)) ?? draft.find("weapon", ...slugs);
    if (item && "equipped" in item.system) draft.add(item);
    else draft.doubt("unknown", "gear", name);
  }
}

/** Printed scores count what it wears. */
function settleAbilities(draft: Draft, { abilities }: StatBlock): void {
  const derived = draft.derive().abilities;
  for (const ability of ABILITIES) {
    const [printed, { total }] = [abilities[ability], derived[ability]];
    if (printed !== null && total !== null) draft.system.abilities[ability].base = Math.max(0, 2 * printed - total);
  }
}

/**
 * Builds an NPC from its parts, so that spells and conditions change it as they would a character, and keeps each
 * difference from a printed total as a modifier of its own. `own` are items that it has besides.
 */
export function buildNpc(block: StatBlock, shelf: Shelf, own: readonly ItemData[] = []): Npc {
  const draft = new Draft(bodyOf(block), shelf);
  addHitDice(draft, block);
  const arsenal = addWeapons(draft, block);
  for (const add of [addSwarm, addArmor, addGear, addFeats, addSpecials, addSpellLike, addCasting]) add(draft, block);
  for (const item of own) draft.add(item);

  for (const settle of [settleAbilities, fitProgressions, settleSpeeds, settleArmorClass, settleSkills]) {
    settle(draft, block);
  }
  settleAttacks(draft, arsenal);
  const creature = draft.derive();
  draft.settle("hp", block.hp, creature.hp.max);
  draft.settle("initiative", block.initiative, checkTotal(creature, "initiative").total);
  draft.settle("grapple", block.grapple, checkTotal(creature, "grapple").total);

  const { system, items, origins, doubts } = draft;
  return { system, items, origins, attacks: usesOf(arsenal), doubts };
}
