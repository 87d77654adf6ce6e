import { counted, t } from "../../platform/text.ts";
import type { Usable } from "../../rules/action/usable.ts";
import { repertoiresOf } from "../../rules/advance/learnable.ts";
import type { Creature, Part } from "../../rules/creature/creature.ts";
import { sum } from "../../rules/creature/stacking.ts";
import type { Spend } from "../../rules/ledger/entry.ts";
import { studentOf } from "../../rules/mana/lists.ts";
import { type ManaPool, manaPool, manaPools } from "../../rules/mana/pools.ts";
import { savedList } from "../../rules/mana/prepare.ts";
import { castsLeft, metamagicLeft } from "../../rules/mana/purse.ts";
import { manaCost, slotCount, type Slots, worthOf } from "../../rules/mana/slots.ts";
import type { Desk } from "../actor/desk.ts";
import type { Explanation } from "../actor/totals.ts";

/** Mana on an actor's sheet: the bars, their sums, and what a spell's row adds. */

const UNPREPARED = "unprepared";

const isUnprepared = ({ access }: Usable) => access?.how === UNPREPARED;

/** A spellbook would bury the day's spells, so the rest of it shows only when asked for. */
export const isOnShow = (usable: Usable, { open }: Desk): boolean =>
  !isUnprepared(usable) || open.has(UNPREPARED) || open.has("forget");

function notesOn(creature: Creature, { caster, slots }: ManaPool): string[] {
  if (caster.item.system.casting === "spontaneous") {
    const { shelves = [] } = repertoiresOf(creature).find((each) => each.caster === caster) ?? {};
    return shelves.flatMap(({ level, known, limit = known }) =>
      known === limit || !("xp" in creature.stored) ? [] : t("Mana.known", { level, known, limit }),
    );
  }
  const list = savedList(studentOf(creature, caster));
  if (!list) return [t("Mana.noList")];
  const open = sum(slots.map(slotCount)) - list.length;
  return open > 0 ? [counted("Mana.openSlots", open)] : [];
}

export function manaView(creature: Creature, desk: Desk, usables: readonly Usable[]) {
  const pools = manaPools(creature);
  if (pools.length === 0) return undefined;
  const hidden = usables.filter(isUnprepared).length;
  const { refillWithheld: withheld } = creature.stored;
  const { isGM } = game.user;
  return {
    isGM,
    withheld,
    pools: pools.map((pool) => ({
      slug: pool.caster.slug,
      name: pool.caster.item.name,
      value: pool.value,
      max: pool.max,
      prepares: pool.caster.item.system.casting === "prepared",
      notes: notesOn(creature, pool),
    })),
    notes: [
      creature.settings.metamagicLimit && t("Mana.metamagicLeft", { count: metamagicLeft(creature) }),
      withheld && !isGM && t("Mana.withheld"),
    ].filter(Boolean),
    unprepared: hidden > 0 && { text: t("Mana.unprepared", { count: hidden }), on: desk.open.has(UNPREPARED) },
  };
}

/** Whose spell it is and how it is had, where that is not plain. */
export const accessWords = (creature: Creature, { access }: Usable): (string | false)[] => [
  !!access && manaPools(creature).length > 1 && access.caster.item.name,
  (access?.how === "converted" || access?.how === "domain") && t(`Mana.How.${access.how}`),
];

/** What takes the place of a chip and of daily uses on a spell's row. */
export const manaPrice = (creature: Creature, spend: Spend, refused: boolean) => ({
  chip: "mana",
  costLabel: t("Mana.title"),
  uses: !refused && counted("Mana.castsLeft", castsLeft(creature, spend)),
});

const part = (label: string, value: number, note?: string): Part => ({
  id: label,
  label,
  value,
  note,
  type: "untyped",
  state: "counted",
});

function slotPart(slots: Slots): Part {
  const { level } = slots;
  const extras = (["bonus", "domain", "school"] as const).flatMap((kind) =>
    slots[kind] > 0 ? t(`Mana.Part.${kind}`, { count: slots[kind] }) : [],
  );
  const label = t("Mana.Part.level", { level, count: slotCount(slots), cost: manaCost(level) });
  return part(
    label,
    worthOf(slots),
    extras.length > 0 ? t("Mana.Part.including", { extras: extras.join(", ") }) : undefined,
  );
}

export function explainMana(creature: Creature, slug: string): Explanation[] {
  const pool = manaPool(creature, slug);
  if (!pool) return [];
  const parts = [...pool.slots.map(slotPart), ...(pool.lost > 0 ? [part(t("Mana.Part.lost"), -pool.lost)] : [])];
  return [{ name: t("Mana.of", { name: pool.caster.item.name }), total: String(pool.max), parts }];
}
