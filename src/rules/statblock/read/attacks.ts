import * as v from "valibot";
import { DAMAGE_TYPES } from "../../vocabulary/terms.ts";
import { attackSchema, type PrintedAttack } from "../stat-block.ts";
import { type Report, splitOutside } from "./text.ts";

const ATTACK =
  /^(?:(\d+d\d+|\d+) )?(?:primary )?(.*?[a-z)]) ?([+-]\d+(?:\/[+-]?\d+)*)?(?: each)? ?(melee|ranged)? ?(touch)?,? ?(?:\(([^()]*(?:\([^()]*\)[^()]*)?)\))?\.?$/;
const DAMAGE = /^(\d+d\d+|\d+)(?: ?([+-]\d+))?(?:[/,;] ?(\d+)-20)?(?:[/,;]? ?x(\d))?(?: ([a-z ]+))?$/;
const ROLLED_TYPE = /^(\d+d\d+|\d+) ([a-z]+)(?: damage)?$/;

const damageType = (word: string | undefined) => DAMAGE_TYPES.find((type) => type === word);
const optional = (digits: string | undefined) => (digits === undefined ? undefined : Number(digits));

export const singular = (name: string) => name.replace(/hooves$/, "hoof").replace(/(?<=ch|sh)es$|(?<![su])s$/, "");

type Hit = Pick<PrintedAttack, "dice" | "flat" | "type" | "threat" | "multiplier" | "extra" | "plus">;

/** "1d8+4/19-20 plus 1d6 fire plus poison". Dice of anything but hit points, as in "1d6 Str", are left as words. */
function readHit(text: string): Hit {
  const [first = "", ...rest] = text.split(/,? (?:plus|and) /);
  const [, dice, flat, threat, multiplier, word] = DAMAGE.exec(first) ?? [];
  const wounds = dice !== undefined && (word === undefined || !!damageType(word));
  const extra: Hit["extra"] = [];
  const plus = wounds || !first ? [] : [first];
  for (const rider of rest) {
    const [, amount, kind] = ROLLED_TYPE.exec(rider) ?? [];
    const type = damageType(kind);
    if (amount && type) extra.push({ amount, type });
    else plus.push(rider);
  }
  return {
    ...(wounds && dice !== "0" && { dice, flat: optional(flat), type: damageType(word) }),
    threat: optional(threat),
    multiplier: optional(multiplier),
    ...(extra.length > 0 && { extra }),
    ...(plus.length > 0 && { plus }),
  };
}

/** Two damage figures for a pair of weapons are those of the main hand and of the others. */
function readAttack(text: string, ranged: boolean, report: Report): PrintedAttack[] {
  const [, number, plural, bonuses, kind, touch, hit = ""] = ATTACK.exec(text.toLowerCase()) ?? [];
  if (!plural || (!bonuses && plural !== "swarm")) return (report(text), []);
  if (number?.includes("d")) report(text, "assumed");
  const count = Number.parseInt(number ?? "1");
  const common = {
    name: count > 1 || number ? singular(plural) : plural,
    bonus: bonuses?.split("/").map((bonus) => Number(bonus) || 0) ?? [],
    ranged: (kind ? kind === "ranged" : ranged) || undefined,
    touch: !!touch || /\btouch$/.test(plural) || undefined,
  };
  const several = (left: number) => (left > 1 ? left : undefined);
  const [main = "", other] = count > 1 ? hit.split(/, (?=\d+d\d)/) : [hit];
  const attacks = other
    ? [
        { ...common, ...readHit(main) },
        { ...common, count: several(count - 1), ...readHit(other) },
      ]
    : [{ ...common, count: several(count), ...readHit(main) }];
  return count > 0 && attacks.every((attack) => v.is(attackSchema, attack)) ? attacks : (report(text), []);
}

/** The ways to attack that a line offers, each with the weapons that are used together. */
export function readRoutines(text: string, report: Report, ranged = false): PrintedAttack[][] {
  // The SRD itself has a critical outside its parentheses, and some that are doubled or left open.
  const mended = text
    .replace(/\)(\/x\d)/gi, "$1)")
    .replace(/\)\)$/, ")")
    .replace(/\([^()]*$/, "$&)");
  return splitOutside(mended, /[;,]? ?\bor\b/gi)
    .map((routine) => splitOutside(routine, /[;,]? ?\band\b|;|,(?! ?\()/gi))
    .map((routine) => routine.flatMap((attack) => readAttack(attack, ranged, report)))
    .filter((routine) => routine.length > 0);
}
