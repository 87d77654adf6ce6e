import { costFacts, type CraftOptions } from "../../actions/craft.ts";
import { refusalText, t } from "../../platform/text.ts";
import { slugOf } from "../../rules/advance/history.ts";
import type { Cost } from "../../rules/craft/cost.ts";
import {
  copyItem,
  enhance,
  isArms,
  isWare,
  type Maker,
  spellsAtHand,
  storeSpell,
  TOP_BONUS,
  type Ware,
  type Work,
} from "../../rules/craft/work.ts";
import { isRefusal, type Refusal } from "../../rules/refusal.ts";
import { searchable } from "../../rules/search.ts";
import { byName, dotted } from "../actor/views/words.ts";

/** Something to craft, with the options that order it. */
export interface Row {
  id: string;
  /** Its name, for searching. */
  key: string;
  name: string;
  img: string;
  order: CraftOptions;
  detail: string;
  /** Why it can't be crafted now. */
  blocked: string | undefined;
}

export const costText = (cost: Cost): string =>
  dotted(...costFacts(cost).map(({ key, data }) => t(`Fact.${key}`, data)));

export function workText(work: Work | Refusal): Pick<Row, "detail" | "blocked"> {
  if (isRefusal(work)) return { detail: "", blocked: refusalText(work) };
  const { product, cost, refusal } = work;
  const stored = product.is === "stored" && product.consumable;
  const levels = stored && t("Fact.casterLevel", { level: stored.spellLevel, cl: stored.casterLevel });
  return { detail: dotted(levels, costText(cost)), blocked: refusal && refusalText(refusal) };
}

const rowOf = (
  id: string,
  { name, img }: Pick<Row, "name" | "img">,
  order: CraftOptions,
  work: Work | Refusal,
): Row => ({
  id,
  key: searchable(name),
  name,
  img,
  order,
  ...workText(work),
});

/** Each spell at hand that this kind of item can hold. */
export function spellRows(maker: Maker, casterLevel: number | undefined, quantity: number): Row[] {
  const spells = new Map(spellsAtHand(maker).map((usable) => [usable.slug, usable]));
  return [...spells.values()].toSorted(byName).flatMap((usable) => {
    const work = storeSpell(maker, usable.slug, casterLevel, quantity);
    const isUnfit = isRefusal(work) && (work.code === "not-a-potion" || work.code === "too-high-to-store");
    return isUnfit ? [] : rowOf(usable.slug, usable, { spell: usable.slug, casterLevel, quantity }, work);
  });
}

/** Each carried weapon, armor and shield, at every bonus up to the first that is out of reach. */
export function enhancementRows(maker: Maker): Row[] {
  const carried = maker.feat.system.crafts === "arms" ? maker.creature.items.filter(isWare).filter(isArms) : [];
  return carried.toSorted(byName).flatMap((item) => {
    const { id, img, system } = item;
    const rows: Row[] = [];
    for (let bonus = Math.max(0, system.enhancement) + 1; bonus <= TOP_BONUS && !rows.at(-1)?.blocked; bonus++) {
      const lot = system.quantity > 1 ? t("Craft.lot", { count: system.quantity, name: item.name }) : item.name;
      const name = t("Craft.raise", { name: lot, bonus });
      rows.push(rowOf(`${id}-${bonus}`, { name, img }, { item: id, bonus }, enhance(maker, item, bonus)));
    }
    return system.quantity > 0 ? rows : [];
  });
}

export const wareRows = (maker: Maker, wares: readonly Ware[]): Row[] =>
  wares.map((item) => rowOf(slugOf(item), item, { item: slugOf(item) }, copyItem(maker, item)));
