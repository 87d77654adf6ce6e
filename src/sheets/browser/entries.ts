import * as v from "valibot";
import { indexWith, packsHolding } from "../../platform/library.ts";
import { searchable } from "../../rules/search.ts";
import { ITEM_SCHEMAS } from "../../rules/vocabulary/items.ts";
import { byName, dotted } from "../actor/views/words.ts";
import { termLabel } from "../item/words.ts";

const FIELDS = ["slug", "levels", "domains", "school", "subschool", "descriptors", "aim"] as const;

const rowSchema = v.object({
  uuid: v.string(),
  name: v.string(),
  img: v.string(),
  type: v.literal("spell"),
  system: v.object(v.pick(ITEM_SCHEMAS.spell, FIELDS).entries),
});

/** Looking a word up costs more than all else that is done to a row. */
const labels = new Map<string, string>();

export function labelOf(word: string): string {
  const label = labels.get(word) ?? termLabel(word);
  labels.set(word, label);
  return label;
}

function entryOf({ uuid, name, img, system }: v.InferOutput<typeof rowSchema>) {
  const { school, subschool, descriptors, aim } = system;
  const traits = [school, subschool, ...descriptors].filter((trait) => trait !== "none").map(labelOf);
  const detail = dotted(traits.join(", "), aim);
  return { uuid, name, img, system, detail, key: searchable(name), words: searchable(traits.join(" ")) };
}

export type SpellEntry = ReturnType<typeof entryOf>;

/** Every spell that this user can see, by name, from the indexes alone. Of two with one slug, the world's own stands. */
export async function loadSpells(): Promise<SpellEntry[]> {
  const packs = packsHolding("spell");
  const paths = FIELDS.map((field) => `system.${field}`);
  const indexes = await Promise.all(packs.map((pack) => indexWith(pack, paths)));
  const own = game.items.filter((item) => item.visible && item.type === "spell");
  const found = new Map<string, SpellEntry>();
  for (const row of [...own, ...indexes.flatMap((index): unknown[] => index.contents)]) {
    const { success, output } = v.safeParse(rowSchema, row);
    if (success && !found.has(output.system.slug)) found.set(output.system.slug, entryOf(output));
  }
  return [...found.values()].toSorted(byName);
}
