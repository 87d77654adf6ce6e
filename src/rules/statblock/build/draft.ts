import type { Creature } from "../../creature/creature.ts";
import { deriveCreature } from "../../creature/derive.ts";
import { DEFAULT_SETTINGS } from "../../settings.ts";
import type { ActorSystem } from "../../vocabulary/actors.ts";
import type { Modifier } from "../../vocabulary/basics.ts";
import type { ItemData, ItemType } from "../../vocabulary/items.ts";
import type { Doubt } from "../stat-block.ts";

/** Where the parts of a creature come from. */
export interface Shelf {
  find(slug: string): ItemData | undefined;
  /** Printed text as an item's description. */
  describe(text: string): string;
}

/** A creature as it is stored, rested and with nothing cast on it. */
export const atRest = (stored: ActorSystem, items: readonly ItemData[]): Creature =>
  deriveCreature({
    uuid: "",
    name: "",
    stored,
    items,
    standing: { wounds: {}, temp: 0, running: [], used: 0, held: 0, holds: [], mana: {}, uses: {}, casts: [] },
    settings: DEFAULT_SETTINGS,
  });

/** Labels the difference between a printed total and what its parts add up to. */
export const AS_PRINTED = "TOKENPOOL.Importer.AsPrinted";

/** An NPC while it is being put together. */
export class Draft {
  readonly items: ItemData[] = [];
  readonly doubts: Doubt[] = [];
  /** The id on the shelf of each item that came from there. */
  readonly origins = new Map<string, string>();
  readonly system: ActorSystem<"npc">;
  readonly shelf: Shelf;

  constructor(system: ActorSystem<"npc">, shelf: Shelf) {
    this.system = system;
    this.shelf = shelf;
  }

  /** The first of these slugs that names an item of that type. */
  find<Type extends ItemType>(type: Type, ...slugs: string[]): ItemData<Type> | undefined {
    const isWanted = (item: ItemData<Type> | ItemData | undefined): item is ItemData<Type> => item?.type === type;
    for (const slug of slugs) {
      const item = slug ? this.shelf.find(slug) : undefined;
      if (isWanted(item)) return item;
    }
    return undefined;
  }

  /** Adds a copy, whose `system` may then be changed. */
  add<Item extends ItemData>(item: Item): Item {
    const copy = { ...item, id: `item${this.items.length}`, system: { ...item.system } };
    if (item.id) this.origins.set(copy.id, item.id);
    this.items.push(copy);
    return copy;
  }

  modify(modifier: Modifier): void {
    if (modifier.value !== 0) this.system.modifiers.push(modifier);
  }

  /** Makes up the difference between a printed figure and a derived one. */
  settle(stat: string, printed: number | undefined, derived: number, more?: Partial<Modifier>): void {
    if (printed !== undefined) this.modify({ stat, value: printed - derived, label: AS_PRINTED, ...more });
  }

  doubt(kind: Doubt["kind"], field: string, text: string): void {
    this.doubts.push({ kind, field, text });
  }

  derive(): Creature {
    return atRest(this.system, this.items);
  }
}
