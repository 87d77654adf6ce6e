import type { Usable } from "../action/usable.ts";
import type { Creature } from "../creature/creature.ts";
import { resolveDice } from "../dice/formula.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Action } from "../vocabulary/action.ts";
import type { ItemSystem } from "../vocabulary/items.ts";
import type { Metamagic } from "../vocabulary/terms.ts";

export interface MetamagicFeat {
  id: string;
  slug: string;
  name: string;
  img: string;
  effect: Metamagic;
  levels: number;
}

export const metamagicOf = ({ items }: Creature): MetamagicFeat[] =>
  items.flatMap(({ id, name, img, type, system }) =>
    type === "feat" && system.metamagic !== "none"
      ? [{ id, name, img, slug: system.slug, effect: system.metamagic, levels: system.levelAdjustment }]
      : [],
  );

const hasDice = (formula: string | number | undefined) =>
  formula !== undefined && resolveDice(formula, { cl: 20, spellLevel: 9 }).dice.length > 0;

type Spell = Partial<ItemSystem<"spell">>;

/** Whether the spell has dice to change. Those of what the GM resolves are in its description. */
const isVariable = ({ effects = [], hdBudget, partial, summon, parts = [] }: Action, { aim, description }: Spell) =>
  !!summon?.also?.length ||
  !!summon?.creatures.some(({ count }) => hasDice(count)) ||
  ((effects.length === 0 || !!partial) && /\dd\d/.test(`${aim} ${description}`)) ||
  hasDice(hdBudget) ||
  [...effects, ...parts.flatMap((part) => part.effects)].some((effect) =>
    effect.kind === "lasting"
      ? effect.modifiers?.some(({ value }) => hasDice(value))
      : "amount" in effect && hasDice(effect.amount),
  );

const FITS: Record<Metamagic, (action: Action, spell: Spell) => boolean> = {
  empower: isVariable,
  maximize: isVariable,
  enlarge: ({ range }) => range === "close" || range === "medium" || range === "long",
  extend: ({ duration }) => duration?.kind === "timed" && duration.length !== undefined,
  heighten: () => true,
  quicken: ({ time = "standard", timeCount = 1 }) =>
    ["standard", "move", "full-round", "round"].includes(time) && timeCount === 1,
  silent: (_, { components }) => !!components?.includes("V"),
  still: (_, { components }) => !!components?.includes("S"),
  widen: ({ area }) => area !== undefined,
};

/** Whether a metamagic feat would change this spell. Under Mana, only a prepared spell can be quickened. */
export const metamagicFits = (effect: Metamagic, usable: Usable, action = usable.actions[0] ?? {}): boolean =>
  usable.kind === "spell" &&
  !(effect === "quicken" && usable.access && !usable.access.fixed) &&
  !(effect === "silent" && usable.access?.caster.item.system.spoken) &&
  [action, ...(effect === "empower" || effect === "maximize" ? (usable.extras ?? []) : [])].some((one) =>
    FITS[effect](one, usable.spell?.system ?? {}),
  );

/** The creature's feats that these slugs or ids name, if each of them can apply. */
export function chooseMetamagic(
  creature: Creature,
  usable: Usable,
  action: Action,
  names: readonly string[],
): MetamagicFeat[] | Refusal {
  const known = names.length > 0 ? metamagicOf(creature) : [];
  const chosen: MetamagicFeat[] = [];
  for (const name of names) {
    const feat = known.find(({ slug, id }) => slug === name || id === name);
    if (!feat) return refuse("metamagic-unknown", { feat: name });
    if (chosen.some(({ effect }) => effect === feat.effect)) return refuse("metamagic-repeated", { feat: feat.name });
    if (!metamagicFits(feat.effect, usable, action))
      return refuse("metamagic-unfit", { feat: feat.name, name: usable.name });
    chosen.push(feat);
  }
  return chosen;
}
