import * as v from "valibot";
import { creatureOf } from "../data/documents.ts";
import { iconPath, t } from "../platform/text.ts";
import { type Consumable, consumableOf } from "../rules/magic/consumable.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { integer } from "../rules/vocabulary/basics.ts";
import { CONSUMABLES, type ItemData } from "../rules/vocabulary/items.ts";
import { findSpell } from "./learn.ts";
import { actAs, failure, type Result } from "./result.ts";
import { attempt } from "./write.ts";

export const quantitySchema = v.optional(integer(1, 999), 1);

const optionsSchema = v.strictObject({
  kind: v.optional(v.picklist(CONSUMABLES), "scroll"),
  /** By default the lowest that can cast the spell. */
  casterLevel: v.optional(v.number()),
  /** Of potions or scrolls. Wands are made one at a time, since each counts its own charges. */
  quantity: quantitySchema,
});

export type ConsumableOptions = v.InferInput<typeof optionsSchema>;

/** Potions and scrolls join those like them that the actor already carries. */
export function pileFor(actor: Actor.Implementation, { kind, slug, spellLevel, casterLevel }: Consumable) {
  const stock = creatureOf(actor).items.filter((item) => item.type === "consumable");
  const alike = stock.filter(({ system }) => kind !== "wand" && system.slug === slug);
  return alike.find(({ system }) => system.casterLevel === casterLevel && system.spellLevel === spellLevel);
}

/** What Foundry makes the item from. */
export const consumableData = (spell: ItemData<"spell">, made: Consumable, quantity: number) => ({
  type: "consumable" as const,
  name: t(`Consumable.name.${made.kind}`, { name: spell.name }),
  img: iconPath(`consumables/${made.kind}`),
  system: { ...made, quantity, description: spell.system.description },
});

async function make(actor: Actor.Implementation | null, slug: string, options: unknown): Promise<Result | Refusal> {
  const parsed = v.safeParse(optionsSchema, options);
  if (!parsed.success) return refuse("bad-option", { field: v.getDotPath(parsed.issues[0]) ?? "options" });
  const { kind, casterLevel, quantity } = parsed.output;
  if (kind === "wand" && quantity > 1) return refuse("one-wand");
  const spell = await findSpell(slug);
  if (isRefusal(spell)) return spell;
  const made = consumableOf(spell, kind, casterLevel);
  if (isRefusal(made)) return made;

  const data = consumableData(spell, made, quantity);
  const pile = actor && pileFor(actor, made);
  const write = async () => {
    if (pile) return actor.items.get(pile.id)?.update({ system: { quantity: pile.system.quantity + quantity } });
    return actor ? (await actor.createEmbeddedDocuments("Item", [data]))[0] : Item.create(data);
  };
  return (await attempt(data.name, write)) ?? { ok: true };
}

/** Makes a potion, scroll or wand for an actor or, given null by the GM, among the world's items. Nobody pays for it. */
export async function makeConsumable(
  actor: Actor.Implementation | null,
  slug: string,
  options: ConsumableOptions = {},
): Promise<Result> {
  if (actor) return actAs(actor, () => make(actor, slug, options));
  const result = game.user.isGM ? await make(null, slug, options) : refuse("gm-only");
  return isRefusal(result) ? failure(result) : result;
}
