import * as v from "valibot";
import { creatureOf } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { iconPath, t } from "../platform/text.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import type { Cost } from "../rules/craft/cost.ts";
import { withBonus } from "../rules/craft/made.ts";
import {
  copyItem,
  craftFeats,
  enhance,
  invent,
  isWare,
  type Maker,
  type Product,
  storeSpell,
  type Ware,
  type Work,
} from "../rules/craft/work.ts";
import { WAND_CHARGES } from "../rules/magic/consumable.ts";
import { payment } from "../rules/creature/means.ts";
import type { Made } from "../rules/ledger/entry.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { integer } from "../rules/vocabulary/basics.ts";
import { slugOf } from "../rules/vocabulary/typed.ts";
import { Catalogue } from "./advance-catalogue.ts";
import { enact } from "./enact.ts";
import { consumableData, pileFor, quantitySchema } from "./make-consumable.ts";
import { repertoire } from "./repertoire.ts";
import { actAs, type Result } from "./result.ts";
import { attempt, headFor } from "./write.ts";

const maybe = v.optional;

export const CRAFT_OPTIONS = {
  spell: maybe(v.string()),
  /** By default the lowest at which the maker's class casts the spell. */
  casterLevel: maybe(integer(1, 99)),
  quantity: quantitySchema,
  /** A carried weapon or armor to enhance, or else an entry of the world or a compendium. */
  item: maybe(v.pipe(v.string(), v.nonEmpty())),
  bonus: maybe(integer()),
  name: maybe(v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(200))),
  /** The base price of what is named, and the costs of its components. */
  price: maybe(integer(1, 1e8)),
  gp: maybe(integer(0, 1e8)),
  xp: maybe(integer(0, 1e8)),
};

const optionsSchema = v.strictObject(CRAFT_OPTIONS);
export type CraftOptions = v.InferInput<typeof optionsSchema>;

/** `spells` are those that a refusal may have to name. */
export async function makerOf(
  actor: Actor.Implementation,
  name: string,
  spells: readonly string[] = [],
): Promise<Maker | Refusal> {
  const usables = await repertoire(actor);
  const named = await Promise.all(
    [...new Set(spells)].map(async (slug) => [slug, (await findItem(slug))?.name] as const),
  );
  const creature = creatureOf(actor);
  const feat = craftFeats(creature).find(({ id, system }) => id === name || system.slug === name);
  if (!feat) return refuse("no-craft", { actor: actor.name, name });
  const names = new Map(named);
  return { creature, feat, usables, nameOf: (slug) => names.get(slug) ?? slug };
}

/** The weapons, armor and gear that this user can see, so that what is charged is what was shown. */
export async function waresOnShow(): Promise<Ware[]> {
  const catalogue = new Catalogue();
  const types = ["weapon", "armor", "gear"] as const;
  const entries: Ware[][] = await Promise.all(types.map((type) => catalogue.all(type)));
  return entries.flat();
}

async function workOf(
  actor: Actor.Implementation,
  feat: string,
  options: v.InferOutput<typeof optionsSchema>,
): Promise<Work | Refusal> {
  const { spell, casterLevel, quantity, item, bonus, name, price, gp, xp } = options;
  const isAsked = ({ id, system }: Ware) => id === item || system.slug === item;
  const entry = item ? (await waresOnShow()).find(isAsked) : undefined;
  const listed = entry?.system.madeAs === "none" ? undefined : entry;
  const maker = await makerOf(actor, feat, spell ? [spell] : listed?.system.makerSpells);
  if (isRefusal(maker)) return maker;
  if ([spell, item, name].filter((each) => each !== undefined).length !== 1) return refuse("craft-what");
  if (spell !== undefined) return storeSpell(maker, spell, casterLevel, quantity);
  if (quantity > 1) return refuse("bad-option", { field: "quantity" });
  if (item === undefined) return name && price ? invent(maker, name, { base: price, gp, xp }) : refuse("craft-what");
  if (listed && bonus === undefined) return copyItem(maker, listed);
  const carried = maker.creature.items.filter(isWare).filter(isAsked);
  const works = carried.map((each) => enhance(maker, each, bonus));
  const unfit = entry
    ? refuse("craft-unfit", { feat: maker.feat.name, name: entry.name })
    : refuse("unknown-entry", { name: item });
  return works.find((each) => !isRefusal(each)) ?? works[0] ?? unfit;
}

/** "Masterwork Longsword" becomes "Longsword +1", and "+1 Longsword" becomes "+2 Longsword". */
function enhancedName({ name, system }: Ware, bonus: number): string {
  const masterwork = `${t("Item.Field.any.masterwork")} `;
  const plain = name.startsWith(masterwork) ? name.slice(masterwork.length) : name;
  return withBonus(name, system.enhancement, bonus) ?? t("Craft.enhanced", { name: plain, bonus });
}

interface Delivery {
  name: string;
  img: string;
  made: Made;
  write(): Promise<unknown>;
}

function deliveryOf(actor: Actor.Implementation, product: Product): Delivery {
  const _id = foundry.utils.randomID();
  const created = (data: Item.CreateData & { name: string; img: string }, made: Omit<Made, "item">): Delivery => ({
    name: data.name,
    img: data.img,
    made: { ...made, item: _id, isNew: true },
    write: async () => (await actor.createEmbeddedDocuments("Item", [{ ...data, _id }], { keepId: true }))[0],
  });
  const change = (id: string, name: string, system: Record<string, unknown>) => async () =>
    actor.items.get(id)?.update({ name, system });

  switch (product.is) {
    case "stored": {
      const { spell, consumable, quantity } = product;
      const data = consumableData(spell, consumable, quantity);
      const pile = pileFor(actor, consumable);
      if (!pile) return created(data, { quantity, charges: consumable.kind === "wand" ? WAND_CHARGES : 0 });
      const write = change(pile.id, pile.name, { quantity: pile.system.quantity + quantity });
      return { name: data.name, img: data.img, made: { item: pile.id, quantity }, write };
    }
    case "enhanced": {
      const { item, enhancement, price } = product;
      const name = enhancedName(item, enhancement);
      const before = { name: item.name, enhancement: item.system.enhancement, price: item.system.price };
      return {
        name,
        img: item.img,
        made: { item: item.id, before, pile: item.system.quantity, enhancement },
        write: change(item.id, name, { enhancement, price }),
      };
    }
    case "listed": {
      const { type, name, img } = product.item;
      const quantity = Math.max(1, product.item.system.quantity);
      const system: Record<string, unknown> = {
        ...structuredClone({ ...product.item.system }),
        quantity,
        equipped: false,
      };
      return created({ type, name, img, system }, { quantity, enhancement: product.item.system.enhancement });
    }
    case "named": {
      const { name, price } = product;
      return created(
        { type: "gear", name, img: iconPath("types/gear"), system: { slug: slugOf(name), price } },
        { quantity: 1 },
      );
    }
  }
}

/** A cost in words, each a key under `Fact`. */
export const costFacts = ({ gp, xp, days }: Cost): Card["facts"] => [
  { key: "crafted", data: { gp: gp.toLocaleString(game.i18n.lang), xp: xp.toLocaleString(game.i18n.lang) } },
  { key: days === 1 ? "days.one" : "days.other", data: { count: days } },
];

/** Makes a magic item with an item creation feat, for gold and experience. The days of work don't move the clock. */
export const craft = (actor: Actor.Implementation, feat: string, options: CraftOptions = {}): Promise<Result> =>
  actAs(actor, async () => {
    const parsed = v.safeParse(optionsSchema, options);
    if (!parsed.success) return refuse("bad-option", { field: v.getDotPath(parsed.issues[0]) ?? "options" });
    const work = await workOf(actor, feat, parsed.output);
    if (isRefusal(work)) return work;
    const { product, cost, refusal } = work;
    if (refusal) return refusal;

    const delivery = deliveryOf(actor, product);
    const { name, img, made } = delivery;
    const id = foundry.utils.randomID();
    const head = headFor(actor, { name, img, slug: "craft" });
    const entry = { ...head, paid: payment(creatureOf(actor), cost), made };
    const what =
      product.is === "stored"
        ? { key: "craftedAt", data: { count: product.quantity, cl: product.consumable.casterLevel } }
        : { key: "craftedOne" };
    const card = cardFor(head, { kind: "note", id, facts: [what, ...costFacts(cost)] });
    return enact(actor, { [id]: entry }, card, {}, {}, () => attempt(name, () => delivery.write()));
  });
