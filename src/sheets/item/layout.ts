import type { ItemType } from "../../rules/vocabulary/items.ts";
import { isRecord, listOf, type Spot, spotIn, spotsIn } from "./spot.ts";

/** Where each field of an item goes on its sheet. A field that is listed nowhere goes under "More", on Details. */

// prettier-ignore
const PAGES = {
  details: {
    lists: ["levels", "domains"],
    basics: [
      "kind", "category", "proficiency", "hands", "origin", "school", "subschool", "size", "creatureType", "speed",
      "subtypes", "languages", "favoredClass", "descriptors", "components", "aim", "materialCost", "xpCost", "offered",
      "repeat", "crafts", "metamagic", "levelAdjustment", "choiceKind", "choice", "fighterBonus", "spell", "spellLevel", "charges",
      "bonus", "maxDex", "checkPenalty", "spellFailure", "grip", "base", "properties", "maxLevel", "tokenPool",
    ],
    progress: ["hitDie", "tokenHitDie", "skillPoints", "bab", "fort", "ref", "will", "startingGold", "chosenSkills", "classSkills"],
    damage: ["damage", "threat", "multiplier", "strength", "strengthRating", "count", "damageTypes", "extraDamage"],
    ranged: ["increment", "ammunition"],
    otherEnd: ["otherDamage", "otherMultiplier", "otherDamageTypes"],
    domainSpells: ["spells"],
    make: ["enhancement", "material", "masterwork"],
    crafting: ["madeAs", "makerLevel", "itemCost", "makerSpells"],
    carried: ["price", "weight", "quantity", "equipped"],
    taken: ["levels", "castsAs", "first", "rolls"],
    prerequisites: ["prerequisites"],
    more: ["slug", "learnedAs"],
  },
  modifiers: { modifiers: ["modifiers"], toggle: ["toggle", "toggleMax"] },
  actions: { actions: ["actions"], uses: ["uses", "usesPer"], grants: ["grants"] },
  features: { features: ["features"] },
  casting: {
    casting: [
      "casting", "castingAbility", "tradition", "spellList", "casterLevel", "converts", "domainSlots", "spellbook", "spoken",
    ],
    spellsPerDay: ["spellsPerDay"],
    spellsKnown: ["spellsKnown"],
  },
};

/** Where one name means different things on different types. */
const MOVED: Partial<Record<ItemType, Record<string, string>>> = {
  class: { levels: "taken" },
  consumable: { casterLevel: "basics" },
  gear: { ammunition: "basics" },
};

const ELSEWHERE = new Set(["format", "description"]);

/** Fields that mean nothing until the one beside them says so. */
const NEEDS: Record<string, (beside: Record<string, unknown>) => boolean> = {
  metamagic: ({ kind }) => kind === "metamagic",
  levelAdjustment: ({ kind }) => kind === "metamagic",
  crafts: ({ kind, crafts }) => kind === "item-creation" || crafts !== "none",
  joins: ({ kind }) => kind === "feature",
  mastered: ({ spellbook, modifiers }) =>
    spellbook === true || listOf(modifiers).some((each) => isRecord(each) && each["stat"] === "masteredSpells"),
  makerLevel: ({ madeAs }) => madeAs !== "none",
  makerSpells: ({ madeAs }) => madeAs !== "none",
  itemCost: ({ madeAs }) => madeAs !== "none",
  choice: ({ choiceKind }) => choiceKind !== "none",
  toggleMax: ({ toggle }) => toggle === "amount",
  usesPer: ({ uses }) => uses !== "0",
  strengthRating: ({ strength }) => strength === "rated",
  charges: ({ kind }) => kind === "wand",
  otherMultiplier: ({ otherDamage }) => otherDamage !== "0",
  otherDamageTypes: ({ otherDamage }) => otherDamage !== "0",
};

function isRelevant({ name, parent }: Spot, section: string): boolean {
  const beside = isRecord(parent?.value) ? parent.value : {};
  if (section in PAGES.casting && name !== "casting") return beside["casting"] !== "none";
  return NEEDS[name]?.(beside) ?? true;
}

export interface Section {
  page: string;
  id: string;
  fields: Spot[];
}

const SECTIONS = Object.entries(PAGES).flatMap(([page, sections]) =>
  Object.entries<string[]>(sections).map(([id, names]) => ({ page, id, names })),
);

export function sectionsOf(type: ItemType, root: Spot): Section[] {
  const homeOf = (name: string) =>
    MOVED[type]?.[name] ?? SECTIONS.find(({ names }) => names.includes(name))?.id ?? "more";
  const present = spotsIn(root).flatMap(({ name }) => (ELSEWHERE.has(name) ? [] : name));
  return SECTIONS.flatMap(({ page, id, names }) => {
    const own = [...new Set([...names, ...present])].filter((name) => homeOf(name) === id);
    const fields = own.flatMap((name) => spotIn(root, name) ?? []).filter((field) => isRelevant(field, id));
    return fields.length > 0 ? { page, id, fields } : [];
  });
}

/** Optional fields that are on the form even when they are empty. The rest are added from a menu. */
// prettier-ignore
const OFFERED: Record<string, string[]> = {
  modifiers: ["value", "type", "when"],
  actions: ["name", "time", "range", "intent", "effects"],
  features: ["level", "description", "modifiers", "actions"],
  cost: ["amount", "variable"],
  area: ["centred"],
  grants: ["perDay"],
  damage: ["type"],
  lasting: ["modifiers", "conditions"],
  remove: ["conditions"],
  restore: ["amount"],
  later: ["unit"],
};

export function isOffered({ scope, name, parent }: Spot): boolean {
  const { kind, range, needs, length } = isRecord(parent?.value) ? parent.value : {};
  if (scope === "duration") return kind === "timed" || kind === "concentration";
  if (scope === "prerequisites" && name !== "sameChoice") {
    if (name === "choice") return needs === "feat";
    if (needs === "natural-armor" || needs === "special-attack") return false;
    const counts = !["feat", "proficient", "self", "alignment", "note"].includes(String(needs));
    return name === "min" ? counts : !counts || ["class", "skill", "stat"].includes(String(needs));
  }
  if (name === "feet") return range === "feet";
  if (name === "unit" && length !== undefined) return true;
  return OFFERED[scope]?.includes(name) ?? false;
}
