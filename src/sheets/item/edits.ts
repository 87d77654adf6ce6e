import * as v from "valibot";
import { isStat } from "../../rules/vocabulary/stats.ts";
import { CHOICE, isClause } from "../../rules/vocabulary/tags.ts";
import { type Reading, readTyped, slugOf } from "../../rules/vocabulary/typed.ts";
import { subjectsOf } from "./choices.ts";
import { keysReferTo, type Names, namesIn, refersTo, slugNamed } from "./names.ts";
import { htmlOf } from "./paragraphs.ts";
import { isRecord, keyOf, listOf, type Spot, spotIn, textOf } from "./spot.ts";
import { newEntry, starterFor } from "./starters.ts";
import { withoutUnit } from "./units.ts";

/** What each control does to an item's data. Nothing here touches the page or the document. */

export interface Input {
  /** What was typed or picked, or whether a box is ticked. */
  given: string | boolean;
  /** What a typed word follows, as in `vs:` or `dr.`. */
  prefix?: string;
  /** Which tag of a clause. */
  index: number;
  names: Names;
}

export type Refused = Omit<Extract<Reading, { ok: false }>, "ok">;

/** A value for a spot, where `undefined` takes it out. A `fresh` spot is what the user will fill in next. */
export interface Change {
  spot: Spot;
  value: unknown;
  fresh?: true;
}

type Edit = (spot: Spot, input: Input) => Change | Refused | undefined;

function read(spot: Spot, { given, names }: Input): Change | Refused {
  if (typeof given === "boolean")
    return { spot, value: given || (spot.shape.fallback === undefined ? undefined : false) };
  const type = refersTo(spot) ?? (spot.name === "slug" ? "word" : undefined);
  const parts = spot.name === "what" ? given.split(/\||\s+or\s+/i) : [given];
  const slugs = type && given.trim() ? parts.map((part) => slugNamed(part, type, names)) : undefined;
  if (slugs?.includes("")) return { fault: "slug" };
  const text = slugs?.join("|") ?? (spot.name === "description" ? htmlOf(given) : withoutUnit(spot, given));
  const reading = readTyped(spot.shape.schema, text);
  return reading.ok ? { spot, value: reading.value } : reading;
}

function setValue(spot: Spot, input: Input): Change | Refused {
  const change = read(spot, input);
  const siblings = spot.name === "slug" ? listOf(spot.parent?.parent?.value) : [];
  const isTaken = (value: unknown) =>
    value !== spot.value && siblings.some((each) => isRecord(each) && each["slug"] === value);
  return "value" in change && isTaken(change.value) ? { fault: "taken" } : change;
}

function push(list: Spot, input: Input): Change | Refused | undefined {
  const spot = spotIn(list, String(listOf(list.value).length));
  return spot && String(input.given).trim() ? read(spot, input) : undefined;
}

/** "Magic and slashing" is `magic+slashing`, and "good or silver" is `good|silver`. */
function typedSubject(text: string, prefix: string, names: Names): string {
  if (text.trim() === CHOICE) return CHOICE;
  const type = /^(skill|classSkill)\b/.test(prefix) ? "skill" : prefix === "power:" ? "feat" : "weapon";
  if (!/^(dr|regeneration)\./.test(prefix)) return slugNamed(text, type, names);
  const either = (part: string) =>
    part
      .split(/\||\s+or\s+/i)
      .map(slugOf)
      .join("|");
  return text
    .split(/[+&]|\s+and\s+/i)
    .map(either)
    .join("+");
}

const picked = ({ given, prefix, names }: Input) =>
  prefix === undefined ? String(given) : prefix + typedSubject(String(given), prefix, names);

function setStat(spot: Spot, stat: string): Change | Refused {
  return isStat(stat) ? { spot, value: stat } : { fault: "stat" };
}

function withTags(clause: Spot, change: (tags: string[]) => string[]): Change | Refused {
  const tags = [...new Set(change(textOf(clause.value).split("|").filter(Boolean)))];
  if (tags.length === 0) return { spot: clause, value: undefined };
  return isClause(tags.join("|")) ? { spot: clause, value: tags.join("|") } : { fault: "clause" };
}

export const EDITS: Record<string, Edit> = {
  value: setValue,
  push,

  include(list, input) {
    const [typed, type] = [String(input.given), refersTo(list)];
    const parts = type || list.name === "languages" ? namesIn(typed, type ?? "", input.names) : [typed];
    const changes = parts.flatMap((given) => push(list, { ...input, given }) ?? []);
    const refused = changes.find((change) => "fault" in change);
    if (refused || changes.length === 0) return refused;
    const had = listOf(list.value);
    const added = changes.flatMap((change) => ("value" in change && !had.includes(change.value) ? [change.value] : []));
    return added.length > 0 ? { spot: list, value: [...had, ...new Set(added)] } : { fault: "taken" };
  },

  remove(spot) {
    const { parent } = spot;
    const left = parent?.shape.is === "list" && listOf(parent.value).toSpliced(Number(keyOf(spot)), 1);
    const [issue] = (left && v.safeParse(parent.shape.schema, left).issues) || [];
    return issue?.type === "min_length" ? { fault: "few", min: Number(issue.requirement) } : { spot, value: undefined };
  },

  append(list, { given }) {
    const entry = newEntry(list, String(given));
    return entry && { ...entry, fresh: true };
  },

  key(map, { given, names }) {
    const key = slugNamed(String(given), keysReferTo(map), names);
    const spot = key ? spotIn(map, key) : undefined;
    if (!spot) return String(given).trim() ? { fault: "slug" } : undefined;
    return spot.value === undefined ? { spot, value: starterFor(spot), fresh: true } : { fault: "taken" };
  },

  /** Text and lists start empty, and are stored only once they hold something. */
  reveal(group, { given }) {
    const spot = spotIn(group, String(given));
    const empty = spot?.shape.is === "text" || spot?.shape.is === "list";
    return spot && { spot, value: spot.value ?? (empty ? undefined : starterFor(spot)), fresh: true };
  },

  stat(spot, { given, names }) {
    const head = String(given);
    return setStat(spot, head.endsWith(".") ? head + (subjectsOf(head.slice(0, -1), names)[0] ?? CHOICE) : head);
  },
  subject: (spot, input) => setStat(spot, picked(input)),

  and(when, input) {
    const clause = spotIn(when, String(listOf(when.value).length));
    return clause && withTags(clause, () => [picked(input)]);
  },
  or: (clause, input) => withTags(clause, (tags) => [...tags, picked(input)]),
  drop: (clause, { index }) => withTags(clause, (tags) => tags.toSpliced(index, 1)),
  negate: (clause, { index }) =>
    withTags(clause, (tags) => tags.map((tag, at) => (at === index ? `!${tag}`.replace("!!", "") : tag))),
};
