import { evaluate, type Variables } from "../dice/formula.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Feature, ItemData } from "../vocabulary/items.ts";
import { CHOICE } from "../vocabulary/tags.ts";
import type { Caster, Creature, CreatureInput, Power, Uses } from "./creature.ts";
import type { Source } from "./source.ts";
import { COVER, tacticModifiers, TACTICS } from "./tactics.ts";

/** A power before its formulas are worked out. */
export interface Holding extends Pick<Power, "id" | "slug" | "name" | "img" | "type" | "choice" | "modifiers"> {
  fields: Pick<Feature, "actions" | "grants" | "uses" | "usesPer" | "toggle" | "toggleMax">;
  /** The class that it comes with. */
  from?: ItemData<"class">;
  /** The feat that it is, or counts as, where having that twice gives nothing more. */
  once?: string;
}

function withChoice(modifiers: readonly Modifier[], choice: string): Modifier[] {
  const fill = (text: string) => text.replaceAll(CHOICE, () => choice);
  return modifiers.flatMap((modifier) => {
    const { stat, when } = modifier;
    if (!stat.includes(CHOICE) && !when?.some((clause) => clause.includes(CHOICE))) return [modifier];
    return choice ? [{ ...modifier, stat: fill(stat), ...(when && { when: when.map(fill) }) }] : [];
  });
}

function onceOf({ type, system }: ItemData): string | undefined {
  if (type === "domain") return system.countsAs[0];
  return type === "feat" && system.choice && Number(system.repeat) === 1 ? system.slug : undefined;
}

function itemHoldings(item: ItemData, level: number): Holding[] {
  if (item.type === "spell") return [];
  const { id, name, img, type, system } = item;
  if ("equipped" in system && !(system.equipped && system.quantity > 0)) return [];
  const from = item.type === "class" ? item : undefined;
  const reached = from?.system.levels ?? level;
  if (from && reached === 0) return [];

  const choice = "choice" in system ? system.choice : "";
  const modifiers = withChoice(system.modifiers, choice);
  const own: Holding = {
    id,
    slug: system.slug || id,
    name,
    img,
    type,
    choice,
    modifiers,
    fields: system,
    from,
    once: onceOf(item),
  };
  if (!("features" in system)) return [own];
  const features = system.features.filter((feature) => (feature.level ?? 1) <= Math.max(1, reached));
  return [
    own,
    ...features.map((feature): Holding => ({
      ...own,
      id: `${id}-${feature.slug}`,
      slug: feature.slug,
      name: feature.name,
      type: "feature",
      modifiers: feature.modifiers ?? [],
      fields: feature,
    })),
  ];
}

export const holdingsOf = (items: readonly ItemData[], level: number): Holding[] =>
  items.flatMap((item) => itemHoldings(item, level));

export function tacticHoldings(tumbler: boolean): Holding[] {
  const modifiers = tacticModifiers(tumbler);
  return TACTICS.map((slug) => ({
    id: slug,
    slug,
    name: `TOKENPOOL.Tactic.${slug}`,
    img: "",
    type: "tactic",
    choice: "",
    modifiers: modifiers[slug],
    fields: { toggle: "switch" },
  }));
}

export interface PowerContext extends Pick<CreatureInput, "stored" | "standing"> {
  variables: Variables;
  casters: readonly Caster[];
}

export const usesOf = (max: number, spent = 0, per: Feature["usesPer"]): Uses => ({
  value: Math.max(0, max - spent),
  max,
  ...(per === "week" && { weekly: true }),
});

/** `extraUses` gives what other entries add to a power's uses. */
export function toPower(holding: Holding, context: PowerContext, extraUses?: (slug: string) => number): Power {
  const { id, slug, name, img, type, choice, modifiers, fields, from } = holding;
  const variables = { ...context.variables };
  if (from) variables.classLevel = from.system.levels;
  const caster = context.casters.find(({ item }) => (type === "domain" ? item.system.domainSlots : item === from));
  if (caster) Object.assign(variables, { cl: caster.level, casting: variables[caster.ability] });
  const { actions = [], grants = [] } = fields;
  const power: Power = { id, slug, name, img, type, choice, modifiers, actions, grants, variables };

  const { toggle: kind = "none", toggleMax = 0, uses } = fields;
  if (kind !== "none") {
    const { amount = 0, foe = "" } = context.stored.toggles[slug] ?? {};
    const max = kind === "amount" ? Math.max(0, evaluate(toggleMax, variables)) : 1;
    variables.amount = Math.min(amount, max);
    power.toggle = { kind, amount: variables.amount, max, foe };
  }
  if (uses && uses !== "0") {
    const max = Math.max(0, evaluate(uses, variables) + (extraUses?.(slug) ?? 0));
    power.uses = usesOf(max, context.standing.uses[slug], fields.usesPer);
  }
  return power;
}

/** Feats taken twice, and like features of two classes, count twice; two copies of anything else don't. */
function groupOf({ id, slug, type, once }: Holding): string {
  if (once) return once;
  if (type === "tactic" && slug.endsWith(COVER)) return COVER;
  return type === "feat" || type === "feature" ? id : slug;
}

export function isSwitchedOn({ slug, fields }: Holding, { stored }: Pick<CreatureInput, "stored">): boolean {
  return (fields.toggle ?? "none") !== "none" && (stored.toggles[slug]?.amount ?? 0) > 0;
}

/** A buff or a tactic gives nothing while it is switched off. */
export function powerSource(holding: Holding, context: PowerContext): Source {
  const { id, name, type, fields } = holding;
  const temporary = type === "buff" || type === "tactic";
  const off = temporary && fields.toggle !== "none" && !isSwitchedOn(holding, context);
  const modifiers = off ? [] : holding.modifiers;
  return { id, name, group: groupOf(holding), modifiers, temporary, owner: () => toPower(holding, context) };
}

/** Whether a power is one of a monster's special abilities. */
export const isSpecial = ({ items }: Creature, { id }: Power): boolean =>
  items.some((item) => item.id === id && item.type === "feat" && item.system.kind === "special");
