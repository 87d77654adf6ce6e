import * as v from "valibot";
import type { Creature } from "./creature/creature.ts";
import { deriveCreature } from "./creature/derive.ts";
import type { Running, Standing } from "./ledger/entry.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";
import { ACTOR_SCHEMAS } from "./vocabulary/actors.ts";
import type { Modifier } from "./vocabulary/basics.ts";
import { ITEM_SCHEMAS, type ItemData, type ItemSystem, type ItemType } from "./vocabulary/items.ts";
import type { Ability, Condition } from "./vocabulary/terms.ts";

/** Builders for tests and benchmarks. `test/support/entries.ts` adds the entries of the packs. */

export interface Recipe {
  uuid?: string;
  name?: string;
  /** Scores before any modifier, 10 if left out. */
  abilities?: Partial<Record<Ability, number | null>>;
  items?: readonly ItemData[];
  /** An NPC's stored fields. Left out, it is a character. */
  npc?: v.InferInput<typeof ACTOR_SCHEMAS.npc>;
  stored?: v.InferInput<typeof ACTOR_SCHEMAS.character>;
  modifiers?: Modifier[];
  /** By slug: an amount, or the uuid of the foe to mark. */
  toggles?: Record<string, number | string>;
  conditions?: readonly Condition[];
  standing?: Partial<Standing>;
  settings?: Partial<Settings>;
  surprised?: boolean;
}

let serial = 0;

/** An item with a new id. What `system` leaves out takes its default, and its name is its slug. */
export function makeItem<Type extends ItemType>(
  type: Type,
  system: v.InferInput<(typeof ITEM_SCHEMAS)[Type]>,
  name = system.slug ?? type,
): { id: string; name: string; img: string; type: Type; system: ItemSystem<Type> } {
  return { id: `item${++serial}`, name, img: "", type, system: v.parse(ITEM_SCHEMAS[type], system) };
}

/** An effect in force, as the ledger would report it. */
export function makeRunning(slug: string, modifiers: Modifier[], traits: string[] = []): Running {
  const key = `effect${++serial}`;
  const from = { id: key, actor: "", traits };
  const entry = { holder: "", order: serial, at: { time: 0 }, name: slug, img: "", slug, from };
  return { key, entry, modifiers, left: undefined };
}

function storedBy({ npc, stored, abilities = {}, modifiers, toggles = {} }: Recipe) {
  const own = { ...npc, ...stored };
  const scores = Object.entries(abilities).map(([ability, base]) => [ability, { base }] as const);
  const switches = Object.entries(toggles).map(
    ([slug, value]) => [slug, typeof value === "string" ? { amount: 1, foe: value } : { amount: value }] as const,
  );
  return v.parse(npc ? ACTOR_SCHEMAS.npc : ACTOR_SCHEMAS.character, {
    ...own,
    abilities: { ...own.abilities, ...Object.fromEntries(scores) },
    modifiers: [...(own.modifiers ?? []), ...(modifiers ?? [])],
    toggles: { ...own.toggles, ...Object.fromEntries(switches) },
  });
}

export function makeCreature(recipe: Recipe = {}): Creature {
  const {
    uuid = `Actor.${++serial}`,
    name = uuid,
    items = [],
    conditions = [],
    standing,
    settings,
    surprised,
  } = recipe;
  const running = [
    ...(standing?.running ?? []),
    ...conditions.map((condition) => makeRunning(condition, [{ stat: `condition.${condition}` }])),
  ];
  return deriveCreature({
    uuid,
    name,
    stored: storedBy(recipe),
    items,
    standing: { wounds: {}, temp: 0, used: 0, held: 0, holds: [], mana: {}, uses: {}, casts: [], ...standing, running },
    settings: { ...DEFAULT_SETTINGS, ...settings },
    surprised,
  });
}
