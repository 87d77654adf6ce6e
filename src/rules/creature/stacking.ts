import type { BonusType } from "../vocabulary/terms.ts";
import type { Line, Part, Total } from "./creature.ts";

const STACKING: ReadonlySet<BonusType> = new Set([
  "untyped",
  "dodge",
  "circumstance",
  "racial",
  "synergy",
  "natural-increase",
]);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A line that the rules themselves add to a total. */
export function line(id: string, label: string, value: number, type: BonusType = "untyped"): Line {
  return { part: { id, label, value: value + 0, type, state: "counted" }, group: id, instance: id };
}

/** A built-in line named in the language file, or none if it comes to nothing. */
export function builtIn(name: string, value: number, type?: BonusType): Line[] {
  return value === 0 ? [] : [line(name, `TOKENPOOL.Part.${name}`, value, type)];
}

/** In each contest, only the lines of the strongest contestant count; the first wins a tie. */
function settle(lines: readonly Line[], enter: (line: Line) => [contest: string, contestant: string]): Total {
  const contests = new Map<string, Map<string, Part[]>>();
  for (const each of lines) {
    if (each.part.state === "optional") continue;
    const [contest, contestant] = enter(each);
    const field = contests.get(contest) ?? new Map<string, Part[]>();
    contests.set(contest, field.set(contestant, [...(field.get(contestant) ?? []), each.part]));
  }
  const beaten = new Set<Part>();
  let total = 0;
  for (const field of contests.values()) {
    const scores = [...field.values()].map((parts) => ({ parts, value: sum(parts.map((part) => part.value)) }));
    const winner = scores.reduce((best, next) => (Math.abs(next.value) > Math.abs(best.value) ? next : best));
    total += winner.value;
    for (const score of scores) if (score !== winner) for (const part of score.parts) beaten.add(part);
  }
  return { total, parts: lines.map(({ part }) => (beaten.has(part) ? { ...part, state: "beaten" } : part)) };
}

/** Adds lines up by bonus type and source, and marks those that lose. */
export function stack(lines: readonly Line[]): Total {
  return settle(lines, ({ part, group, instance }) => {
    if (part.value < 0) return [`penalty ${group}`, instance];
    return STACKING.has(part.type) ? [`${part.type} ${group}`, instance] : [part.type, `${instance} ${part.id}`];
  });
}

/** For what never adds up, such as resistance to fire. */
export function best(lines: readonly Line[]): Total {
  return settle(lines, ({ part }) => [part.value < 0 ? "worst" : "best", part.id]);
}

/** The total with one more line that brings it to `value`: a floor, a cap or a fraction. */
export function adjustTo(total: Total, value: number, label: string): Total {
  if (value === total.total) return total;
  return { total: value, parts: [...total.parts, line(label, label, value - total.total).part] };
}
