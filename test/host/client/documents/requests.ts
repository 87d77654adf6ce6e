import { COLLECTION } from "../../shared/hierarchy.ts";
import { ask } from "../connection.ts";
import { report } from "../faults.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML, expandObject } from "../utils.ts";

const pathTo = (document) => (document ? [...pathTo(document.parent), [document.documentName, document.id]] : []);

function refuse(type, error) {
  ui.notifications.error(escapeHTML(error.message));
  report(`Invalid ${type}: ${error.message}`, error);
}

async function find(type, id, { parent, pack }) {
  if (parent?.documentName === "Token") return parent.actor;
  if (pack && !parent) return game.packs.get(pack).getDocument(id);
  const world = type === "Setting" ? game.settings.storage.get("world") : undefined;
  const collection = parent ? parent.getEmbeddedCollection(type) : (world ?? game[COLLECTION[type]]);
  if (collection.invalidDocumentIds.has(id)) return collection.getInvalid(id);
  if (!collection.has(id)) throw new Error(`${type} "${id}" does not exist`);
  return collection.get(id);
}

/** Only the JSON in `options` reaches the other clients. */
async function send(action, type, entries, { parent, pack = parent?.pack, ...options }) {
  if (!entries.length) return [];
  try {
    if (pack && game.packs.get(pack).locked) throw new Error(`The compendium "${pack}" is locked`);
    return await ask("write", { action, type, path: pathTo(parent), pack, entries, options });
  } catch (error) {
    ui.notifications.error(escapeHTML(error.message));
    throw error;
  }
}

const hookAllows = (name, options, ...args) => options.noHook || Hooks.call(name, ...args, options, game.user.id);

export async function requestCreate(Document, list, given) {
  const type = Document.documentName;
  const options = { render: true, renderSheet: false, ...given };
  const entries = [];
  for (const entry of list) {
    const data = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete data._id;
    let document;
    try {
      document = new Document(data, { parent: options.parent, pack: options.pack });
    } catch (error) {
      refuse(type, error);
      continue;
    }
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (hookAllows(`preCreate${type}`, options, document, data)) entries.push(document._source);
  }
  return send("create", type, entries, options);
}

/** An update that is invalid, cancelled or changes nothing is left out, and no error is thrown. */
export async function requestUpdate(type, updates, given) {
  const options = { diff: true, recursive: true, render: true, ...given };
  const entries = [];
  for (const update of updates) {
    const changes = expandObject(update);
    const document = await find(type, changes._id, options);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hookAllows(`preUpdate${type}`, options, document, changes)) continue;
    try {
      const diff = document._diff(expandObject(changes), options);
      if (Object.keys(diff).length) entries.push({ ...diff, _id: document.id });
    } catch (error) {
      refuse(type, error);
    }
  }
  return send("update", type, entries, options);
}

export async function requestDelete(type, ids, given) {
  const options = { render: true, ...given };
  const all = () => (options.parent?.getEmbeddedCollection(type) ?? game[COLLECTION[type]]).keys();
  const entries = [];
  for (const id of options.deleteAll ? [...all()] : ids) {
    const document = await find(type, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hookAllows(`preDelete${type}`, options, document)) entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}
