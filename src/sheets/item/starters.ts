import { t } from "../../platform/text.ts";
import { isRecord, listOf, rootOf, type Spot, spotIn, spotsIn } from "./spot.ts";

/** What a part of an item holds when it has just been added. It is always valid, so it can be stored at once. */

const STARTERS: Record<string, unknown> = {
  modifiers: { stat: "attack", value: 1 },
  prerequisites: { needs: "feat" },
  grants: { spell: "light" },
  extraDamage: { amount: "1d6", type: "fire" },
  cost: { by: "tokens", amount: 1 },
  area: { shape: "burst", size: 20 },
  duration: { kind: "timed", length: 1, unit: "round" },
  choice: { id: "energy", options: ["cold", "fire"] },
};

/** A divine feat and a domain are paid for, each in its own way. */
function newAction(spot: Spot): object {
  const { name: type, value } = rootOf(spot);
  if (type === "spell") return { range: "close", intent: "harm" };
  const divine = type === "feat" && isRecord(value) && value["kind"] === "divine";
  const cost = (divine || type === "domain") && { cost: { by: divine ? "turns" : "tokens", amount: 1 } };
  return { ...cost, range: "personal", intent: "help" };
}

function newFeature({ parent }: Spot): object {
  const taken = new Set(listOf(parent?.value).map((feature) => isRecord(feature) && feature["slug"]));
  let count = taken.size + 1;
  while (taken.has(`feature-${count}`)) count += 1;
  return { slug: `feature-${count}`, name: t("Item.newFeature") };
}

function requiredFields(spot: Spot): object {
  const required = spotsIn(spot).filter((field) => !field.shape.optional);
  return Object.fromEntries(required.map((field) => [field.name, starterFor(field)]));
}

export function starterFor(spot: Spot): unknown {
  const { shape, name } = spot;
  switch (shape.is) {
    case "flag":
      return true;
    case "number":
      return Math.max(1, shape.min ?? 1);
    case "formula":
      return name === "amount" && spot.scope === "damage" ? "1d6" : 1;
    case "word":
      return shape.words[0];
    case "text":
      return shape.kind === "slug" ? "new" : name === "name" && !shape.optional ? t("Item.Say.unnamed") : "";
    case "list":
      return [];
    case "group":
      if (name === "actions") return newAction(spot);
      return name === "features" ? newFeature(spot) : (STARTERS[name] ?? requiredFields(spot));
    case "map":
    case "variant":
    case "opaque":
      return {};
  }
}

/** The next entry of a list. One of several kinds is given its `kind`. */
export function newEntry(list: Spot, kind: string): { spot: Spot; value: unknown } | undefined {
  const spot = spotIn(list, String(listOf(list.value).length));
  if (spot?.shape.is !== "variant") return spot && { spot, value: starterFor(spot) };
  const value = { [spot.shape.key]: kind };
  return { spot, value: { ...value, ...requiredFields({ ...spot, value }) } };
}
