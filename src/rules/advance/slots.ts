import { masterOf } from "../companions/bond.ts";
import { classesOf, ownHitDice } from "../creature/body.ts";
import type { Creature } from "../creature/creature.ts";
import { sum } from "../creature/stacking.ts";
import type { ItemData } from "../vocabulary/items.ts";
import { gainsOf, slugOf, stagesOf } from "./history.ts";

/** The places that a creature has for feats, domains and class picks, and what fills them. */

/** From the narrowest to the widest, which is the order that they take unrecorded entries in. */
export const SLOT_KINDS = ["pick", "domain", "fighter", "wizard", "feat"] as const;
export type SlotKind = (typeof SLOT_KINDS)[number];

export type Talent = ItemData<"feat" | "domain">;

export interface Slot {
  kind: SlotKind;
  /** What a level's record calls it: its kind, or for a pick the slug of its feature. */
  key: string;
  /** The character level that gave it. */
  level: number;
  /** For a pick: the feature's name, and the feats that it offers. */
  name?: string;
  from?: readonly string[];
  /** It may stay empty. */
  optional?: boolean;
  style?: string;
  item?: Talent;
}

type Place = Omit<Slot, "level">;

const CLERIC_DOMAINS = 2;

const times = (count: number, kind: SlotKind): Place[] =>
  Array.from({ length: Math.max(0, count) }, () => ({ kind, key: kind }));

function picksOf(creature: Creature): Place[] {
  const picks = creature.items.flatMap(({ system }) => {
    if (!("features" in system)) return [];
    const reached = "rolls" in system ? system.levels : creature.level;
    return system.features.flatMap(({ slug, name, pick }) =>
      (pick?.levels ?? [])
        .filter((level) => level <= reached)
        .map(() => ({
          kind: "pick" as const,
          key: slug,
          name,
          from: pick?.from,
          optional: pick?.optional,
          style: pick?.style,
        })),
    );
  });
  return picks.filter(({ key, optional }, i) => !optional || picks.findIndex((other) => other.key === key) === i);
}

function placesOf(creature: Creature): Place[] {
  const { rules, stored, settings, caster } = creature;
  // A familiar's borrowed Hit Dice bring no feats.
  const level = masterOf(stored) ? ownHitDice(stored) : creature.level;
  if (creature.tags.has("mindless")) return [];
  const classes = classesOf(creature).filter(({ system }) => system.levels > 0);
  const extra = creature.stat("feats");
  const isStudied = (id: string) => classes.some((item) => item.system.spellbook && id.startsWith(`${item.id}-`));
  const studied = sum(extra.parts.filter(({ id }) => isStudied(id)).map(({ value }) => value));
  const clerical = classes.some(({ system }) => system.domainSlots) ? CLERIC_DOMAINS : 0;
  return [
    ...times((rules === "tokens" ? level : 1 + Math.floor(level / 3)) + extra.total - studied, "feat"),
    ...times(creature.stat("fighterFeats").total, "fighter"),
    ...times(studied, "wizard"),
    ...times(rules === "mana" ? clerical : caster ? settings.freeDomains : 0, "domain"),
    ...picksOf(creature),
  ];
}

/** Whether it is a later addition to a pick, as an improved familiar is. It is judged, and recorded, when it is taken. */
export const joins = ({ kind, key }: Place, { type, system }: Talent): boolean =>
  kind === "pick" && type === "feat" && system.joins === key;

/** If this entry would mix two styles: the feat that another pick of the slot's style would have to hold. */
export function styleClash(slots: readonly Slot[], slot: Slot, item: Talent): string | undefined {
  const way = slot.from?.indexOf(slugOf(item)) ?? -1;
  const other = slots.find(
    (each) =>
      slot.style &&
      each.style === slot.style &&
      each.key !== slot.key &&
      each.item &&
      each.from?.[way] !== slugOf(each.item),
  );
  return other?.from?.[way];
}

/** Whether an entry is of the sort that a slot takes, whatever its prerequisites. */
export function accepts({ rules }: Pick<Creature, "rules">, slot: Place, item: Talent): boolean {
  if (slot.kind === "pick") return !!slot.from?.includes(slugOf(item)) || joins(slot, item);
  if (item.type === "domain") return slot.kind === "domain" || (slot.kind === "feat" && rules === "tokens");
  const { kind, fighterBonus, prerequisites } = item.system;
  if (kind === "feature" || kind === "special" || slot.kind === "domain") return false;
  if (slot.kind === "fighter") return fighterBonus;
  const isWizardly = prerequisites.some(({ needs, what }) => needs === "class" && what === "wizard");
  return slot.kind === "feat" || kind === "metamagic" || kind === "item-creation" || isWizardly;
}

export const isTalent = (item: ItemData): item is Talent => item.type === "feat" || item.type === "domain";

/** A racial bonus feat or a creature's special attack takes no slot. */
export const isFree = ({ type, system }: Talent): boolean =>
  type === "feat" && (system.bonus || system.kind === "special");

function emptySlots(creature: Creature): Slot[] {
  const slots: Slot[] = [];
  for (const stage of stagesOf(creature)) {
    const earlier = slots.map(({ key }) => key);
    for (const place of placesOf(stage)) {
      const index = earlier.indexOf(place.key);
      if (index >= 0) earlier.splice(index, 1);
      else slots.push({ ...place, level: stage.level });
    }
  }
  return slots;
}

/** Every slot in order of level, and the entries that found none. What a level records stays in that level's slot. */
export function slotsOf(creature: Creature): { slots: Slot[]; surplus: Talent[] } {
  const slots = emptySlots(creature);
  const gains = gainsOf(creature);
  const seat = (item: Talent, fits: (slot: Slot) => boolean) => {
    const slot = slots.find((each) => !each.item && fits(each));
    if (slot) slot.item = item;
    return !!slot;
  };
  let loose = creature.items.filter(isTalent).filter((item) => {
    const gain = gains.get(item.id);
    return !(gain && seat(item, ({ level, key }) => level === gain.level && key === gain.slot));
  });
  for (const kind of SLOT_KINDS) {
    const fits = (item: Talent) => (slot: Slot) =>
      slot.kind === kind &&
      (kind === "pick" || !isFree(item)) &&
      accepts(creature, slot, item) &&
      !styleClash(slots, slot, item);
    loose = loose.filter((item) => !seat(item, fits(item)));
  }
  return { slots, surplus: loose.filter((item) => !isFree(item)) };
}
