import * as v from "valibot";
import { ACTOR_SCHEMAS, type ActorSystem, type ActorType } from "../../src/rules/vocabulary/actors.ts";
import { slug as slugSchema } from "../../src/rules/vocabulary/basics.ts";
import type { Size } from "../../src/rules/vocabulary/terms.ts";
import { type Context, type PackDocument, stats } from "./document.ts";
import { headSchema, itemDocument, type ItemEntry, readItem } from "./items.ts";
import { toHtml } from "./markdown.ts";
import { type Faults, type Source, stableId } from "./source.ts";

/** An item is a slug, a slug with the fields that differ, or, if it has a `type`, a whole entry of its own. */
const heldSchema = v.pipe(
  v.unknown(),
  v.transform((held) => (typeof held === "string" ? { slug: held } : held)),
  v.looseObject({ slug: slugSchema }),
);

const actorHeadSchema = v.looseObject({
  ...headSchema.entries,
  type: v.picklist(["character", "npc"]),
  items: v.optional(v.array(heldSchema), []),
});

export interface ActorEntry extends Omit<Source, "data"> {
  id: string;
  slug: string;
  name: string;
  type: ActorType;
  icon: string;
  system: ActorSystem;
  items: v.InferOutput<typeof heldSchema>[];
}

/** The side of a figure, in grid spaces. */
// prettier-ignore
const SPACES: Record<Size, number> = {
  fine: 0.5, diminutive: 0.5, tiny: 0.5, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4, colossal: 6,
};

/** Foundry's numbers for a figure's disposition, and for who sees its name and bars. */
const [HOSTILE, FRIENDLY, OWNER_HOVER, OWNER] = [-1, 1, 20, 40];

/** An actor's `description` is stored as its biography. */
export function readActor({ data, ...source }: Source, faults: Faults): ActorEntry | undefined {
  const head = faults.parse(source.file, actorHeadSchema, data);
  if (!head) return undefined;
  const { name, type, slug, icon, description, items, ...fields } = head;
  const schema = ACTOR_SCHEMAS[type];
  const stored = { ...fields, biography: description, ...("slug" in schema.entries && { slug }) };
  const system = faults.parse(source.file, schema, stored);
  return system && { ...source, id: stableId(`actor:${slug}`), slug, name, type, icon, system, items };
}

/** What an actor takes from the compendium is equipped, unless its entry says otherwise. */
function asSource({ name, type, icon, system }: ItemEntry) {
  return { name, type, icon, ...system, ...("equipped" in system && { equipped: true }) };
}

function heldItems(actor: ActorEntry, { catalogue, faults }: Context) {
  return actor.items.flatMap((held, index) => {
    const original = "type" in held ? undefined : catalogue.items.get(held.slug);
    if (!original && !("type" in held)) {
      faults.add(actor.file, `items.${index}`, `dead link: there is no item "${held.slug}"`);
      return [];
    }
    const data = { ...(original && asSource(original)), ...held };
    const item = readItem({ file: `${actor.file}: items.${index}`, pack: actor.pack, folders: [], data }, faults);
    const copy = actor.items.slice(0, index).filter(({ slug }) => slug === held.slug).length;
    const id = stableId(`actor:${actor.slug}:${held.slug}:${copy}`);
    return item ? [{ ...item, id, origin: original && catalogue.uuidOf(held.slug) }] : [];
  });
}

function prototypeToken({ name, type, system }: ActorEntry, items: ItemEntry[], src: string) {
  const [size = "medium"] = [system, ...items.map((item) => item.system)].flatMap((data) =>
    "size" in data ? [data.size] : [],
  );
  const isCharacter = type === "character";
  return {
    name,
    texture: { src },
    width: SPACES[size],
    height: SPACES[size],
    actorLink: isCharacter,
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    displayName: OWNER_HOVER,
    displayBars: OWNER,
    lockRotation: true,
    sight: { enabled: isCharacter },
  };
}

export function actorDocument(actor: ActorEntry, context: Context): PackDocument {
  const { id, file, name, type, system } = actor;
  const img = context.icons.draw(actor.icon, type === "character" ? "hero" : "creature");
  const items = heldItems(actor, context);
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
    items: items.map((item) => ({
      ...itemDocument(item, context),
      _key: `!actors.items!${id}.${item.id}`,
      _stats: stats(item.origin),
    })),
    effects: [],
    _stats: stats(),
  };
}
