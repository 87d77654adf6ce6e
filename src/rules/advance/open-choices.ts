import { classesOf, isNpc } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import { preparers } from "../mana/prepare.ts";
import { barsLeft, classSkillsLeft } from "./class-options.ts";
import { historyOf } from "./history.ts";
import { repertoiresOf } from "./learnable.ts";
import { pursesOf } from "./skill-points.ts";
import { SLOT_KINDS, type SlotKind, slotsOf } from "./slots.ts";

export interface OpenChoice {
  kind: "race" | "class" | "increase" | "classSkills" | "skills" | SlotKind | "barred" | "spells";
  count: number;
}

/** What a creature has yet to choose. An NPC's skills and spells are its GM's business, so only its feats count. */
export function openChoices(creature: Creature): OpenChoice[] {
  const open = slotsOf(creature).slots.filter(({ item, optional }) => !item && !optional);
  const talents = SLOT_KINDS.toReversed().map((kind) => ({
    kind,
    count: open.filter((slot) => slot.kind === kind).length,
  }));
  const all: OpenChoice[] = isNpc(creature.stored)
    ? talents
    : [
        { kind: "race", count: Number(!creature.items.some(({ type }) => type === "race")) },
        { kind: "class", count: Number(creature.level === 0) },
        { kind: "increase", count: historyOf(creature).filter(({ increase }) => increase === "open").length },
        { kind: "classSkills", count: sum(classesOf(creature).map(classSkillsLeft)) },
        { kind: "skills", count: sum(pursesOf(creature).map(({ left }) => Math.max(0, left))) },
        ...talents,
        { kind: "barred", count: sum(preparers(creature).map(({ slug }) => barsLeft(creature, slug))) },
        { kind: "spells", count: sum(repertoiresOf(creature).map((repertoire) => repertoire.open)) },
      ];
  return all.filter(({ count }) => count > 0);
}
