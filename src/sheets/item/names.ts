import * as v from "valibot";
import { SKILLS } from "../../rules/vocabulary/skills.ts";
import { slugOf } from "../../rules/vocabulary/typed.ts";
import { isRecord, type Spot, textOf } from "./spot.ts";
import { termLabel } from "./words.ts";

/** Entries refer to each other by slug, and people by name. This goes from one to the other. */
export type Names = ReadonlyMap<string, { name: string; type: string }>;

const namedSchema = v.object({ name: v.string(), type: v.string(), system: v.object({ slug: v.string() }) });

/** Foundry indexes any path, though its types list only top-level fields. */
interface Indexed {
  getIndex(options?: object): Promise<{ contents: unknown[] }>;
}

/** The entries of every pack and of the world. A pack's name stands, whatever a copy has been renamed to. */
export async function loadNames(): Promise<Names> {
  const packs: Indexed[] = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields: ["system.slug"] })));
  const rows: unknown[] = [...game.items.filter((item) => item.visible), ...indexes.flatMap((index) => index.contents)];
  const entries = rows.filter((row) => v.is(namedSchema, row)).filter(({ system }) => system.slug);
  return new Map(entries.map(({ name, type, system }) => [system.slug, { name, type }]));
}

/** Skills come first: `hide` is also an armor. */
export const nameOf = (slug: string, names: Names): string =>
  (Object.hasOwn(SKILLS, slug) ? undefined : names.get(slug)?.name) ?? termLabel(slug);

/** What the fields that hold a slug name: a type of item, a skill, or a plain word. */
const REFERS_TO: Record<string, string> = {
  spell: "spell",
  spells: "spell",
  mastered: "spell",
  counters: "spell",
  makerSpells: "spell",
  countsAs: "feat",
  from: "feat",
  shares: "feat",
  base: "weapon",
  favoredClass: "class",
  spellList: "class",
  learnedAs: "class",
  classSkills: "skill",
  subtypes: "word",
  options: "word",
  ammunition: "word",
};

/** The field beside it says what these hold. */
const DECIDED_BY: Record<string, string> = { what: "needs", choice: "choiceKind" };

export function refersTo({ name, parent, shape }: Spot): string | undefined {
  const decider = shape.is === "text" ? DECIDED_BY[name] : undefined;
  if (!decider) return REFERS_TO[name];
  const kind = isRecord(parent?.value) ? textOf(parent.value[decider]) : "";
  if (kind === "note") return undefined;
  return kind === "proficient" || kind.endsWith("weapon") ? "weapon" : kind;
}

/** What the keys of a map name. */
export const keysReferTo = ({ name }: Spot): string => (name === "domains" ? "domain" : "class");

export function slugsOfType(type: string, names: Names): string[] {
  return type === "skill"
    ? Object.keys(SKILLS)
    : [...names].flatMap(([slug, entry]) => (entry.type === type ? slug : []));
}

/** "Mass heal" is listed as "Heal, Mass". */
function knownSlug(typed: string, type: string, names: Names): string | undefined {
  const slugs = slugsOfType(type, names);
  const find = (wanted: string) =>
    slugs.find((slug) => nameOf(slug, names) === typed.trim() || (!!wanted && slugOf(nameOf(slug, names)) === wanted));
  return find(slugOf(typed)) ?? find(slugOf(typed).replace(/^([^-]+)-(.+)/, "$2-$1"));
}

/** The slug of the entry with this name, or else the slug that such an entry would have. */
export const slugNamed = (typed: string, type: string, names: Names): string =>
  knownSlug(typed, type, names) ?? slugOf(typed);

/** The names in a typed list. A comma within an entry's own name parts nothing. */
export function namesIn(typed: string, type: string, names: Names): string[] {
  const found: string[] = [];
  for (const part of typed.split(/[,;]/)) {
    const joined = `${found.at(-1)},${part}`;
    const slug = found.length > 0 && part.trim() && knownSlug(joined, type, names);
    if (slug && nameOf(slug, names).includes(",")) found.splice(-1, 1, joined);
    else found.push(part);
  }
  return found;
}
