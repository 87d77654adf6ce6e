import { abilityLine } from "../creature/abilities.ts";
import { unfamiliarArmorLines, wornBy } from "../creature/armor.ts";
import { baseAttackLine } from "../creature/checks.ts";
import type { Creature, Line, Situation, Total } from "../creature/creature.ts";
import { canBeFlanked, strikesUnseen } from "../creature/defence.ts";
import { SIZE_FACTS } from "../creature/size.ts";
import { builtIn, stack } from "../creature/stacking.ts";
import type { Action } from "../vocabulary/action.ts";

export type SpellAttackKind = NonNullable<Action["attack"]>;

/** Dexterity aims what is shot or thrown, and a `nimble` weapon where finesse does better despite a shield. */
function aimLines(creature: Creature, nimble: boolean, situation: Situation): Line[] {
  const { str, dex } = creature.abilities;
  if (situation.tags?.includes("ranged") || str.total === null) return [abilityLine(creature, "dex")];
  const shield = wornBy(creature).shield?.checkPenalty ?? 0;
  const finesse = nimble && dex.mod + shield > str.mod && creature.has("finesse", situation);
  return finesse ? [abilityLine(creature, "dex"), ...builtIn("FinesseShield", shield)] : [abilityLine(creature, "str")];
}

/** What goes into any attack roll, whatever it is made with. */
export function attackRollLines(creature: Creature, nimble: boolean, situation: Situation): Line[] {
  const { other } = situation;
  const unflankable = other && !canBeFlanked(other, creature);
  return [
    baseAttackLine(creature),
    ...aimLines(creature, nimble, situation),
    ...builtIn("Size", SIZE_FACTS[creature.size].modifier, "size"),
    ...builtIn("Unseen", strikesUnseen(creature, other, situation) ? 2 : 0),
    ...unfamiliarArmorLines(creature),
    // It adds nothing, but the roll uses it up.
    ...creature.lines("feint", situation).map((line) => ({ ...line, part: { ...line.part, value: 0 } })),
    ...creature.lines("attack", situation).filter(({ instance }) => !(unflankable && instance === "flanking")),
  ];
}

/** The flags that last for one attack, and so travel with it as tags for its target to meet. */
const EDGES = ["feint", "ignoreConcealment"] as const;

export const withEdges = (creature: Creature, situation: Situation): string[] => [
  ...(situation.tags ?? []),
  ...(situation.other ? EDGES.filter((edge) => creature.has(edge, situation)) : []),
];

const SPELL_ATTACK_TAGS: Record<SpellAttackKind, readonly string[]> = {
  melee: ["melee"],
  ranged: ["ranged"],
  "melee-touch": ["melee", "touch"],
  "ranged-touch": ["ranged", "touch", "weapon:ray"],
};

export const spellAttackTags = (kind: SpellAttackKind): readonly string[] => SPELL_ATTACK_TAGS[kind];

/** The bonus on the attack roll of a spell or power. It adds the kind's tags to the situation's. */
export function spellAttack(creature: Creature, kind: SpellAttackKind, situation: Situation = {}): Total {
  const tags = [...spellAttackTags(kind), ...(situation.tags ?? [])];
  return stack(attackRollLines(creature, kind === "melee-touch", { ...situation, tags }));
}
