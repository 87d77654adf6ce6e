import type { ActorEntry } from "./actors.ts";
import { uuid } from "./document.ts";
import type { ItemEntry } from "./items.ts";
import type { Faults } from "./source.ts";

/** Keeps the first entry with each slug. Ids follow from slugs, so this is also the check for a repeated id. */
export function bySlug<Entry extends { file: string }>(
  entries: (Entry | undefined)[],
  slugOf: (entry: Entry) => string,
  faults: Faults,
): Map<string, Entry> {
  const found = new Map<string, Entry>();
  for (const entry of entries.filter((candidate) => candidate !== undefined)) {
    const slug = slugOf(entry);
    const first = found.get(slug);
    if (first) faults.add(entry.file, "slug", `"${slug}", and so its id, is already used by ${first.file}`);
    else found.set(slug, entry);
  }
  return found;
}

/** Every entry that another may name. */
export class Catalogue {
  readonly items: Map<string, ItemEntry>;
  readonly actors: Map<string, ActorEntry>;
  /** The powers of classes and races, which can meet a prerequisite as a feat does. */
  readonly features: Set<string>;

  constructor(items: Map<string, ItemEntry>, actors: Map<string, ActorEntry>) {
    this.items = items;
    this.actors = actors;
    const features = [...items.values()].flatMap(({ system }) => ("features" in system ? system.features : []));
    this.features = new Set(features.flatMap(({ slug, countsAs = [] }) => [slug, ...countsAs]));
  }

  uuidOf(slug: string): string | undefined {
    const [item, actor] = [this.items.get(slug), this.actors.get(slug)];
    return item ? uuid(item.pack, "Item", item.id) : actor && uuid(actor.pack, "Actor", actor.id);
  }
}
