import { evaluate, resolveDice, type Variables } from "../dice/formula.ts";
import type { Modifier } from "../vocabulary/basics.ts";
import type { Stat, StatFamily } from "../vocabulary/stats.ts";
import { holds } from "../vocabulary/tags.ts";
import type { Line, Modifiers, Part, Situation } from "./creature.ts";
import { factsOf, type Self } from "./facts.ts";
import type { Source } from "./source.ts";
import { best, stack } from "./stacking.ts";

const BEST_ONLY =
  /^(missChance|spellFailure|sr|fastHealing|hardness|spellWard|parry|distraction|disturbance|\w+Enhancement)$|^(resist|speed|sense|dr|regeneration|absorb)\./;

interface Held {
  id: string;
  modifier: Modifier;
  source: Source;
}

export interface ModifierIndex extends Modifiers {
  add: (source: Source) => void;
  /** The sources that grant a flag just now. */
  givers: (stat: Stat) => Source[];
}

const listed = (stats: Stat | readonly Stat[]) => (typeof stats === "string" ? [stats] : stats);

/** A roll's own modifiers each stand alone. */
function extras(stat: Stat, { extra = [] }: Situation): Held[] {
  return extra
    .filter((modifier) => modifier.stat === stat)
    .map((modifier, index) => {
      const id = `extra:${stat}:${index}`;
      return { id, modifier, source: { id, name: "TOKENPOOL.Part.Situational", modifiers: [modifier] } };
    });
}

/** A creature's modifiers by stat. Conditions and values are worked out when asked for, against `self` as it is then. */
export function modifierIndex(self: Self, variables: Variables): ModifierIndex {
  const byStat = new Map<string, Held[]>();

  function toLine({ id, modifier, source }: Held, situation: Situation): Line | undefined {
    if (source.entry && situation.spent?.includes(source.entry)) return undefined;
    const { when, note, value: formula = 1 } = modifier;
    const verdict = when ? holds(when, factsOf(self, situation, source.owner)) : true;
    if (verdict === false) return undefined;
    const scope = typeof formula === "number" ? variables : (source.owner?.().variables ?? variables);
    const value = evaluate(formula, scope);
    if (value === 0) return undefined;

    const part: Part = {
      id,
      label: modifier.label || source.name,
      value,
      type: modifier.type ?? "untyped",
      state: "counted",
    };
    if (source.entry) part.entry = source.entry;
    if (verdict === undefined || note) {
      if (!situation.ticked?.includes(id)) part.state = "optional";
      if (when && verdict === undefined) part.when = when;
      if (note) part.note = note;
    }
    const dice = modifier.stat.startsWith("extraDamage.") ? resolveDice(formula, scope) : undefined;
    const { group = source.id, temporary } = source;
    return { part, group, instance: source.id, temporary, force: modifier.force, dice };
  }

  function lines(stats: Stat | readonly Stat[], situation: Situation = {}): Line[] {
    const found: Line[] = [];
    for (const stat of listed(stats)) {
      const own = byStat.get(stat) ?? [];
      for (const held of situation.extra ? [...own, ...extras(stat, situation)] : own) {
        const line = toLine(held, situation);
        if (line) found.push(line);
      }
    }
    return found;
  }

  const grants = (line: Line | undefined) => line?.part.state === "counted" && line.part.value > 0;

  return {
    add(source) {
      source.modifiers.forEach((modifier, index) => {
        const held = { id: `${source.id}:${index}`, modifier, source };
        const others = byStat.get(modifier.stat);
        if (others) others.push(held);
        else byStat.set(modifier.stat, [held]);
      });
    },
    givers: (stat) => (byStat.get(stat) ?? []).filter((held) => grants(toLine(held, {}))).map((held) => held.source),
    lines,
    stat: (stats, situation) =>
      (listed(stats).every((stat) => BEST_ONLY.test(stat)) ? best : stack)(lines(stats, situation)),
    has: (stat, situation) => lines(stat, situation).some(grants),
    subjects: (family: StatFamily) =>
      [...byStat.keys()].filter((stat) => stat.startsWith(`${family}.`)).map((stat) => stat.slice(family.length + 1)),
    fits: (when, situation = {}, power) => holds(when, factsOf(self, situation, power && (() => power))),
  };
}
