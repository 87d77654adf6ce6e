import { byId, COLLECTION, mergeDelta, splitEmbedded } from "../shared/hierarchy.ts";
import { applyDiff } from "../shared/objects.ts";

export function mustFind(list, type, id) {
  const found = byId(list, id);
  if (!found) throw new Error(`${type} "${id}" does not exist`);
  return found;
}

/**
 * Finds the list that a write changes. `path` is the parent's [type, id] steps. Under an unlinked figure the list
 * belongs to a merged copy of its actor, and `unlinked` holds what `recordInDelta` needs to keep the change.
 */
export function locate(world, { type, path, pack }) {
  let holder = pack ? { [COLLECTION[pack.metadata.type]]: pack.documents } : world;
  let owner;
  let unlinked;
  const listOf = (child) => {
    if (child !== "Actor" || !("actorLink" in holder)) return holder[COLLECTION[child]];
    const base = mustFind(world.actors, "Actor", holder.actorId);
    unlinked = { figure: holder, actor: mergeDelta(base, holder.delta) };
    return [unlinked.actor];
  };
  for (const [step, id] of path) {
    holder = mustFind(listOf(step), step, id);
    if (step === "Actor") owner = holder;
    else if (step === "Item" || step === "JournalEntry") owner ??= holder;
  }
  const list = listOf(type);
  if (!list) throw new Error(`A ${type} cannot be stored there`);
  return { list, owner, unlinked };
}

/** Stores a write to an unlinked figure's actor: own data as an overlay, embedded documents whole. */
export function recordInDelta({ figure, actor }, { type, path, entries }) {
  const delta = (figure.delta ??= {});
  const keep = (child, id) => {
    const key = COLLECTION[child];
    const others = (delta[key] ?? []).filter((entry) => entry._id !== id);
    delta[key] = [...others, byId(actor[key], id) ?? { _id: id, _tombstone: true }];
  };
  const belowActor = path[3];
  if (belowActor) keep(...belowActor);
  else if (type !== "Actor") for (const entry of entries) keep(type, entry._id);
  else {
    const { own, lists } = splitEmbedded("Actor", entries[0]);
    applyDiff(delta, own);
    for (const [child, list] of lists) for (const entry of list) keep(child, entry._id);
  }
  return delta;
}
