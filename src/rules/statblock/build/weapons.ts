import * as v from "valibot";
import { sizeSteps } from "../../creature/size.ts";
import { formatDice, type Formula, resolveDice } from "../../dice/formula.ts";
import { ITEM_SCHEMAS } from "../../vocabulary/items.ts";
import type { Size } from "../../vocabulary/terms.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import { resizeDice } from "../../weapons/dice.ts";
import { isNatural, isRanged, type Weapon } from "../../weapons/options.ts";
import { singular } from "../read/attacks.ts";
import { titleCase } from "../read/text.ts";
import type { PrintedAttack, StatBlock } from "../stat-block.ts";
import type { Draft } from "./draft.ts";
import { gearSlugs, makeOf } from "./names.ts";

/** A printed attack, and the item that makes it. */
export interface Armed {
  printed: PrintedAttack;
  weapon: Weapon;
}

export interface Arsenal {
  single: Armed[];
  routines: Armed[][];
}

// prettier-ignore
const DICE = [
  "1d2", "1d3", "1d4", "1d6", "1d8", "2d4", "1d10", "1d12", "2d6", "2d8", "2d10", "3d6", "3d8", "4d6", "4d8", "6d6", "6d8",
];

const AMMUNITION = ["arrows", "bolts-crossbow", "bolts-hand-crossbow", "bolts-repeating-crossbow", "bullets-sling"];
const QUIVER = 20;

/** A made weapon stores its dice for a Medium wielder. */
function mediumDice(printed: Formula, usual: Formula, size: Size): Formula | undefined {
  const wielded = (dice: Formula) => formatDice(resizeDice(resolveDice(dice), sizeSteps(size)));
  return [usual, printed, ...DICE].find((dice) => wielded(dice) === String(printed));
}

export const weaponSlugs = (name: string): string[] => [...gearSlugs(singular(name)), ...gearSlugs(name)];

/** A name that no compendium knows is a natural weapon, unless it strikes several times as only a made one can. */
function templateFor(draft: Draft, { name, bonus }: PrintedAttack): Weapon {
  const found = draft.find("weapon", ...weaponSlugs(name));
  const slug = slugOf(singular(name));
  if (found && (!isNatural(found) || found.system.slug === slug)) return found;
  if (found) return { ...found, system: { ...found.system, slug, base: found.system.slug } };
  draft.doubt("unknown", "attack", name);
  const plain = draft.find("weapon", "natural-weapon");
  const system = plain?.system ?? v.parse(ITEM_SCHEMAS.weapon, {});
  const proficiency = bonus.length > 1 ? "simple" : "natural";
  return { id: "", name, img: plain?.img ?? "", type: "weapon", system: { ...system, slug, proficiency } };
}

function forge(draft: Draft, printed: PrintedAttack): Weapon {
  const template = templateFor(draft, printed);
  const weapon = draft.add({ ...template, name: titleCase(printed.name) });
  const { system } = weapon;
  // A natural weapon that is printed with several swings is used as a made one is.
  if (printed.bonus.length > 1 && isNatural(weapon)) system.proficiency = "simple";
  const { dice = 0 } = printed;
  Object.assign(system, makeOf(printed.name), {
    equipped: true,
    count: printed.count ?? 1,
    damage:
      isNatural(weapon) || dice === 0 ? dice : (mediumDice(dice, system.damage, draft.system.size) ?? system.damage),
    threat: isNatural(weapon) ? 20 : system.threat,
    multiplier: printed.multiplier ?? system.multiplier,
    damageTypes: printed.type ? [printed.type] : system.damageTypes,
    extraDamage: printed.extra ?? [],
    strengthRating: Number(/\(\+(\d+) str/.exec(printed.name)?.[1] ?? 0),
    properties: [...new Set([...system.properties, ...(printed.touch ? (["touch"] as const) : [])])],
  });
  if (printed.ranged && (isNatural(template) || system.increment === 0)) system.hands = "ranged";

  const namesakes = draft.items.filter((item) => item.type === "weapon" && item.system.slug.startsWith(system.slug));
  if (namesakes.some((item) => item !== weapon && item.system.slug === system.slug)) {
    Object.assign(system, { base: system.base || system.slug, slug: `${system.slug}-${namesakes.length}` });
  }
  return weapon;
}

function addAmmunition(draft: Draft, weapons: Weapon[]): void {
  for (const kind of new Set(weapons.map(({ system }) => system.ammunition).filter(Boolean))) {
    const stock = AMMUNITION.map((slug) => draft.find("gear", slug)).find((item) => item?.system.ammunition === kind);
    if (stock) Object.assign(draft.add(stock).system, { quantity: QUIVER, equipped: true });
  }
}

/** Several made weapons that lead a routine are one in the main hand and the rest in the others. */
function byHand(draft: Draft, routine: PrintedAttack[]): PrintedAttack[] {
  const [first, ...others] = routine;
  const weapon = first && draft.find("weapon", ...weaponSlugs(first.name));
  const { count = 1 } = first ?? {};
  if (!weapon || isNatural(weapon) || weapon.system.ammunition || count === 1) return routine;
  return [{ ...first, count: 1 }, { ...first, count: count - 1 }, ...others];
}

/** What follows the first weapon of a routine is in an off hand, or, if natural and less accurate, secondary. */
function assignGrips(routines: Armed[][]): void {
  const leaders = new Set(routines.map(([first]) => first?.weapon));
  for (const [first, ...others] of routines) {
    if (first && isNatural(first.weapon)) first.weapon.system.count = first.printed.count ?? 1;
    for (const { printed, weapon } of others.filter((other) => !leaders.has(other.weapon))) {
      const lag = (first?.printed.bonus[0] ?? 0) - (printed.bonus[0] ?? 0);
      const besideMade = !!first && !isNatural(first.weapon);
      if (isNatural(weapon)) {
        if (!isRanged(weapon) && (besideMade || lag >= 2)) weapon.system.grip = "secondary";
      } else if (besideMade) {
        weapon.system.grip = "off";
        for (const { system } of [first.weapon, weapon]) if (system.hands === "two-handed") system.hands = "one-handed";
      }
    }
  }
}

/**
 * All natural weapons strike together, so one that is printed only as an alternative to another is used as a made
 * weapon is, once a round; or is left unready, if there are several or no made weapon of that size has its dice.
 */
function setApart(draft: Draft, ways: Armed[][]): void {
  const strikesAlong = ({ weapon }: Armed) => isNatural(weapon) && !isRanged(weapon);
  const main = ways.find(([first]) => first && strikesAlong(first))?.map(({ weapon }) => weapon) ?? [];
  for (const way of ways) {
    const [first] = way;
    if (!first || !strikesAlong(first) || way.some(({ weapon }) => main.includes(weapon))) continue;
    const { system } = first.weapon;
    if (system.grip === "secondary") continue;
    const damage = system.damage === 0 ? 0 : mediumDice(system.damage, system.damage, draft.system.size);
    if (damage !== undefined && way.length === 1 && system.count === 1) {
      Object.assign(system, { proficiency: "simple", damage, properties: [...system.properties, "slow-reload"] });
    } else for (const { weapon } of way.filter(strikesAlong)) weapon.system.equipped = false;
  }
}

/** One item for each weapon of the attack lines. An attack with no bonus, a swarm's, is not made with one. */
export function addWeapons(draft: Draft, { attack, fullAttack }: StatBlock): Arsenal {
  const made: Armed[] = [];
  const nameOf = ({ name }: PrintedAttack) => draft.find("weapon", ...weaponSlugs(name))?.system.slug ?? singular(name);
  function arm(printed: PrintedAttack, taken: Armed[]): Armed {
    const free = made.filter(({ weapon }) => !taken.some((other) => other.weapon === weapon));
    const namesakes = free.filter((other) => nameOf(other.printed) === nameOf(printed));
    const same = namesakes.find((other) => other.printed.dice === printed.dice);
    const armed = { printed, weapon: same?.weapon ?? forge(draft, printed) };
    if (!same) made.push(armed);
    return armed;
  }
  const rolled = (attacks: PrintedAttack[]) => attacks.filter(({ bonus }) => bonus.length > 0);
  const routines = fullAttack
    .map((routine) => byHand(draft, rolled(routine)))
    .filter((routine) => routine.length > 0)
    .map((routine) => routine.reduce<Armed[]>((taken, printed) => [...taken, arm(printed, taken)], []));
  const single = rolled(attack).map((printed) => arm(printed, []));

  assignGrips(routines);
  const inRoutine = ({ weapon }: Armed) => routines.flat().some((other) => other.weapon === weapon);
  setApart(draft, [...routines, ...single.filter((armed) => !inRoutine(armed)).map((armed) => [armed])]);
  addAmmunition(
    draft,
    made.map(({ weapon }) => weapon),
  );
  return { single, routines };
}
