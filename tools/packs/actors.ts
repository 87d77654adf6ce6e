import * as v from "valibot";
import { atRest } from "../../src/rules/statblock/build/draft.ts";
import { mapFigure } from "../../src/rules/statblock/map-figure.ts";
import { type StatBlock, statBlockSchema } from "../../src/rules/statblock/stat-block.ts";
import { ACTOR_SCHEMAS, type ActorSystem, type ActorType } from "../../src/rules/vocabulary/actors.ts";
import manifest from "../../system.json" with { type: "json" };
import { type Context, type PackDocument, stats } from "./document.ts";
import { type HeldItem, heldItems, heldSchema, toData } from "./held.ts";
import { headSchema, itemDocument } from "./items.ts";
import { toHtml } from "./markdown.ts";
import { buildMonster } from "./monsters.ts";
import { type Faults, type Source, stableId } from "./source.ts";

const actorHeadSchema = v.looseObject({
  ...headSchema.entries,
  type: v.picklist(["character", "npc"]),
  items: v.optional(v.array(heldSchema), []),
  printed: v.optional(v.looseObject({})),
  weapons: v.optional(v.record(v.string(), v.looseObject({})), {}),
});

export interface ActorEntry extends Omit<Source, "data"> {
  id: string;
  slug: string;
  name: string;
  type: ActorType;
  icon: string;
  system: ActorSystem;
  items: v.InferOutput<typeof heldSchema>[];
  /** A monster is built from its stat block, and `weapons` then changes fields of its weapons, by slug. */
  printed?: StatBlock;
  weapons: Record<string, object>;
}

/** Foundry's numbers for a figure's disposition, and for who sees its name and bars. */
const [HOSTILE, FRIENDLY, OWNER_HOVER, OWNER] = [-1, 1, 20, 40];

/** An actor's `description` is stored as its biography. */
export function readActor({ data, ...source }: Source, faults: Faults): ActorEntry | undefined {
  const head = faults.parse(source.file, actorHeadSchema, data);
  if (!head) return undefined;
  const { name, type, slug, icon, description, items, printed: figures, weapons, ...fields } = head;
  const schema = ACTOR_SCHEMAS[type];
  const stored = { ...fields, biography: description, ...("slug" in schema.entries && { slug }) };
  const system = faults.parse(source.file, schema, stored);
  const printed = figures && faults.parse(`${source.file}: printed`, statBlockSchema, { name, ...figures });
  if (!system || (figures && !printed)) return undefined;
  return { ...source, id: stableId(`actor:${slug}`), slug, name, type, icon, system, items, printed, weapons };
}

function prototypeToken({ name, type, system, printed }: ActorEntry, items: HeldItem[], src: string) {
  const isCharacter = type === "character";
  return {
    name,
    texture: { src },
    ...mapFigure(atRest(system, items.flatMap(toData)), printed?.space),
    actorLink: isCharacter,
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    displayName: OWNER_HOVER,
    displayBars: OWNER,
    bar1: { attribute: manifest.primaryTokenAttribute },
    bar2: { attribute: manifest.secondaryTokenAttribute },
    lockRotation: true,
  };
}

export function actorDocument(entry: ActorEntry, context: Context): PackDocument {
  const own = heldItems(entry, context);
  const { system, items } = entry.printed ? buildMonster(entry, entry.printed, own, context) : { ...entry, items: own };
  const actor = { ...entry, system };
  const { id, file, name, type } = actor;
  const img = context.icons.draw(actor.icon, type === "character" ? "hero" : "creature");
  return {
    _id: id,
    _key: `!actors!${id}`,
    name,
    type,
    img,
    system: {
      ...system,
      appearance: toHtml(system.appearance, { file, field: "appearance" }, context),
      biography: toHtml(system.biography, { file, field: "description" }, context),
    },
    prototypeToken: prototypeToken(actor, items, img),
    items: items.map((item, index) => {
      const { slug } = item.system;
      const copy = items.slice(0, index).filter((other) => other.system.slug === slug).length;
      const itemId = stableId(`actor:${actor.slug}:${slug}:${copy}`);
      const document = itemDocument({ ...item, id: itemId }, context);
      return { ...document, _key: `!actors.items!${id}.${itemId}`, _stats: stats(item.origin) };
    }),
    effects: [],
    _stats: stats(),
  };
}
