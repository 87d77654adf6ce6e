import { bondSources, masterOf } from "../companions/bond.ts";
import type { Variables } from "../dice/formula.ts";
import { ABILITIES, type Condition } from "../vocabulary/terms.ts";
import { deriveAbilities, paralyze } from "./abilities.ts";
import { armorSource, armorTags, wornBy } from "./armor.ts";
import { bodyOf, bodyTags, isNpc } from "./body.ts";
import { checkTotal } from "./checks.ts";
import { conditionSource, givenConditions, negativeLevelSource, withImplied } from "./conditions.ts";
import type { Creature, CreatureInput, Modifiers } from "./creature.ts";
import { armorClass } from "./defence.ts";
import { healthOf, woundConditions } from "./health.ts";
import { baseAttack, hitDiceOf, hitPointLines } from "./hit-dice.ts";
import { modifierIndex } from "./modifiers.ts";
import { load } from "./movement.ts";
import { castersOf, derivePool, mainCaster } from "./pool.ts";
import { holdingsOf, isSwitchedOn, powerSource, tacticHoldings, toPower } from "./powers.ts";
import { skillRanks, specialtySources, SYNERGY_RANKS, synergySources } from "./ranks.ts";
import { resize } from "./size.ts";
import { customSources, flags, runningSource } from "./source.ts";
import { builtIn, stack, sum } from "./stacking.ts";
import { noScoreSource, traitSources } from "./traits.ts";

function lazy<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** Unlike other effects, negative levels from one source add up. */
function countNegativeLevels({ standing }: CreatureInput, modifiers: Modifiers): number {
  const parts = modifiers.lines("negativeLevels").map(({ part }) => (part.state === "counted" ? part.value : 0));
  return Math.max(0, (standing.wounds.levels ?? 0) + sum(parts));
}

/** The first stage: what needs no modifier to work out, and an index of every modifier that the creature brings. */
function gather(input: CreatureInput) {
  const { uuid, stored, items, standing, settings } = input;
  const rules = stored.rules === "world" ? settings.rules : stored.rules;
  const body = bodyOf(input);
  const dice = hitDiceOf(input, rules);
  const level = Math.max(sum(dice.map(({ count }) => count)), masterOf(stored)?.level ?? 0);
  const casters = castersOf(input, level);
  const caster = mainCaster(casters);
  const worn = wornBy(input);
  const tags = new Set([...bodyTags(body, stored), ...armorTags(worn), ...(caster ? ["caster"] : [])]);
  // Every key is here from the start, which keeps each power's copy of it quick.
  // prettier-ignore
  const variables: Variables = {
    level, classLevel: level, cl: caster?.level ?? 0, bab: baseAttack(dice), poolFeat: settings.poolFeat, amount: 0,
    str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0, casting: 0,
  };

  const holdings = holdingsOf(items, level);
  const switchedOn = (slug: string) => holdings.some((held) => held.slug === slug && isSwitchedOn(held, input));
  const index = modifierIndex({ uuid, rules, tags, switchedOn }, variables);
  const context = { stored, standing, variables, casters };
  for (const holding of holdings) index.add(powerSource(holding, context));

  // Ranks depend on the class skills that powers grant, and tactics on ranks.
  const learner = { stored, items, has: index.has };
  const tactics = tacticHoldings(skillRanks(learner, "tumble") >= SYNERGY_RANKS);
  holdings.push(...tactics);
  const others = [
    ...traitSources(body),
    ...bondSources(stored, dice),
    ...worn.pieces.map(armorSource),
    ...customSources(stored.modifiers),
    ...standing.running.map(runningSource),
    ...synergySources(learner),
    ...(rules === "mana" ? specialtySources(stored) : []),
    ...tactics.map((holding) => powerSource(holding, context)),
  ];
  for (const source of others) index.add(source);

  const extraUses = (slug: string) => index.stat("extraUses", { tags: [`power:${slug}`] }).total;
  const powers = lazy(() => holdings.map((holding) => toPower(holding, context, extraUses)));
  return { rules, body, dice, level, casters, caster, tags, variables, index, powers };
}

/**
 * Works a creature out from what is stored. Scores, conditions and modifiers depend on each other, so it goes in
 * stages, each of which adds to the tags, variables and modifiers that the next one reads.
 */
export function deriveCreature(input: CreatureInput): Creature {
  const { rules, body, dice, level, casters, caster, tags, variables, index, powers } = gather(input);
  const { stored, standing } = input;
  const { add, givers: _, ...modifiers } = index;

  const conditions = new Set<Condition>();
  function suffer(found: readonly Condition[]): void {
    for (const condition of found.flatMap(withImplied)) {
      if (conditions.has(condition)) continue;
      conditions.add(condition);
      tags.add(condition);
      add(conditionSource(condition));
    }
  }
  function adopt(scores: Creature["abilities"]): Creature["abilities"] {
    for (const ability of ABILITIES) variables[ability] = scores[ability].mod;
    variables.casting = caster ? scores[caster.ability].mod : 0;
    return scores;
  }

  // A first pass gives formulas their variables; the second counts the conditions too.
  const rested = adopt(deriveAbilities(input, body, modifiers));
  add(noScoreSource(rested));
  if (rested.int.total === null) tags.add("mindless");
  const size = resize(body.size, modifiers.stat("size").total);
  tags.add(size);
  const bab = baseAttack(dice) + modifiers.stat("bab").total;
  variables.bab = bab;
  suffer(givenConditions(index));
  if (input.surprised && !modifiers.has("immune.flat-footed")) suffer(["flat-footed"]);
  const negativeLevels = countNegativeLevels(input, modifiers);
  if (negativeLevels > 0) add(negativeLevelSource(negativeLevels));
  const scores = adopt(deriveAbilities(input, body, modifiers));

  const burden = load({ ...input, abilities: scores, size, stat: modifiers.stat }).level;
  if (burden !== "light") tags.add("encumbered");
  if (burden === "overloaded") add({ id: "load", name: "TOKENPOOL.Part.Overloaded", modifiers: flags("noDex") });

  const master = masterOf(stored);
  const { total: max, parts } = stack(
    master
      ? builtIn("HalfMaster", Math.max(1, Math.floor(master.hp / 2)))
      : [...hitPointLines(dice, !isNpc(stored), scores.con.mod), ...modifiers.lines("hp")],
  );
  const { damage = 0, nonlethal = 0 } = standing.wounds;
  const hp = { value: max - damage, max, temp: standing.temp, nonlethal, parts };
  const vitals = { abilities: scores, hp, level, negativeLevels, standing, conditions, tags, has: modifiers.has };
  const health = healthOf(vitals);
  suffer(woundConditions(vitals, health));

  const ac = lazy(() => ({
    total: armorClass(creature, "normal").total,
    touch: armorClass(creature, "touch").total,
    flatFooted: armorClass(creature, "normal", { flatFooted: true }).total,
  }));
  const saves = lazy(() => ({
    fort: checkTotal(creature, "fort"),
    ref: checkTotal(creature, "ref"),
    will: checkTotal(creature, "will"),
  }));
  const pool = lazy(() => derivePool(creature));

  const creature: Creature = {
    ...input,
    ...modifiers,
    ...vitals,
    abilities: conditions.has("paralyzed") ? adopt(paralyze(scores)) : scores,
    rules,
    size,
    naturalSize: body.size,
    bab,
    health,
    casters,
    caster,
    variables,
    get ac() {
      return ac();
    },
    get saves() {
      return saves();
    },
    get pool() {
      return pool();
    },
    get powers() {
      return powers();
    },
  };
  return creature;
}
