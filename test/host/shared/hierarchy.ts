import { applyDiff, deepClone } from "./objects.ts";

/** The name of the collection that holds each kind of document. */
export const COLLECTION = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};

/** The kinds that a world holds directly, in the order in which they load. */
export const WORLD_TYPES = Object.keys(COLLECTION).slice(0, 10);

const EMBEDDED = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token", "Wall"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

export const embeddedTypes = (type) => EMBEDDED[type] ?? [];

export const byId = (list, id) => list?.findLast((entry) => entry._id === id);

/** Separates a document's own data from its embedded lists, which come as [type, entries] pairs. */
export function splitEmbedded(type, data) {
  const own = { ...data };
  const lists = [];
  for (const child of embeddedTypes(type)) {
    if (own[COLLECTION[child]]) lists.push([child, own[COLLECTION[child]]]);
    delete own[COLLECTION[child]];
  }
  return { own, lists };
}

/** Applies a diff to plain document data. Entries of an embedded list are matched by id, or added. */
export function applyUpdate(type, data, diff) {
  const { own, lists } = splitEmbedded(type, diff);
  applyDiff(data, own);
  for (const [child, entries] of lists) {
    for (const entry of entries) {
      const existing = byId(data[COLLECTION[child]], entry._id);
      if (existing) applyUpdate(child, existing, entry);
      else data[COLLECTION[child]].push(deepClone(entry));
    }
  }
}

/** The data of an unlinked figure's actor: its base actor, overlaid with the figure's delta. */
export function mergeDelta(base, delta) {
  const { own, lists } = splitEmbedded("Actor", delta ?? {});
  const overrides = Object.entries(own).filter(([key, value]) => key !== "_id" && value !== null);
  const actor = applyDiff(deepClone(base), Object.fromEntries(overrides));
  for (const [child, entries] of lists) {
    const merged = new Map([...actor[COLLECTION[child]], ...deepClone(entries)].map((entry) => [entry._id, entry]));
    actor[COLLECTION[child]] = [...merged.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}
