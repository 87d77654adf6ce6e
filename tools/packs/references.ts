import { borrowedLists } from "../../src/rules/companions/lists.ts";
import type { Action } from "../../src/rules/vocabulary/action.ts";
import type { Grant, ItemType, Prerequisite } from "../../src/rules/vocabulary/items.ts";
import type { Context } from "./document.ts";
import type { ItemEntry } from "./items.ts";

/** A field that names another entry. `power` is a feat, or a feature of a class or race. */
type Reference = [field: string, slug: string, wanted: ItemType | "power"];

const each = (field: string, slugs: string[] = [], wanted: ItemType = "spell") =>
  slugs.map((slug, index): Reference => [`${field}.${index}`, slug, wanted]);

function inPower({ actions = [], grants = [] }: { actions?: Action[]; grants?: Grant[] }, prefix = ""): Reference[] {
  const removed = actions.flatMap(({ effects = [] }, action) =>
    effects.flatMap((effect, index) =>
      effect.kind === "remove" ? each(`${prefix}actions.${action}.effects.${index}.spells`, effect.spells) : [],
    ),
  );
  const borrowed = actions.flatMap((action, index) => [
    ...each(`${prefix}actions.${index}.summon.also`, borrowedLists(action)),
    ...each(`${prefix}actions.${index}.counters`, action.counters),
  ]);
  return [
    ...removed,
    ...borrowed,
    ...grants.map(({ spell }, index): Reference => [`${prefix}grants.${index}.spell`, spell, "spell"]),
  ];
}

function inPrerequisite({ needs, what = "" }: Prerequisite, index: number): Reference[] {
  if (needs !== "feat" && needs !== "class") return [];
  return what.split("|").map((slug) => [`prerequisites.${index}.what`, slug, needs === "feat" ? "power" : needs]);
}

function* references({ system }: ItemEntry): Generator<Reference> {
  yield* inPower(system);
  if ("prerequisites" in system) yield* system.prerequisites.flatMap(inPrerequisite);
  if ("spells" in system) yield* each("spells", system.spells);
  if ("spell" in system && system.spell) yield ["spell", system.spell, "spell"];
  if (!("features" in system)) return;
  for (const [index, feature] of system.features.entries()) {
    yield* inPower(feature, `features.${index}.`);
    yield* each(`features.${index}.pick.from`, feature.pick?.from, "feat");
  }
}

/** Notes each slug in an item's data that names nothing, or the wrong type of thing. */
export function checkReferences(entry: ItemEntry, { catalogue, faults }: Context): void {
  for (const [field, slug, wanted] of references(entry)) {
    const type = catalogue.items.get(slug)?.type;
    const found = wanted === "power" ? type === "feat" || catalogue.features.has(slug) : type === wanted;
    if (!found) faults.add(entry.file, field, `dead link: there is no ${wanted} "${slug}"`);
  }
}
