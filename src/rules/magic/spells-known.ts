import type { Creature } from "../creature/creature.ts";
import type { ItemSystem } from "../vocabulary/items.ts";

const POOL_LISTS = ["sorcerer", "wizard", "cleric", "druid"];

/** Where the Token Pool sorcerer learns a spell: the lowest level on the Sorcerer/Wizard, Cleric and Druid lists. */
export function poolListing({
  levels,
}: Pick<ItemSystem<"spell">, "levels">): { level: number; list: string } | undefined {
  let best: { level: number; list: string } | undefined;
  for (const list of POOL_LISTS) {
    const level = levels[list];
    if (level !== undefined && level < (best?.level ?? Infinity)) best = { level, list };
  }
  return best;
}

/** A spell's level for whoever has it without learning it: as a sorcerer's if it can be, else its lowest. */
export function grantedLevel(spell: Pick<ItemSystem<"spell">, "levels" | "domains">): number {
  const levels = [...Object.values(spell.levels), ...Object.values(spell.domains)];
  return poolListing(spell)?.level ?? (levels.length > 0 ? Math.min(...levels) : 0);
}

/** How many spells of a level the Token Pool sorcerer knows. */
export function spellsKnownLimit(casterLevel: number, spellLevel: number): number {
  const reached = spellLevel <= 1 ? 1 : spellLevel * 2;
  if (casterLevel < reached || spellLevel > 9) return 0;
  return Math.min(9, (spellLevel === 0 ? 5 : 3) + casterLevel - reached);
}

export interface SpellsKnown {
  /** By spell level. `extra` are paid for by feats, and `over` by nothing. */
  levels: { level: number; known: number; limit: number; extra: number; over: number }[];
  /** Extra Spell feats not yet used. */
  spare: number;
}

/** Spells known against their limits under Token Pool. Granted spells are not items, so they never count. */
export function spellsKnown(creature: Creature): SpellsKnown {
  const known = creature.items.flatMap((item) => (item.type === "spell" ? [grantedLevel(item.system)] : []));
  let spare = creature.stat("spellsKnown").total;
  const levels = Array.from({ length: 10 }, (_, level) => {
    const limit = spellsKnownLimit(creature.caster?.level ?? 0, level);
    const count = known.filter((other) => other === level).length;
    const extra = limit > 0 ? Math.min(spare, Math.max(0, count - limit)) : 0;
    spare -= extra;
    return { level, known: count, limit, extra, over: Math.max(0, count - limit - extra) };
  });
  return { levels, spare };
}
