import { COLLECTION, WORLD_TYPES } from "../../shared/hierarchy.ts";

export function parseUuid(uuid) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  let collection;
  if (pack) collection = game.packs.get(pack);
  else if (WORLD_TYPES.includes(primaryType)) collection = game[COLLECTION[primaryType]];
  const documentId = primaryId;
  return { uuid, collection, primaryType, primaryId, documentId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  const isFigureActor = document.documentName === "Token" && type === "Actor";
  return descend(isFigureActor ? document.actor : document.collections[COLLECTION[type]]?.get(id), rest);
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { collection, primaryId, embedded } = parseUuid(uuid);
  return descend(collection?.index ? await collection.getDocument(primaryId) : collection?.get(primaryId), embedded);
}

/** Gives only the index entry of a compendium document that has not been loaded. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { collection, primaryId, embedded } = parseUuid(uuid);
  if (!collection?.index) return descend(collection?.get(primaryId), embedded);
  if (!embedded.length) return collection.get(primaryId) ?? collection.index.get(primaryId) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium, so it cannot be found synchronously`);
  return null;
}
