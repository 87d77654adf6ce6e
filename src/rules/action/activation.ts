import { isBarred } from "../advance/learn.ts";
import { listingFor } from "../advance/learnable.ts";
import { classesOf } from "../creature/body.ts";
import { checkTotal } from "../creature/checks.ts";
import type { Creature } from "../creature/creature.ts";
import { skillRanks } from "../creature/ranks.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { Ability } from "../vocabulary/terms.ts";
import { scoreBelow } from "./able.ts";
import type { Card, Roller } from "./card.ts";
import { rollD20 } from "./to-hit.ts";
import type { Usable } from "./usable.ts";

/** What it takes to get a spell out of a wand or scroll. An NPC's are the GM's to mind. */

const EMULATION_DC = 20;

/** Each class through which the creature has this spell on a list. One that does not cast yet has caster level 0. */
function waysTo(creature: Creature, spell: ItemData<"spell">): { level: number; ability: Ability }[] {
  const { levels, slug } = spell.system;
  const inDomain =
    creature.rules === "mana" &&
    creature.items.some((item) => item.type === "domain" && item.system.spells.includes(slug));
  const ways = classesOf(creature).flatMap(({ system }) => {
    const caster = creature.casters.find((one) => one.slug === system.slug);
    const listed = caster ? listingFor(creature, caster, spell.system) : (system.spellList || system.slug) in levels;
    const has = (listed || (inDomain && system.domainSlots)) && !isBarred(creature, system.slug, spell);
    return has ? [{ level: caster?.level ?? 0, ability: system.castingAbility }] : [];
  });
  const asWizard = "wizard" in levels ? creature.stat("wizardItems").total : 0;
  const wizard = creature.casters.find((one) => one.slug === "wizard")?.level ?? 0;
  return asWizard > 0 ? [...ways, { level: asWizard + wizard, ability: "int" }] : ways;
}

type Check = { key: "device" | "scroll"; bonus: number; dc: number };

/** Use Magic Device for a spell off the user's lists. A scroll takes the score to cast it, and a check above one's level. */
function checkFor(creature: Creature, { consumable, spell }: Usable): Check | Refusal | undefined {
  if (!consumable || !spell || consumable.system.kind === "potion" || !("xp" in creature.stored)) return undefined;
  const { kind, casterLevel, spellLevel } = consumable.system;
  const ways = waysTo(creature, spell);
  const [first] = ways;
  if (!first) {
    if (skillRanks(creature, "use-magic-device") < 1) return refuse("off-own-list", { name: spell.name });
    const { total } = checkTotal(creature, "skill.use-magic-device");
    return { key: "device", bonus: total, dc: EMULATION_DC + (kind === "scroll" ? casterLevel : 0) };
  }
  if (kind === "wand") return undefined;
  const able = ways.filter(({ ability }) => !scoreBelow(creature, ability, 10 + spellLevel));
  if (able.length === 0) return scoreBelow(creature, first.ability, 10 + spellLevel);
  const level = Math.max(...able.map((way) => way.level));
  return level < casterLevel ? { key: "scroll", bonus: level, dc: casterLevel + 1 } : undefined;
}

export function cannotActivate(creature: Creature, usable: Usable): Refusal | undefined {
  const check = checkFor(creature, usable);
  return isRefusal(check) ? check : undefined;
}

export async function rollActivation(
  creature: Creature,
  usable: Usable,
  roll: Roller,
): Promise<{ works: boolean; facts: Card["facts"] }> {
  const check = checkFor(creature, usable);
  // A refusal has been overruled by now.
  if (!check || isRefusal(check)) return { works: true, facts: [] };
  const { total } = await rollD20(roll, check.bonus);
  return { works: total >= check.dc, facts: [{ key: `activation.${check.key}`, data: { total, dc: check.dc } }] };
}
