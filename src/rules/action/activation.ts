import { listingFor } from "../advance/learnable.ts";
import { classesOf } from "../creature/body.ts";
import { checkTotal } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import { skillRanks } from "../creature/ranks.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Card, Roller } from "./card.ts";
import { rollD20 } from "./to-hit.ts";
import type { Usable } from "./usable.ts";

/** What it takes to get a spell out of a wand or scroll. An NPC's are the GM's to mind. */

const EMULATION_DC = 20;

/** The caster level with which the creature has this spell on a list. It is 0 for a class that does not cast yet. */
function listedAt(creature: Creature, { system: spell }: ItemData<"spell">): number | undefined {
  const levelIn = (slug: string) => creature.casters.find((caster) => caster.slug === slug)?.level ?? 0;
  const asWizard = creature.stat("wizardItems").total;
  const inDomain =
    creature.rules === "mana" &&
    creature.items.some((item) => item.type === "domain" && item.system.spells.includes(spell.slug));
  const levels = [
    ...creature.casters.flatMap((caster) =>
      listingFor(creature, caster, spell) || (inDomain && caster.item.system.domainSlots) ? [caster.level] : [],
    ),
    ...classesOf(creature).flatMap(({ system }) => ((system.spellList || system.slug) in spell.levels ? [0] : [])),
    ...(asWizard > 0 && "wizard" in spell.levels ? [asWizard + levelIn("wizard")] : []),
  ];
  return levels.length > 0 ? Math.max(...levels) : undefined;
}

/** The check that it calls for, if any: Use Magic Device off the user's lists, or a scroll above its caster level. */
function checkFor(creature: Creature, { consumable, spell }: Usable) {
  if (!consumable || !spell || consumable.system.kind === "potion" || !("xp" in creature.stored)) return undefined;
  const { kind, casterLevel } = consumable.system;
  const level = listedAt(creature, spell);
  if (level === undefined) {
    const { total } = checkTotal(creature, "skill.use-magic-device");
    return { key: "device", bonus: total, dc: EMULATION_DC + (kind === "scroll" ? casterLevel : 0) };
  }
  return kind === "scroll" && level < casterLevel ? { key: "scroll", bonus: level, dc: casterLevel + 1 } : undefined;
}

export const cannotActivate = (creature: Creature, usable: Usable): Refusal | undefined =>
  checkFor(creature, usable)?.key === "device" && skillRanks(creature, "use-magic-device") < 1
    ? refuse("off-own-list", { name: usable.spell?.name ?? usable.name })
    : undefined;

export async function rollActivation(
  creature: Creature,
  usable: Usable,
  roll: Roller,
): Promise<{ works: boolean; facts: Card["facts"] }> {
  const check = checkFor(creature, usable);
  if (!check) return { works: true, facts: [] };
  const { total } = await rollD20(roll, check.bonus);
  return { works: total >= check.dc, facts: [{ key: `activation.${check.key}`, data: { total, dc: check.dc } }] };
}
