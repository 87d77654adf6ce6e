import { BONUS_TYPES } from "../../vocabulary/terms.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import { titleCase } from "../read/text.ts";
import type { StatBlock } from "../stat-block.ts";
import { AS_PRINTED, type Draft } from "./draft.ts";
import { armorSlugs, makeOf } from "./names.ts";

const NATURAL_ARMOR = "TOKENPOOL.Importer.NaturalArmor";

/** Puts on the armor, shield or magic item of that name, if there is one. */
export function wear(draft: Draft, name: string): boolean {
  const gear = draft.find("gear", slugOf(name));
  if (gear) draft.add(gear).system.equipped = true;
  const armor = gear ? undefined : draft.find("armor", ...armorSlugs(name.toLowerCase()));
  if (!armor) return !!gear;
  const make = makeOf(name);
  const special = make.enhancement > 0 || make.masterwork || make.material !== "ordinary";
  const worn = draft.add({ ...armor, name: special ? titleCase(name) : armor.name });
  Object.assign(worn.system, make, { equipped: true });
  return true;
}

/** Each printed part of the Armor Class is an item, or else a modifier of the type that it names. */
export function addArmor(draft: Draft, { ac, subtypes }: StatBlock): void {
  for (const { value, source } of ac.parts) {
    if (wear(draft, source) || (source === "deflection" && subtypes.includes("incorporeal"))) continue;
    const type =
      BONUS_TYPES.find((word) => source.startsWith(word)) ?? BONUS_TYPES.find((word) => source.includes(word));
    draft.modify({ stat: "ac", value, type, label: type === "natural" ? NATURAL_ARMOR : titleCase(source) });
  }
}

/**
 * Natural armor counts in all but the touch AC, a dodge bonus in all but the flat-footed one, and a plain modifier in
 * all three; so these make up any three differences, short of those that would need a negative bonus.
 */
export function settleArmorClass(draft: Draft, { ac }: StatBlock): void {
  const creature = draft.derive();
  const plain = creature.ac;
  const neverUnready = ac.flatFooted === ac.total && plain.flatFooted < plain.total;
  if (neverUnready) draft.modify({ stat: "uncannyDodge", label: AS_PRINTED });
  const derived = neverUnready ? draft.derive().ac : plain;
  const gap = ac.total - derived.total;
  const solid = ac.touch === undefined ? 0 : gap - (ac.touch - derived.touch);
  const nimble = ac.flatFooted === undefined ? 0 : gap - (ac.flatFooted - derived.flatFooted);

  const natural = draft.system.modifiers.find(({ label }) => label === NATURAL_ARMOR);
  if (natural) natural.value = Math.max(0, Number(natural.value) + solid);
  else draft.modify({ stat: "ac", value: Math.max(0, solid), type: "natural", label: NATURAL_ARMOR });
  if (!creature.has("uncannyDodge")) draft.settle("ac", Math.max(0, nimble), 0, { type: "dodge" });
  draft.settle("ac", ac.total, draft.derive().ac.total);
}
