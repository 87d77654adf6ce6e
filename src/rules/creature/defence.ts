import type { Stat } from "../vocabulary/stats.ts";
import type { BonusType } from "../vocabulary/terms.ts";
import { dodgingLine } from "./abilities.ts";
import { type Piece, wornBy } from "./armor.ts";
import type { Creature, Line, Situation, Total } from "./creature.ts";
import { load } from "./movement.ts";
import { SIZE_FACTS, sizeSteps } from "./size.ts";
import { best, builtIn, line, stack, sum } from "./stacking.ts";
import { COVER } from "./tactics.ts";

export type ArmorClassKind = "normal" | "touch" | "incorporeal-touch";

/** An attack as its target sees it: `tags` are the attack's, and `other` is the attacker. Nothing dodges while `motionless`. */
export type Attacked = Situation & { flatFooted?: boolean; motionless?: boolean };

const SOLID: ReadonlySet<BonusType> = new Set([
  "armor",
  "shield",
  "natural",
  "natural-enhancement",
  "natural-increase",
]);
const TOTAL_CONCEALMENT = 50;

/** The same attack from the other creature's side, without what belongs to the first one's roll. */
export function seenByOther(from: Creature, { tags, distance, side }: Situation): Situation {
  return { tags, distance, side, other: from };
}

const isMelee = ({ tags }: Situation) => !!tags?.includes("melee");

function hasBlindsight(observer: Creature, { distance = 0 }: Situation): boolean {
  const range = observer.stat("sense.blindsight").total;
  return range > 0 && distance <= range;
}

function sees(observer: Creature, target: Creature, situation: Situation): boolean {
  if (hasBlindsight(observer, situation)) return true;
  return !observer.conditions.has("blinded") && (!target.conditions.has("invisible") || observer.has("seeInvisible"));
}

/** Whether the attacker gains anything by being invisible. */
export function strikesUnseen(attacker: Creature, defender: Creature | undefined, situation: Situation): boolean {
  if (!attacker.conditions.has("invisible")) return false;
  if (!defender) return true;
  if (defender.conditions.has("blinded") || (isMelee(situation) && defender.has("blindFight"))) return false;
  return !sees(defender, attacker, situation);
}

/** Whether it loses its Dexterity and dodge bonuses against an attack. */
export function deniedDex(creature: Creature, situation: Attacked): boolean {
  if (situation.motionless || creature.has("noDex", situation) || situation.tags?.includes("feint")) return true;
  if (creature.has("running") && !creature.has("runTimes")) return true;
  if (creature.has("uncannyDodge", situation)) return false;
  const { flatFooted, other } = situation;
  return (
    !!flatFooted || creature.conditions.has("flat-footed") || (!!other && strikesUnseen(other, creature, situation))
  );
}

/** The level in the class that gives it a stat. */
function levelBehind({ powers }: Creature, stat: Stat): number {
  const giving = powers.filter(({ modifiers }) => modifiers.some((modifier) => modifier.stat === stat));
  return Math.max(0, ...giving.map(({ variables }) => variables.classLevel ?? 0));
}

/** Improved uncanny dodge gives way only to a rogue four levels higher. */
export function canBeFlanked(defender: Creature, attacker: Creature): boolean {
  if (defender.has("immune.flanking")) return false;
  if (!defender.has("improvedUncannyDodge")) return true;
  return levelBehind(attacker, "sneakAttack") >= (levelBehind(defender, "improvedUncannyDodge") || defender.level) + 4;
}

function wornLines(creature: Creature, situation: Situation): Line[] {
  const { suit, shield } = wornBy(creature);
  const stat = (name: Stat) => creature.stat(name, situation).total;
  const flimsy = sizeSteps(creature.naturalSize, "small") < 0;
  const worn = ({ item }: Piece, type: BonusType, enhanced: number, more = 0) => {
    const { bonus, enhancement } = item.system;
    const magic = enhanced > 0 ? Math.max(enhancement, enhanced) : enhancement;
    return line(item.id, item.name, Math.max(0, Math.floor(flimsy ? bonus / 2 : bonus) + magic + more), type);
  };
  return [
    ...(suit
      ? [worn(suit, "armor", stat("armorEnhancement"))]
      : builtIn("Clothing", stat("armorEnhancement"), "armor")),
    ...(shield ? [worn(shield, "shield", stat("shieldEnhancement"), stat("shieldBonus"))] : []),
  ];
}

function dexterityLines(creature: Creature, denied: boolean): Line[] {
  const dexterity = dodgingLine(creature);
  const { value } = dexterity.part;
  if (value <= 0) return [dexterity];
  if (denied) return [];
  const most = Math.min(load(creature).maxDex, ...wornBy(creature).pieces.map(({ maxDex }) => maxDex));
  return [dexterity, ...builtIn("MaxDex", Math.min(0, most - value))];
}

export function armorClass(creature: Creature, kind: ArmorClassKind, situation: Attacked = {}): Total {
  const denied = deniedDex(creature, situation);
  const noCover = situation.other?.has("ignoreCover", seenByOther(creature, situation));
  const noShield = creature.has("noShield");
  const counts = ({ part, force, group }: Line) => {
    if (part.value < 0) return true;
    if (noShield && part.type === "shield" && !force) return false;
    if (SOLID.has(part.type)) return kind === "normal" || (kind === "incorporeal-touch" && !!force);
    return !(denied && part.type === "dodge") && !(noCover && group === COVER);
  };
  const lines = [
    ...builtIn("Base", 10),
    ...wornLines(creature, situation),
    ...dexterityLines(creature, denied),
    ...builtIn("Size", SIZE_FACTS[creature.size].modifier, "size"),
    ...creature.lines("ac", situation),
  ];
  return stack(lines.filter(counts));
}

/** An outline undoes a glamer's miss chance, and true sight that of magical darkness too. Neither helps in a fog. */
function blurred(defender: Creature, situation: Situation): number {
  const undone = situation.other?.has("trueSight")
    ? ["glamer", "darkness"]
    : defender.has("unconcealed")
      ? ["glamer"]
      : [];
  const isUndone = ({ part }: Line) =>
    defender.standing.running.some(
      ({ key, entry }) => key === part.entry && entry.from?.traits?.some((trait) => undone.includes(trait)),
    );
  return best(defender.lines("missChance", situation).filter((one) => !isUndone(one))).total;
}

/** The per cent chance that concealment turns a hit into a miss. The situation is the attacker's. */
export function missChance(attacker: Creature, defender: Creature, situation: Situation = {}): number {
  if (hasBlindsight(attacker, situation)) return 0;
  const unseen = sees(attacker, defender, situation) ? 0 : TOTAL_CONCEALMENT;
  const chance = Math.max(unseen, blurred(defender, seenByOther(attacker, situation)));
  const ignored = chance < TOTAL_CONCEALMENT && attacker.has("ignoreCover", { ...situation, other: defender });
  return ignored ? 0 : Math.min(100, chance);
}

/** Whether a creature's illusory doubles can fool this attacker. */
export const isFooled = (attacker: Creature, distance?: number): boolean =>
  !attacker.conditions.has("blinded") && !attacker.has("trueSight") && !hasBlindsight(attacker, { distance });

/** The per cent chance of losing an arcane spell that has gestures. Armor and a modifier are separate risks. */
export function spellFailure(creature: Creature): number {
  const unhindered = ({ category }: Piece) => category === "light" && creature.has("lightArmorCasting");
  const armor = Math.min(
    100,
    sum(wornBy(creature).pieces.map((piece) => (unhindered(piece) ? 0 : piece.spellFailure))),
  );
  return Math.min(100, Math.round(armor + (creature.stat("spellFailure").total * (100 - armor)) / 100));
}
