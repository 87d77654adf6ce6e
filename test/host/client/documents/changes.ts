import { COLLECTION } from "../../shared/hierarchy.ts";
import { nativeDiff } from "../data/operators.ts";
import { guarded } from "../faults.ts";
import { Hooks } from "../hooks.ts";

const VERB = { create: "Create", update: "Update", delete: "Delete" };

function collectionOf(type, parent, pack) {
  if (parent?.documentName === "Token") return new Map([[parent.actorId, parent.actor]]);
  if (parent) return parent.getEmbeddedCollection(type);
  if (pack) return game.packs.get(pack);
  return type === "Setting" ? game.settings.storage.get("world") : game[COLLECTION[type]];
}

function ancestorsOf(document) {
  return document ? [document, ...ancestorsOf(document.parent)] : [];
}

/** A change inside an actor, item or combat prepares the whole of it again. */
function preparedWith(document) {
  const { parent } = document;
  return parent && !["Scene", "Token"].includes(parent.documentName) ? preparedWith(parent) : document;
}

function store(action, collection, entry) {
  if (action === "create") return collection.load(entry);
  const invalid = collection.invalidDocumentIds?.has(entry._id) ? collection.getInvalid(entry._id) : undefined;
  const document = invalid ?? collection.get(entry._id);
  if (action === "update") document?._commit(entry);
  if (action === "delete" || invalid) collection.remove(entry._id);
  return action === "update" && invalid ? collection.load(invalid.toObject()) : document;
}

function storeInDelta({ action, entries, delta }, collection, figure) {
  const current = () => entries.map((entry) => collection.get(entry._id));
  const before = current();
  figure._source.delta = delta;
  figure._refreshActor();
  return action === "delete" ? before : current();
}

/** Applies a write that the server has stored, on every client, and resolves the asker's request to its documents. */
export function receiveChange(change) {
  const { action, type, path, pack, entries, userId } = change;
  if (pack) game.packs.get(pack).reindex(change);
  let parent = null;
  for (const [step, id] of path) {
    parent = collectionOf(step, parent, pack).get(id);
    if (!parent) return [];
  }
  const collection = collectionOf(type, parent, pack);
  const ancestors = ancestorsOf(parent);
  const documents = change.delta
    ? storeInDelta(change, collection, ancestors.at(-2))
    : entries.map((entry) => store(action, collection, entry));

  const found = documents.filter(Boolean);
  const roots = change.delta ? [] : [...new Set(found.map(preparedWith))];
  for (const root of roots) if (action !== "delete" || !found.includes(root)) root.reset();
  for (const root of roots) root._afterReset?.();

  const options = { ...change.options, action, parent, pack: pack ?? null };
  const details = entries.map((entry) => (action === "delete" ? entry._id : nativeDiff(entry)));
  for (const [i, document] of documents.entries()) {
    if (!document) continue;
    const args = action === "delete" ? [options, userId] : [details[i], options, userId];
    guarded(`${type}#_on${VERB[action]}`, () => document[`_on${VERB[action]}`](...args));
    Hooks.callAll(action + type, document, ...(action === "update" ? args : [options, userId]));
  }
  for (const ancestor of ancestors) {
    const handler = `_on${VERB[action]}DescendantDocuments`;
    guarded(handler, () => ancestor[handler](parent, COLLECTION[type], found, details, options, userId));
  }
  return found;
}
