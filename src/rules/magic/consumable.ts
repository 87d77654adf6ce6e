import { componentCosts } from "../action/components.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ItemData, ItemSystem } from "../vocabulary/items.ts";
import { isOneOf } from "../vocabulary/terms.ts";

export type ConsumableKind = ItemSystem<"consumable">["kind"];

export const WAND_CHARGES = 50;

/** `gp` is the price for each spell level and caster level, and `top` the highest spell level that it holds. */
const FORMS = {
  potion: { gp: 50, top: 3, castings: 1 },
  scroll: { gp: 25, top: 9, castings: 1 },
  wand: { gp: 750, top: 4, castings: WAND_CHARGES },
};

export const GP_PER_XP = 5;
export const TOP_CASTER_LEVEL = 99;

const USUAL_MAKERS = ["cleric", "druid", "wizard"];

/** The caster level at which a class first casts each spell level, where that is not a wizard's. */
const FIRST_CAST: Record<string, number[]> = {
  sorcerer: [1, 1, 4, 6, 8, 10, 12, 14, 16, 18],
  bard: [1, 2, 4, 7, 10, 13, 16],
  paladin: [2, 2, 4, 5, 7],
  ranger: [2, 2, 4, 5, 7],
  adept: [1, 1, 4, 8, 12, 16],
};

type Levels = Pick<ItemSystem<"consumable">, "spellLevel" | "casterLevel">;

/** The market's version of a spell: a cleric's, druid's or wizard's if there is one, and the cheapest of those. */
export function marketLevels({ levels, domains }: ItemSystem<"spell">): Levels {
  const all = [...Object.entries(levels), ...Object.entries(domains)];
  const usual = all.filter(([list]) => USUAL_MAKERS.includes(list));
  const [cheapest] = (usual.length > 0 ? usual : all)
    .map(([list, spellLevel]) => ({
      spellLevel,
      casterLevel: FIRST_CAST[list]?.[spellLevel] ?? Math.max(1, 2 * spellLevel - 1),
    }))
    .toSorted((a, b) => a.spellLevel * a.casterLevel - b.spellLevel * b.casterLevel);
  return cheapest ?? { spellLevel: 0, casterLevel: 1 };
}

/** Cast in under a minute on a creature or, as an oil, on an object. */
const canBeBrewed = ({ range, time, area, intent, rides }: Action) =>
  !rides &&
  !isOneOf(["minute", "hour", "day"], time) &&
  (range === "touch" || (range !== "personal" && !!intent && !area));

export type Consumable = Pick<
  ItemSystem<"consumable">,
  "slug" | "kind" | "spell" | "spellLevel" | "casterLevel" | "price"
>;

/** The base price, and the gold and experience that the spell's components take for all its castings. */
export function partsOfPrice(spell: ItemData<"spell">, kind: ConsumableKind, { spellLevel, casterLevel }: Levels) {
  const { gp, castings } = FORMS[kind];
  const variables = { cl: casterLevel, spellLevel, amount: 1 };
  const each = componentCosts({ kind: "spell", spell }, spell.system.actions[0] ?? {}, variables);
  return { base: gp * Math.max(0.5, spellLevel) * casterLevel, gp: castings * each.gp, xp: castings * each.xp };
}

/** A potion, scroll or wand of a spell, at the lowest caster level unless one is given. By default it is the market's. */
export function consumableOf(
  spell: ItemData<"spell">,
  kind: ConsumableKind,
  wanted?: number,
  { spellLevel, casterLevel: least }: Levels = marketLevels(spell.system),
  most = TOP_CASTER_LEVEL,
): Consumable | Refusal {
  const { name, system } = spell;
  const { top } = FORMS[kind];
  const casterLevel = wanted ?? least;
  if (spellLevel > top)
    return refuse("too-high-to-store", { name, level: spellLevel, top, kind: `TOKENPOOL.Consumable.word.${kind}` });
  if (kind === "potion" && !system.actions.some(canBeBrewed)) return refuse("not-a-potion", { name });
  if (least > most) return refuse("craft-level", { level: least });
  if (!Number.isInteger(casterLevel) || casterLevel < least || casterLevel > most)
    return refuse("bad-caster-level", { name, least, most });

  const { base, gp, xp } = partsOfPrice(spell, kind, { spellLevel, casterLevel });
  const price = base + gp + GP_PER_XP * xp;
  return { slug: `${kind}-of-${system.slug}`, kind, spell: system.slug, spellLevel, casterLevel, price };
}
