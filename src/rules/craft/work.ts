import type { Usable } from "../action/usable.ts";
import { weaponKind } from "../advance/prerequisites.ts";
import { isMasterwork } from "../creature/armor.ts";
import type { Caster, Creature } from "../creature/creature.ts";
import { shortfall } from "../creature/means.ts";
import { evaluate } from "../dice/formula.ts";
import { type Consumable, consumableOf, GP_PER_XP, partsOfPrice } from "../magic/consumable.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { CONSUMABLES, type ItemData } from "../vocabulary/items.ts";
import { isOneOf } from "../vocabulary/terms.ts";
import { isNatural } from "../weapons/options.ts";
import { type Cost, costOf, type Price } from "./cost.ts";

/** The four kinds of work that an item creation feat does: what each costs, and what it asks of its maker. */

export type Ware = ItemData<"weapon" | "armor" | "gear">;

export interface Maker {
  creature: Creature;
  feat: ItemData<"feat">;
  /** All that the creature can use. */
  usables: readonly Usable[];
  /** A spell's name, for saying that it is missing. */
  nameOf(slug: string): string;
}

export type Product =
  | { is: "stored"; spell: ItemData<"spell">; consumable: Consumable; quantity: number }
  | { is: "listed"; item: Ware }
  | { is: "enhanced"; item: Ware; enhancement: number; price: number }
  | { is: "named"; name: string; price: number };

/** A work that has a price. With a `refusal`, this maker can't do it now. */
export interface Work {
  product: Product;
  cost: Cost;
  refusal: Refusal | undefined;
}

export const craftFeats = ({ items }: Creature): ItemData<"feat">[] =>
  items.filter((item) => item.type === "feat").filter(({ system }) => system.crafts !== "none");

export const isWare = (item: ItemData): item is Ware => "madeAs" in item.system;

/** The spells that it knows or, under Mana, has prepared. A wand's or a spell-like ability is neither. */
export const spellsAtHand = ({ creature, usables }: Pick<Maker, "creature" | "usables">): Usable[] =>
  usables.filter(
    ({ kind, access }) => kind === "spell" && (creature.rules === "mana" ? access && !access.refusal : creature.caster),
  );

const levelNow = ({ negativeLevels }: Creature, caster: Caster) => caster.level - negativeLevels;

function work(maker: Maker, product: Product, cost: Cost, level = 1, spells: readonly string[] = []): Work {
  const { creature, feat } = maker;
  const asked = feat.system.prerequisites.map(({ needs, min = 1 }) => (needs === "cl" ? min : 1));
  const least = Math.max(level, ...asked);
  const lacking = spells.find((slug) => !spellsAtHand(maker).some((usable) => usable.slug === slug));
  const isAble = creature.casters.some((caster) => levelNow(creature, caster) >= least);
  if (!isAble) return { product, cost, refusal: refuse("craft-level", { level: least }) };
  return {
    product,
    cost,
    refusal: lacking ? refuse("craft-spell", { name: maker.nameOf(lacking) }) : shortfall(creature, cost),
  };
}

/** The caster level at which a class first has a spell level. */
function firstCast({ variables }: Creature, { item: { system } }: Caster, spellLevel: number): number {
  const classLevel = system.spellsPerDay.findIndex((row) => (row[spellLevel] ?? null) !== null) + 1;
  return Math.max(1, classLevel > 0 ? evaluate(system.casterLevel, { ...variables, classLevel }) : 2 * spellLevel - 1);
}

/** A potion, scroll or wand, priced by the maker's own class. Of two classes, the cheaper that can do it. */
export function storeSpell(maker: Maker, slug: string, casterLevel?: number, quantity = 1): Work | Refusal {
  const { creature, feat } = maker;
  const { crafts: kind } = feat.system;
  if (!isOneOf(CONSUMABLES, kind)) return refuse("craft-unfit", { feat: feat.name, name: maker.nameOf(slug) });
  if (kind === "wand" && quantity > 1) return refuse("one-wand");
  const ways = spellsAtHand(maker).flatMap(
    ({ id, slug: own, spell, level: spellLevel, access }): Work | Refusal | [] => {
      const caster = access?.caster ?? creature.caster;
      if (!spell || !caster || (own !== slug && id !== slug)) return [];
      const levels = { spellLevel, casterLevel: firstCast(creature, caster, spellLevel) };
      const consumable = consumableOf(spell, kind, casterLevel, levels, levelNow(creature, caster));
      if (isRefusal(consumable)) return consumable;
      const [ability, needed] = [`TOKENPOOL.Ability.${caster.ability}`, 10 + spellLevel];
      if ((creature.abilities[caster.ability].total ?? 0) < needed) return refuse("craft-score", { ability, needed });
      const cost = costOf(partsOfPrice(spell, kind, consumable), quantity);
      const product = { is: "stored" as const, spell, consumable, quantity };
      return work(maker, product, kind === "potion" ? { ...cost, days: quantity } : cost);
    },
  );
  const [cheapest] = ways.flatMap((way) => (isRefusal(way) ? [] : way)).toSorted((a, b) => a.cost.gp - b.cost.gp);
  return cheapest ?? ways[0] ?? refuse("craft-spell", { name: maker.nameOf(slug) });
}

/** An entry that says which craft makes it. */
export function copyItem(maker: Maker, item: Ware): Work | Refusal {
  const { feat } = maker;
  const { madeAs, makerLevel, makerSpells, itemCost, price, quantity } = item.system;
  if (madeAs !== feat.system.crafts || price <= itemCost)
    return refuse("craft-unfit", { feat: feat.name, name: item.name });
  const lot = Math.max(1, quantity);
  const cost = costOf({ base: (price - itemCost) * lot, gp: itemCost * lot });
  return work(maker, { is: "listed", item }, cost, makerLevel, makerSpells);
}

export const TOP_BONUS = 5;
const LEVELS_PER_BONUS = 3;
const SQUARE_PRICE = { weapon: 2000, armor: 1000 };
const COLD_IRON = 2000;
const AMMUNITION_LOT = 50;

/** Weapons that are enchanted as ammunition is. */
const THROWN_AMMUNITION = ["shuriken"];

export const isArms = (item: Ware): boolean =>
  item.type === "gear" ? !!item.system.ammunition : item.type === "armor" || !isNatural(item);

/** What the magic of one piece is worth at this bonus. */
function magicPrice(item: Ware, bonus: number): number {
  if (bonus <= 0) return 0;
  if (item.type === "armor") return SQUARE_PRICE.armor * bonus ** 2;
  const one = SQUARE_PRICE.weapon * bonus ** 2 + (item.system.material === "cold-iron" ? COLD_IRON : 0);
  if (item.type === "gear" || THROWN_AMMUNITION.includes(weaponKind(item))) return one / AMMUNITION_LOT;
  return String(item.system.otherDamage) === "0" ? one : 2 * one;
}

/** Raises the bonus of a carried weapon, armor or shield, by default one step, for the difference in price. */
export function enhance(maker: Maker, item: Ware, enhancement = item.system.enhancement + 1): Work | Refusal {
  const { name, system } = item;
  if (maker.feat.system.crafts !== "arms" || !isArms(item) || system.quantity < 1)
    return refuse("craft-unfit", { feat: maker.feat.name, name });
  if (!isMasterwork(system)) return refuse("not-masterwork", { name });
  if (enhancement <= Math.max(0, system.enhancement) || enhancement > TOP_BONUS)
    return refuse("bad-bonus", { name, bonus: enhancement });
  const added = magicPrice(item, enhancement) - magicPrice(item, system.enhancement);
  const product = { is: "enhanced" as const, item, enhancement, price: system.price + added };
  return work(maker, product, costOf({ base: added * system.quantity }), LEVELS_PER_BONUS * enhancement);
}

/** Anything else, at the base price that the table has agreed on. */
export function invent(maker: Maker, name: string, price: Price): Work | Refusal {
  const { feat } = maker;
  if (isOneOf(CONSUMABLES, feat.system.crafts)) return refuse("craft-unfit", { feat: feat.name, name });
  const { base, gp = 0, xp = 0 } = price;
  return work(maker, { is: "named", name, price: base + gp + GP_PER_XP * xp }, costOf(price));
}
