import * as v from "valibot";
import { itemData } from "../data/documents.ts";
import { findItem } from "../platform/library.ts";
import { t } from "../platform/text.ts";
import { usualAlignment } from "../rules/advance/nature.ts";
import { integer } from "../rules/vocabulary/basics.ts";
import { ABILITIES, ALIGNMENTS, RULE_SETS } from "../rules/vocabulary/terms.ts";

const recipeSchema = v.object({
  name: v.optional(v.string()),
  rules: v.optional(v.picklist(RULE_SETS)),
  race: v.optional(v.string()),
  /** By default neutral, or the nearest that its classes allow. */
  alignment: v.optional(v.picklist(ALIGNMENTS)),
  /** By class slug. The first is the character's first level. */
  levels: v.optional(v.record(v.string(), integer(1, 99)), {}),
  /** Before racial changes; 10 if left out. */
  abilities: v.optional(v.record(v.picklist(ABILITIES), v.nullable(integer(0, 99))), {}),
  /** Slugs; or a slug with the fields to change, such as a feat's `choice`. */
  items: v.optional(v.array(v.union([v.string(), v.looseObject({ slug: v.string() })])), []),
});

export type Recipe = v.InferInput<typeof recipeSchema>;

async function copyOf(slug: string, changes: Record<string, unknown> = {}, type?: string) {
  const item = await findItem(slug);
  const data = item && itemData(item);
  if (!item || !data || (type && data.type !== type))
    throw new Error(t("Build.unknown", { slug, type: type ?? "item" }));
  const { flags, _stats } = item.toObject();
  const { name, img } = data;
  const own: Record<string, unknown> = {
    ...v.parse(v.looseObject({}), item.toObject().system),
    ...("equipped" in data.system && { equipped: true }),
    ...changes,
    slug: data.system.slug,
  };
  return {
    name,
    img,
    type: data.type,
    system: own,
    flags,
    _stats: { compendiumSource: item.pack ? item.uuid : _stats.compendiumSource },
  };
}

/** Makes a new character from compendium slugs, with no check of the rules. A bad recipe throws, and makes nothing. */
export async function build(recipe: Recipe = {}): Promise<Actor.Implementation> {
  const parsed = v.safeParse(recipeSchema, recipe);
  if (!parsed.success)
    throw new Error(
      t("Build.invalid", { field: v.getDotPath(parsed.issues[0]) ?? "", fault: parsed.issues[0].message }),
    );
  const { name, rules, race, levels, abilities, items } = parsed.output;
  const copies = await Promise.all([
    ...(race ? [copyOf(race, {}, "race")] : []),
    ...Object.entries(levels).map(([slug, count], i) => copyOf(slug, { levels: count, first: i === 0 }, "class")),
    ...items.map((item) => (typeof item === "string" ? copyOf(item) : copyOf(item.slug, item))),
  ]);
  const scores = Object.fromEntries(Object.entries(abilities).map(([ability, base]) => [ability, { base }]));
  const classes = await Promise.all(Object.keys(levels).map(findItem));
  const alignment =
    parsed.output.alignment ?? usualAlignment(classes.flatMap((item) => (item && itemData(item)) ?? []));
  const system: Record<string, unknown> = { rules: rules ?? "world", abilities: scores, alignment };
  const img = copies.find(({ type }) => type === "class")?.img;
  const portrait = img && { img, prototypeToken: { texture: { src: img } } };
  const actor = await Actor.create({
    ...portrait,
    name: name?.trim() || t("Build.unnamed"),
    type: "character",
    system,
    items: copies,
  });
  if (!actor) throw new Error(t("Refusal.write-failed", { name: name ?? "" }));
  return actor;
}
