import * as v from "valibot";
import { withChoice } from "../rules/advance/choose.ts";
import { classNamed, historyOf } from "../rules/advance/history.ts";
import { takeBack, TOP_LEVEL } from "../rules/advance/levels.ts";
import { followPlan, type Plan } from "../rules/advance/plan.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { integer } from "../rules/vocabulary/basics.ts";
import { ABILITIES, SCHOOLS } from "../rules/vocabulary/terms.ts";
import { Catalogue, copyOf } from "./advance-catalogue.ts";
import { draftOf, saveDraft } from "./advance-save.ts";
import { actAs, type Result } from "./result.ts";

const optionsSchema = v.strictObject({
  /** A slug; by default the class of the last level. */
  class: v.optional(v.string()),
  levels: v.optional(integer(0, TOP_LEVEL), 1),
  hitDice: v.optional(v.array(integer(1, 12))),
  increases: v.optional(v.array(v.picklist(ABILITIES))),
  classSkills: v.optional(v.array(v.string())),
  specialty: v.optional(v.strictObject({ school: v.picklist(SCHOOLS), barred: v.array(v.picklist(SCHOOLS)) })),
  skills: v.optional(v.record(v.string(), integer(0, 999))),
  /** Feats, domains and class picks. */
  feats: v.optional(v.array(v.union([v.string(), v.strictObject({ slug: v.string(), choice: v.string() })])), []),
  spells: v.optional(v.array(v.string()), []),
});

export type LevelUpOptions = v.InferInput<typeof optionsSchema>;

async function planOf(creature: Creature, options: v.InferOutput<typeof optionsSchema>): Promise<Plan | Refusal> {
  const catalogue = new Catalogue();
  const slug = options.class ?? historyOf(creature).at(-1)?.class;
  if (!slug) return refuse("no-class", { name: creature.name });
  const item = classNamed(creature, slug) ?? (await catalogue.copy("class", slug));
  if (!item) return refuse("unknown-entry", { name: slug });

  const feats = [];
  for (const wanted of options.feats) {
    const { slug: name, choice } = typeof wanted === "string" ? { slug: wanted, choice: undefined } : wanted;
    const feat = (await catalogue.copy("feat", name)) ?? (await catalogue.copy("domain", name));
    if (!feat) return refuse("unknown-entry", { name });
    feats.push(choice ? withChoice(feat, choice) : feat);
  }
  const spells = [];
  for (const name of options.spells) {
    const spell = await catalogue.copy("spell", name);
    if (!spell) return refuse("unknown-entry", { name });
    spells.push(spell);
  }
  const weapons = feats.length > 0 ? await catalogue.all("weapon") : [];
  const library = item.system.spellbook ? (await catalogue.all("spell")).map(copyOf) : [];
  // Every new actor is neutral, and a macro has no page on which to ask.
  const isUnaligned = creature.stored.alignment === "n";
  return { ...options, class: item, isUnaligned, feats, spells, weapons, library };
}

function advance(
  actor: Actor.Implementation,
  change: (creature: Creature) => Promise<Creature | Refusal> | Creature | Refusal,
): Promise<Result> {
  return actAs(actor, async () => {
    if (actor.type !== "character") return refuse("not-a-character", { name: actor.name });
    const from = draftOf(actor);
    const to = await change(from);
    return isRefusal(to) ? to : ((await saveDraft(actor, from, to)) ?? { ok: true });
  });
}

/** Gains levels, by the rules. A choice that is left out stays open; one that is not allowed refuses the whole. */
export function levelUp(actor: Actor.Implementation, options: LevelUpOptions = {}): Promise<Result> {
  return advance(actor, async (creature) => {
    const parsed = v.safeParse(optionsSchema, options);
    if (!parsed.success) return refuse("bad-option", { field: v.getDotPath(parsed.issues[0]) ?? "options" });
    const plan = await planOf(creature, parsed.output);
    return isRefusal(plan) ? plan : followPlan(creature, plan);
  });
}

/** Takes back the last level, with all that was chosen at it. */
export const takeBackLevel = (actor: Actor.Implementation): Promise<Result> =>
  advance(actor, (creature) => (creature.level > 0 ? takeBack(creature) : refuse("no-level", { name: actor.name })));
