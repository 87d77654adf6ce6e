import type { Creature, Power, Uses } from "../creature/creature.ts";
import { isSpecial, usesOf } from "../creature/powers.ts";
import { evaluate } from "../dice/formula.ts";
import { type Access, manaReferences, manaSpells } from "../mana/spells.ts";
import type { Action } from "../vocabulary/action.ts";
import type { Grant, ItemData } from "../vocabulary/items.ts";
import { fromSpell } from "./from-spell.ts";

/** Something that a creature can do: a spell known or granted, a power, or a spell stored in an item. */
export interface Usable {
  /** An item's or power's id; for a granted spell, its source's id and its own slug. */
  id: string;
  slug: string;
  name: string;
  img: string;
  kind: "spell" | "spell-like" | "power" | "consumable";
  actions: readonly Action[];
  /** What those bring with them: sequels, and what they add to their targets' hits or answer a hit with. */
  extras?: readonly Action[];
  /** The spell that it casts, and at which level. */
  spell?: ItemData<"spell">;
  level: number;
  /** Under Mana, the class that casts a spell, and how it has it. */
  access?: Access;
  /** The power that it is, or that grants it. */
  power?: Power;
  grant?: Grant;
  consumable?: ItemData<"consumable">;
  /** Daily uses, or an item's charges. Missing for what is paid otherwise, or is at will. */
  uses?: Uses;
}

/** Finds the spells that grants and consumables name. */
export type SpellLookup = (slug: string) => ItemData<"spell"> | undefined;

/** The slugs that a `SpellLookup` will be asked for. */
export const referencedSpells = (creature: Creature): string[] => [
  ...manaReferences(creature),
  ...creature.powers.flatMap((power) => power.grants.map((grant) => grant.spell)),
  ...creature.items.flatMap((item) => (item.type === "consumable" ? [item.system.spell] : [])),
];

function fromGrant(creature: Creature, power: Power, grant: Grant, spell: ItemData<"spell">): Usable {
  const usable = { ...fromSpell(spell), id: `${power.id}-${grant.spell}`, power, grant };
  // A monster's spell-like abilities stay daily uses even if it also casts.
  const joinsSpellsKnown =
    creature.rules === "tokens" && !!creature.caster && !grant.innate && !isSpecial(creature, power);
  if (joinsSpellsKnown) return usable;
  const max = grant.perDay;
  const spent = creature.standing.uses[usable.id];
  return { ...usable, kind: "spell-like", ...(max && { uses: usesOf(max, spent, grant.usesPer) }) };
}

export const grantCasterLevel = (creature: Creature, { grant, power }: Usable): number =>
  grant?.casterLevel === undefined ? Math.max(1, creature.level) : evaluate(grant.casterLevel, power?.variables);

/** The actions of a power that this creature's rule set plays. */
export const actionsOf = (creature: Creature, power: Power): Action[] =>
  power.actions.filter((action) => (action.rules ?? creature.rules) === creature.rules);

export const fromPower = (power: Power, actions: readonly Action[]): Usable => {
  const { id, slug, name, img, uses } = power;
  return { id, slug, name, img, kind: "power", actions, level: 0, power, uses };
};

/** A potion takes a standard action and reaches only the one who drinks it, whatever its spell does. */
const asDraught = (action: Action): Action => ({
  ...action,
  time: "standard",
  timeCount: 1,
  range: "touch",
  targets: 1,
});

/** Everything that a creature can do by itself, without riding on another roll. */
export function usablesOf(creature: Creature, lookup: SpellLookup): Usable[] {
  const usables = creature.items.flatMap((item): Usable[] => {
    if (item.type === "spell") return creature.rules === "mana" ? [] : [fromSpell(item)];
    const spell = item.type === "consumable" && lookup(item.system.spell);
    if (!spell) return [];
    const { slug, kind, charges, quantity, spellLevel } = item.system;
    const value = kind === "wand" ? charges : quantity;
    const own = { id: item.id, slug, name: item.name, img: item.img, level: spellLevel, consumable: item };
    const stored = fromSpell(spell);
    const actions = kind === "potion" ? stored.actions.map(asDraught) : stored.actions;
    return [{ ...stored, ...own, actions, kind: "consumable", uses: { value, max: kind === "wand" ? 50 : value } }];
  });
  if (creature.rules === "mana") usables.push(...manaSpells(creature, lookup));
  for (const power of creature.powers) {
    const played = actionsOf(creature, power);
    const actions = played.filter((action) => !action.rides);
    const extras = played.filter(({ rides, of }) => rides === "sequel" || of);
    if (actions.length > 0) usables.push({ ...fromPower(power, actions), extras });
    for (const grant of power.grants) {
      const spell = lookup(grant.spell);
      if (!spell) continue;
      const usable = fromGrant(creature, power, grant, spell);
      const known =
        usable.kind === "spell" && usables.some(({ kind, slug }) => kind === "spell" && slug === usable.slug);
      if (!known) usables.push(usable);
    }
  }
  return usables;
}
