import { type Ability, byAbility } from "../vocabulary/terms.ts";
import { type Body, isLiving } from "./body.ts";
import type { Creature, CreatureInput, Line, Modifiers } from "./creature.ts";
import { adjustTo, builtIn, line, stack, sum } from "./stacking.ts";

type Abilities = Creature["abilities"];
type Score = Abilities[Ability];

const modifierOf = (score: number) => Math.floor((score - 10) / 2);

function lacks(ability: Ability, body: Body): boolean {
  return (ability === "con" && !isLiving(body)) || (ability === "str" && body.subtypes.includes("incorporeal"));
}

function deriveScore(ability: Ability, input: CreatureInput, body: Body, modifiers: Modifiers): Score {
  const { base } = input.stored.abilities[ability];
  if (base === null || lacks(ability, body)) return { total: null, mod: 0, lasting: null, parts: [] };

  const { wounds } = input.standing;
  const lines = [
    ...builtIn("Base", base),
    ...modifiers.lines(ability),
    ...builtIn("Drain", -(wounds[`drain-${ability}`] ?? 0)),
  ];
  const damage = builtIn("AbilityDamage", -(wounds[`damage-${ability}`] ?? 0));
  const raw = stack([...lines, ...damage]);
  // Damage and drain can take a score to 0; a passing penalty leaves at least 1.
  const passing = new Set(lines.filter(({ temporary, part }) => temporary && part.value < 0).map(({ part }) => part));
  const penalty = sum(raw.parts.filter((part) => part.state === "counted" && passing.has(part)).map((p) => p.value));
  const floor = raw.total - penalty > 0 ? 1 : 0;
  const { total, parts } = adjustTo(raw, Math.max(floor, raw.total), "TOKENPOOL.Part.Minimum");
  const lasting = Math.max(0, stack(lines.filter(({ temporary }) => !temporary)).total);
  return { total, mod: modifierOf(total), lasting, parts };
}

export function deriveAbilities(input: CreatureInput, body: Body, modifiers: Modifiers): Abilities {
  const score = (ability: Ability) => deriveScore(ability, input, body, modifiers);
  return byAbility(score);
}

function stilled(score: Score): Score {
  if (score.total === null) return score;
  const zero = adjustTo({ total: score.total, parts: score.parts }, 0, "TOKENPOOL.Condition.paralyzed");
  return { ...score, ...zero, mod: modifierOf(0) };
}

export const paralyze = (abilities: Abilities): Abilities => ({
  ...abilities,
  str: stilled(abilities.str),
  dex: stilled(abilities.dex),
});

export const abilityLine = ({ abilities }: Pick<Creature, "abilities">, ability: Ability): Line =>
  line(ability, `TOKENPOOL.Ability.${ability}`, abilities[ability].mod);

/** Dexterity for getting out of the way, which counts as 0 for a creature that can't move. */
export function dodgingLine(creature: Pick<Creature, "abilities" | "conditions">): Line {
  const held = creature.conditions.has("helpless") || creature.conditions.has("pinned");
  return held ? line("dex", "TOKENPOOL.Ability.dex", modifierOf(0)) : abilityLine(creature, "dex");
}
