import { isSurprised } from "../platform/clock.ts";
import { bookOf } from "../platform/roster.ts";
import { worldSettings } from "../platform/settings.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { deriveCreature } from "../rules/creature/derive.ts";
import { standingOf } from "../rules/ledger/standing.ts";
import { ACTOR_SCHEMAS, type ActorSystem, type ActorType } from "../rules/vocabulary/actors.ts";
import { ITEM_SCHEMAS, type ItemData } from "../rules/vocabulary/items.ts";

/** Foundry's documents, as the rules see them. */

/** A document's type decides its data model, so the type is all there is to check. */
const isItemData = (data: { type: string }): data is ItemData => Object.hasOwn(ITEM_SCHEMAS, data.type);

/** False for an actor whose type belongs to a module. */
export const isCreature = (actor: Actor.Implementation): actor is Actor.OfType<ActorType> =>
  Object.hasOwn(ACTOR_SCHEMAS, actor.type);

/** Undefined for an item whose type belongs to a module. */
export function itemData({ id, name, img, type, system }: Item.Implementation): ItemData | undefined {
  const data: { type: string } & Record<string, unknown> = { id: id ?? "", name, img: img ?? "", type, system };
  return isItemData(data) ? data : undefined;
}

/** What the actor stores, untouched by preparation. It is the live source: read it, and never change it. */
export function storedOf(actor: Actor.Implementation): ActorSystem {
  if (!isCreature(actor)) throw new Error(`${actor.uuid} is not a character or an NPC`);
  return actor.system._source;
}

const creatures = new WeakMap<Actor.Implementation, Creature>();

/** Only for preparation. Everything else asks `creatureOf`. */
export function deriveAfresh(actor: Actor.Implementation): Creature {
  const { uuid, name } = actor;
  const stored = storedOf(actor);
  const creature = deriveCreature({
    uuid,
    name,
    stored,
    items: actor.items.contents.flatMap((item) => itemData(item) ?? []),
    standing: standingOf(bookOf(uuid, stored.ledger)),
    settings: worldSettings(),
    surprised: isSurprised(uuid),
  });
  creatures.set(actor, creature);
  return creature;
}

/** The actor as of its last preparation. */
export const creatureOf = (actor: Actor.Implementation): Creature => creatures.get(actor) ?? deriveAfresh(actor);
