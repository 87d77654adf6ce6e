import { isMasterwork, usesAnything } from "../creature/armor.ts";
import type { Creature, Line, Part, Situation, Total } from "../creature/creature.ts";
import type { ArmorClassKind, Attacked } from "../creature/defence.ts";
import { builtIn, stack } from "../creature/stacking.ts";
import type { Dice } from "../dice/formula.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { BYPASSES, type DamageType } from "../vocabulary/terms.ts";
import { attackRollLines, withEdges } from "./attack-roll.ts";
import { type ExtraDamage, extraDamage, sneakAttackDice, strengthLines, weaponDice } from "./damage.ts";
import { ammunitionFor, isNatural, isUnarmed, type Weapon } from "./options.ts";
import { fullAttack, singleAttack, type Swing } from "./routine.ts";

/** One attack roll, and what it deals if it hits. */
export interface AttackLine {
  weapon: Weapon;
  tags: string[];
  against: ArmorClassKind;
  attack: Total;
  /** Added to `attack` on the roll to confirm a critical hit. */
  confirm: number;
  threat: number;
  multiplier: number;
  /** How many more times any hit deals its damage, as on a mounted charge. */
  times: number;
  /** Further arrows that hit if this one does. */
  shots: number;
  dice: Dice;
  /** The flat bonus, which a critical hit multiplies along with `dice`. */
  damage: Total;
  types: DamageType[];
  /** What the blow counts as: `magic`, `epic`, a material, alignments, `ghost-touch`. */
  strikes: string[];
  nonlethal: boolean;
  extra: ExtraDamage[];
  /** Tick boxes for extra damage that the system can't judge. Their values are averages. */
  optionalExtra: Part[];
  outOfRange: boolean;
  /** It hits without a roll. */
  sure: boolean;
  ammunition?: ItemData<"gear">;
}

export interface AttackChoices {
  full?: boolean;
  thrown?: boolean;
  /** How many are attacked. */
  foes?: number;
  /** From the attacker's side. `flatFooted` says that the target is, whatever its conditions. */
  situation?: Attacked;
}

const EPIC_ENHANCEMENT = 6;
const VOLLEY_RANGE = 30;

export function isProficient(creature: Creature, weapon: Weapon): boolean {
  if (isNatural(weapon) || isUnarmed(weapon) || usesAnything(creature)) return true;
  const { slug, base, proficiency } = weapon.system;
  const names = [slug, base].filter(Boolean);
  const familiar = names.some((name) => creature.has(`familiar.${name}`));
  return [...names, proficiency, ...(familiar ? ["martial"] : [])].some((name) => creature.has(`proficient.${name}`));
}

function range(creature: Creature, { weapon, tags }: Swing, situation: Situation) {
  const { distance = 0 } = situation;
  const increment = weapon.system.increment * (1 + creature.stat("rangeIncrement", situation).total / 100);
  const increments = tags.includes("ranged") && increment > 0 ? Math.max(1, Math.ceil(distance / increment)) : 1;
  return {
    lines: builtIn("Range", -2 * (increments - 1)),
    outOfRange: increments > (tags.includes("thrown") ? 5 : 10),
  };
}

/** Whether the blow is nonlethal, and whether that goes against the weapon's nature. */
function mercy(creature: Creature, { weapon, tags }: Swing, situation: Situation) {
  const soft = weapon.system.properties.includes("nonlethal");
  const asked = tags.includes("melee") && !!creature.fits(["toggle:nonlethal"]);
  const trained = isUnarmed(weapon) && creature.has("lethalUnarmed", situation);
  const forced = soft && !trained && !asked && tags.includes("melee") && !!creature.fits(["toggle:lethal"]);
  return { nonlethal: asked || (soft && !trained && !forced), pulled: asked && !soft && !trained, forced };
}

/** What a weapon and its ammunition are made of and enchanted with. Their bonuses don't add up. */
function make(creature: Creature, { weapon, tags }: Swing, situation: Situation) {
  const ammunition = tags.includes("projectile") ? ammunitionFor(creature, weapon) : undefined;
  const pieces = ammunition ? [weapon.system, ammunition.system] : [weapon.system];
  const bonuses = [
    ...pieces.map(({ enhancement }) => enhancement),
    creature.stat("weaponEnhancement", situation).total,
  ];
  const enhancement = Math.max(...bonuses) || Math.min(...bonuses);
  const { material } = (ammunition ?? weapon).system;
  return { ammunition, enhancement, material, masterwork: enhancement === 0 && pieces.some(isMasterwork) };
}

/** What a blow counts as. A `natural` one is made with the creature's own body. */
export function strikesOf(
  creature: Creature,
  natural: boolean,
  enhancement = 0,
  situation: Situation = { tags: ["natural"] },
): string[] {
  // A body that only magic can hurt is magic enough to hurt its like.
  const own = natural ? creature.subjects("dr").filter((word) => creature.has(`dr.${word}`)) : [];
  const innate = own.flatMap((bypass) => bypass.split(/[+|]/));
  const epic = enhancement >= EPIC_ENHANCEMENT || innate.includes("epic");
  const ghostly = creature.conditions.has("incorporeal") || creature.has("ghostTouch", situation);
  return [
    ...(epic || enhancement !== 0 || innate.includes("magic") ? ["magic"] : []),
    ...(epic ? ["epic"] : []),
    ...(ghostly ? ["ghost-touch"] : []),
    ...BYPASSES.filter((word) => creature.has(`strikes.${word}`, situation)),
  ];
}

function handlingLines(creature: Creature, weapon: Weapon): Line[] {
  const { strength, strengthRating } = weapon.system;
  const tooStiff = strength === "rated" && Math.max(0, creature.abilities.str.mod) < strengthRating;
  return [
    ...builtIn("Proficiency", isProficient(creature, weapon) ? 0 : -4),
    ...builtIn("StrengthRating", tooStiff ? -2 : 0),
  ];
}

function targetsArmor(creature: Creature, tags: readonly string[]): ArmorClassKind {
  if (creature.conditions.has("incorporeal") && !tags.includes("manufactured")) return "incorporeal-touch";
  return tags.includes("touch") ? "touch" : "normal";
}

function toLine(creature: Creature, swing: Swing, given: Attacked): AttackLine {
  const { weapon, otherEnd } = swing;
  const { system } = weapon;
  const plain = { ...given, tags: [...swing.tags, ...(given.tags ?? [])], weapon: weapon.id };
  const aimed = { ...plain, tags: withEdges(creature, plain) };
  const { nonlethal, pulled, forced } = mercy(creature, swing, aimed);
  const dice = weaponDice(creature, swing, aimed);
  // A net or a tentacle that only grabs has no damage to add to.
  const harmful = dice.dice.length > 0 || dice.flat > 0;
  const sneak = pulled || !harmful ? 0 : sneakAttackDice(creature, aimed);
  const tags = sneak > 0 ? [...aimed.tags, "sneak-attack"] : aimed.tags;
  const situation = { ...aimed, tags };

  const { ammunition, enhancement, material, masterwork } = make(creature, swing, situation);
  const enchanted = builtIn("Enhancement", enhancement, "enhancement");
  const { lines: distant, outOfRange } = range(creature, swing, situation);
  const nimble = system.hands === "light" || isNatural(weapon) || system.properties.includes("finesse");
  const attack = stack([
    ...attackRollLines(creature, nimble, situation),
    ...enchanted,
    ...builtIn("Masterwork", Number(masterwork), "enhancement"),
    ...handlingLines(creature, weapon),
    ...builtIn("Nonlethal", pulled ? -4 : 0),
    ...builtIn("Lethal", forced ? -4 : 0),
    ...distant,
    ...swing.penalties,
  ]);
  const bonuses = [
    ...strengthLines(creature, swing),
    ...enchanted,
    ...builtIn("Silver", material === "silver" ? -1 : 0),
    ...creature.lines("damage", situation),
  ];

  const { extra, optional } = extraDamage(creature, { ...swing, tags }, situation);
  if (sneak > 0) {
    const d6 = { dice: [{ count: sneak, faces: 6, times: 1 }], flat: 0 };
    extra.unshift({
      label: "TOKENPOOL.Part.SneakAttack",
      dice: d6,
      type: "weapon",
      precision: true,
      criticalOnly: false,
    });
  }
  const strikes = [
    ...strikesOf(creature, isNatural(weapon), enhancement, situation),
    ...(material === "ordinary" ? [] : [material]),
  ];
  const shots = system.properties.includes("slow-reload") ? 0 : creature.stat("extraShots", situation).total;
  return {
    weapon,
    tags,
    against: targetsArmor(creature, tags),
    attack,
    confirm: creature.stat("confirm", situation).total,
    threat: creature.has("keen", situation) ? Math.max(2, 21 - 2 * (21 - system.threat)) : system.threat,
    multiplier: otherEnd ? system.otherMultiplier : system.multiplier,
    times: creature.stat("damageTimes", situation).total,
    shots,
    dice,
    damage: stack(harmful ? bonuses : []),
    types: otherEnd && system.otherDamageTypes.length > 0 ? system.otherDamageTypes : system.damageTypes,
    strikes: [...new Set(strikes)],
    nonlethal,
    extra,
    optionalExtra: optional,
    sure: creature.has("sureHit", situation),
    outOfRange: outOfRange || (shots > 0 && (given.distance ?? 0) > VOLLEY_RANGE),
    ...(ammunition && { ammunition }),
  };
}

/** One line for each attack roll, in the order they are made. */
export function attackLines(creature: Creature, weapon: Weapon, choices: AttackChoices = {}): AttackLine[] {
  const { full = false, thrown = false, situation = {}, foes } = choices;
  const swings = full ? fullAttack(creature, weapon, thrown, situation, foes) : singleAttack(creature, weapon, thrown);
  return swings.map((swing) => toLine(creature, swing, situation));
}
