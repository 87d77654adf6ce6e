import type { Summoned } from "../ledger/entry.ts";
import type { ActorSystem } from "../vocabulary/actors.ts";

type Npc = ActorSystem<"npc">;
type Template = NonNullable<Summoned["template"]>;

const LEAST_INTELLIGENCE = 3;

const ALIGNED = {
  celestial: { l: "lg", n: "ng", c: "cg" },
  fiendish: { l: "le", n: "ne", c: "ce" },
} as const;

/** The creature abilities that hold a template's defences and its smite, which grow with Hit Dice. */
export const templateAbilities = (template: Template): string[] => [`${template}-creature`, `${template}-smite`];

/** A creature made celestial or fiendish. Its Hit Dice, attack and saves stay those of its old type. */
export function withTemplate(base: Npc, template: Template): Npc {
  const { creatureType, abilities, alignment, hitDice, subtypes, cr } = base;
  const ethic = alignment.startsWith("l") ? "l" : alignment.startsWith("c") ? "c" : "n";
  return {
    ...base,
    creatureType: creatureType === "animal" || creatureType === "vermin" ? "magical-beast" : creatureType,
    subtypes: [...new Set([...subtypes, "extraplanar"])],
    abilities: { ...abilities, int: { base: Math.max(LEAST_INTELLIGENCE, abilities.int.base ?? 0) } },
    alignment: ALIGNED[template][ethic],
    cr: cr + Math.min(2, Math.floor(hitDice.count / 4)),
  };
}

/** A creature as a spell brings it. */
export function asSummoned(base: Npc, { template, alignment, augment }: Summoned): Npc {
  const npc = template ? withTemplate(base, template) : base;
  const boosts = (augment > 0 ? ["str", "con"] : []).map((stat) => ({
    stat,
    value: augment,
    type: "enhancement" as const,
    label: "TOKENPOOL.Companions.augmented",
  }));
  return {
    ...npc,
    alignment: alignment ?? npc.alignment,
    subtypes: [...npc.subtypes, "summoned"],
    modifiers: [...npc.modifiers, ...boosts],
  };
}
