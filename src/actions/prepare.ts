import * as v from "valibot";
import { creatureOf } from "../data/documents.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import type { Caster, Creature } from "../rules/creature/creature.ts";
import { metamagicOf } from "../rules/magic/metamagic.ts";
import { studentOf } from "../rules/mana/lists.ts";
import {
  fillSlots,
  firstList,
  isSettled,
  keeps,
  preparers,
  savedList,
  schoolFault,
  type Wish,
} from "../rules/mana/prepare.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import type { Preparation, PreparedSlot } from "../rules/vocabulary/actors.ts";
import { integer } from "../rules/vocabulary/basics.ts";
import { SCHOOLS, SLOT_KINDS } from "../rules/vocabulary/terms.ts";
import { enact } from "./enact.ts";
import { findSpell } from "./repertoire.ts";
import { actAs, type Result } from "./result.ts";
import { headFor } from "./write.ts";

const maybe = v.optional;

const wishSchema = v.object({
  spell: v.string(),
  metamagic: maybe(v.array(v.string())),
  level: maybe(integer(0, 9)),
  kind: maybe(v.picklist(SLOT_KINDS)),
});

const optionsSchema = v.object({
  /** The first class that prepares, if left out. */
  class: maybe(v.string()),
  /** The whole list, as slugs or with their slots and metamagic. Left out, the list stays as it is. */
  spells: maybe(v.array(v.union([v.string(), wishSchema]))),
  school: maybe(v.picklist(["none", ...SCHOOLS])),
  barred: maybe(v.array(v.picklist(SCHOOLS))),
  energy: maybe(v.picklist(["positive", "negative"])),
  /** A wizard's: only mastered spells can be prepared. */
  withoutBook: maybe(v.boolean()),
  /** The GM's: change a list that has been cast from. */
  override: maybe(v.boolean()),
});

export type PrepareOptions = v.InferInput<typeof optionsSchema>;

/** The list as it stands. Until one is saved, that is as many of the sheet's spells as fit. */
export function currentList(creature: Creature, caster: Caster): PreparedSlot[] {
  const student = studentOf(creature, caster);
  return savedList(student) ?? firstList(student);
}

async function wishFor(actor: Actor.Implementation, asked: string | v.InferOutput<typeof wishSchema>) {
  const wish = typeof asked === "string" ? { spell: asked } : asked;
  const spell = await findSpell(actor, wish.spell);
  return spell ? ({ ...wish, spell } satisfies Wish) : refuse("not-found", { name: wish.spell, actor: actor.name });
}

/** The list in words, a line for each spell level. */
function listFacts(creature: Creature, slots: readonly PreparedSlot[], wishes: readonly Wish[]): Card["facts"] {
  const feats = metamagicOf(creature);
  const nameOf = ({ spell, metamagic }: PreparedSlot) => {
    const name = wishes.find((wish) => wish.spell.system.slug === spell)?.spell.name;
    return [name, ...feats.filter(({ slug }) => metamagic.includes(slug)).map((feat) => feat.name)].join(" + ");
  };
  const levels = Map.groupBy(
    slots.toSorted((a, b) => a.level - b.level),
    ({ level }) => level,
  );
  return [...levels].map(([level, held]) => ({
    key: "prepared",
    data: { level, spells: held.map(nameOf).join("; ") },
  }));
}

async function save(actor: Actor.Implementation, options: PrepareOptions): Promise<Result | Refusal> {
  if (options.override && !game.user.isGM) return refuse("gm-only");
  const creature = creatureOf(actor);
  const caster = preparers(creature).find(({ slug }) => (options.class ?? slug) === slug);
  if (!caster) return refuse("not-a-preparer", { name: actor.name });
  const old = creature.stored.preparation[caster.slug];
  const before = { school: old?.school ?? "none", barred: old?.barred ?? [], energy: old?.energy ?? "positive" };
  const { school = before.school, barred = before.barred, energy = before.energy } = options;
  if (school !== "none" && !caster.item.system.spellbook) return refuse("no-specialty", { class: caster.item.name });
  const fault = schoolFault({ school, barred });
  if (fault) return fault;

  const withoutBook = options.withoutBook && caster.item.system.spellbook;
  const current = currentList(creature, caster);
  const wishes = await Promise.all((options.spells ?? current).map((asked) => wishFor(actor, asked)));
  const found = wishes.flatMap((wish) => (isRefusal(wish) ? [] : wish));
  const { slots, refusals } = fillSlots({ creature, caster, school, barred, withoutBook }, found);
  const refusal = wishes.find(isRefusal) ?? refusals[0];
  if (refusal) return refusal;

  if (isSettled(creature, caster.slug) && !options.override) {
    const same = String([school, energy, barred.toSorted()]) === String([before.school, before.energy, before.barred]);
    if (!same || !keeps(slots, current)) return refuse("list-settled");
  }
  const next: Preparation = { school, barred: barred.toSorted(), energy, slots };
  if (JSON.stringify(next) === JSON.stringify(old && { ...before, slots: old.slots })) return { ok: true };

  const id = foundry.utils.randomID();
  const head = headFor(actor, { name: "TOKENPOOL.Mana.prepared", img: caster.item.img, slug: "prepare" });
  const facts = [
    { key: "name", data: { name: caster.item.name } },
    ...(withoutBook ? [{ key: "withoutBook" }] : []),
    ...listFacts(creature, slots, found),
  ];
  const patch = { [id]: { ...head, prepared: { class: caster.slug, before: old } } };
  const card = cardFor(head, { kind: "note", id, facts });
  return enact(actor, patch, card, { whisper: true }, { preparation: { [caster.slug]: next } });
}

/** Saves the day's spells of a class, which stay prepared until they are changed. It refills nothing: a rest does. */
export const prepare = (actor: Actor.Implementation, options: PrepareOptions = {}): Promise<Result> =>
  actAs(actor, async () => {
    const parsed = v.safeParse(optionsSchema, options);
    if (parsed.success) return save(actor, parsed.output);
    return refuse("bad-preparation", { field: v.getDotPath(parsed.issues[0]) ?? "" });
  });
