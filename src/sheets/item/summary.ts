import { t } from "../../platform/text.ts";
import type { ItemData, ItemType } from "../../rules/vocabulary/items.ts";
import { type ActionSummary, type Fact, factOf, summariseAction } from "./action-summary.ts";
import { describe, isDefault, rest } from "./describe.ts";
import { sectionsOf } from "./layout.ts";
import type { Names } from "./names.ts";
import { htmlOf, paragraphsOf } from "./paragraphs.ts";
import { listOf, type Spot, spotIn, spotsIn, textOf } from "./spot.ts";
import { fieldLabel } from "./words.ts";

/** An item as it is read at the table. */

/** Under the name, as tags. */
const HEADLINE: Partial<Record<ItemType, string[]>> = {
  class: ["kind"],
  race: ["size", "creatureType"],
  feat: ["kind", "choice"],
  domain: ["origin"],
  spell: ["school", "subschool", "descriptors"],
  weapon: ["proficiency", "hands"],
  armor: ["category"],
  consumable: ["kind"],
};

/** Worth saying even when they are what a new item starts with. */
// prettier-ignore
const ALWAYS: Partial<Record<ItemType, string[]>> = {
  class: ["hitDie", "skillPoints", "bab", "fort", "ref", "will", "castingAbility", "tradition"],
  race: ["speed"],
  weapon: ["damage", "threat", "multiplier"],
  armor: ["bonus"],
  consumable: ["spellLevel", "casterLevel", "charges"],
};

const LISTS = ["prerequisites", "modifiers", "extraDamage", "grants", "spells"];
const TABLES = ["spellsPerDay", "spellsKnown"];
const NOT_FACTS = new Set([...LISTS, ...TABLES, "actions", "features", "slug", "rolls"]);
const LONG_FACT = 44;

export const enriched = (html: string, item?: Item.Implementation): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: item?.isOwner, relativeTo: item });

function entriesOf(spot: Spot, name: string): Spot[] {
  const list = spotIn(spot, name);
  return list ? spotsIn(list) : [];
}

/** What an item or one of its features gives and does. */
function powersOf(spot: Spot, names: Names) {
  const lists = LISTS.flatMap((name) => {
    const lines = entriesOf(spot, name).map((entry) => describe(entry, names));
    return lines.length > 0
      ? { label: fieldLabel({ scope: spot.name, name }), lines, numbered: name === "spells" }
      : [];
  });
  const actions: ActionSummary[] = entriesOf(spot, "actions").map((action) => summariseAction(action, names));
  return { lists, actions };
}

async function featureOf(spot: Spot, names: Names) {
  const [name, level, html = ""] = ["name", "level", "description"].map((key) => textOf(spotIn(spot, key)?.value));
  const description = await enriched(htmlOf(paragraphsOf(html)));
  const tags = rest(spot, [...NOT_FACTS, "name", "level", "description"], names);
  const { lists, actions } = powersOf(spot, names);
  return { name, level, description, lines: [...lists.flatMap(({ lines }) => lines), ...tags], actions };
}

function tableOf(spot: Spot) {
  const rows = listOf(spot.value).map(listOf);
  const width = Math.max(0, ...rows.map((row) => row.findLastIndex((cell) => cell !== null) + 1));
  const columns = Array.from({ length: width }, (_, level) => level);
  const cells = (row: unknown[]) => columns.map((level) => textOf(row[level]) || "—");
  return {
    label: fieldLabel(spot),
    columns,
    rows: rows.map((row, index) => ({ level: index + 1, cells: cells(row) })),
  };
}

export function headlineOf({ type }: ItemData, root: Spot, names: Names): string[] {
  const fields = (HEADLINE[type] ?? []).flatMap((name) => spotIn(root, name) ?? []);
  const words = fields.flatMap((field) => (field.shape.is === "list" ? spotsIn(field) : field));
  const tags = words.filter(({ value }) => value !== "none" && value !== "").map((word) => describe(word, names));
  return [game.i18n.localize(`TYPES.Item.${type}`), ...tags];
}

export async function summaryOf({ type }: ItemData, root: Spot, names: Names) {
  const fields = sectionsOf(type, root).flatMap((section) => section.fields);
  const isFact = (field: Spot) =>
    !NOT_FACTS.has(field.name) &&
    !HEADLINE[type]?.includes(field.name) &&
    (!isDefault(field) || ALWAYS[type]?.includes(field.name));
  const factFor = (field: Spot): Fact =>
    field.name === "threat" && field.value !== 20
      ? { label: fieldLabel(field), value: t("Item.Say.threat", { from: textOf(field.value) }) }
      : factOf(field, names);
  const facts = fields.filter(isFact).map(factFor);
  return {
    facts: facts.map((fact) => ({ ...fact, wide: fact.value.length > LONG_FACT })),
    ...powersOf(root, names),
    features: await Promise.all(entriesOf(root, "features").map((feature) => featureOf(feature, names))),
    tables: fields.filter((field) => TABLES.includes(field.name) && !isDefault(field)).map(tableOf),
  };
}
