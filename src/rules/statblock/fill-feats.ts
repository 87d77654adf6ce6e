import { missingPrerequisites, weaponKind } from "../advance/prerequisites.ts";
import { accepts, type Slot, slotsOf } from "../advance/slots.ts";
import type { Creature } from "../creature/creature.ts";
import { deriveCreature } from "../creature/derive.ts";
import { sum } from "../creature/stacking.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { equippedWeapons, isNatural, isRanged } from "../weapons/options.ts";

type Suits = (creature: Creature) => boolean;

const always: Suits = () => true;
const casts: Suits = ({ caster }) => !!caster;
const armed: Suits = (creature) => equippedWeapons(creature).length > 0;
const shoots: Suits = (creature) => equippedWeapons(creature).some(isRanged);
const brawls: Suits = (creature) => equippedWeapons(creature).some((weapon) => !isRanged(weapon));
const flies: Suits = (creature) => brawls(creature) && creature.stat("speed.fly").total > 0;

const nimble: Suits = (creature) => {
  const { str, dex } = creature.abilities;
  const light = equippedWeapons(creature).some((weapon) => !isRanged(weapon) && weapon.system.hands === "light");
  return light && str.total !== null && dex.mod > str.mod;
};

const manyLimbed: Suits = (creature) => {
  const natural = equippedWeapons(creature).filter(isNatural);
  return (
    sum(natural.map(({ system }) => system.count)) >= 3 && natural.some(({ system }) => system.grip === "secondary")
  );
};

/** What a creature takes, in order, and whom each suits. The last can be taken any number of times. */
// prettier-ignore
export const FAVORITES: Readonly<Record<string, Suits>> = {
  multiattack: manyLimbed, "weapon-finesse": nimble, "weapon-focus": armed, "improved-initiative": always,
  "combat-casting": casts, "quick-recovery": casts, "power-attack": brawls, "point-blank-shot": shoots,
  "iron-will": always, "flyby-attack": flies, cleave: brawls, dodge: always, "lightning-reflexes": always,
  "great-fortitude": always, "spell-penetration": casts, "improved-critical": armed, "precise-shot": shoots,
  "weapon-specialization": armed, "rapid-recovery": casts, "token-pool": casts, "combat-reflexes": brawls,
  alertness: always, "blind-fight": brawls, mobility: always, "great-cleave": brawls, "improved-bull-rush": brawls,
  "spring-attack": brawls, "improved-sunder": brawls, "improved-overrun": brawls, toughness: always,
};

/** The feats that a creature is owed and does not have. */
export const openFeats = (creature: Creature): Slot[] =>
  slotsOf(creature).slots.filter(({ kind, item }) => !item && (kind === "feat" || kind === "fighter"));

/** A feat for each open slot, each legal given those before it. `feats` are the favorites, in their order. */
export function chooseFeats(creature: Creature, feats: readonly ItemData<"feat">[]): ItemData<"feat">[] {
  const [weapon] = equippedWeapons(creature);
  const offers = feats.map((feat) => {
    const choice = weapon && feat.system.choiceKind === "weapon" ? weaponKind(weapon) : "";
    return { ...feat, system: { ...feat.system, choice } };
  });
  const { uuid, name, stored, standing, settings } = creature;
  const chosen: ItemData<"feat">[] = [];
  // A fighter's slots take fewer feats, so they choose first.
  for (const slot of openFeats(creature).toSorted((a, b) => Number(a.kind === "feat") - Number(b.kind === "feat"))) {
    const grown = deriveCreature({ uuid, name, stored, standing, settings, items: [...creature.items, ...chosen] });
    const feat = offers.find(
      (offer) =>
        FAVORITES[offer.system.slug]?.(grown) &&
        accepts(grown, slot, offer) &&
        missingPrerequisites(grown, offer).length === 0,
    );
    if (feat) chosen.push({ ...feat, id: `chosen${chosen.length}` });
  }
  return chosen;
}
