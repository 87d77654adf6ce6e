import { entry, slugsIn } from "./entries.ts";

const slugs = new Set(["classes", "feats", "domains", "spells", "equipment"].flatMap(slugsIn));

/** The packs' items, for building a creature from a stat block. */
export const shelf = { find: (slug) => (slugs.has(slug) ? entry(slug) : undefined), describe: (text) => text };
