import { getProperty, deepEqual } from "../../shared/objects.ts";
import { ask, onServerEvent } from "../connection.ts";
import { CONST } from "../constants.ts";
import { Collection, expandObject, mergeObject } from "../utils.ts";
import { WorldCollection } from "./collections.ts";

/** A pack. It holds only the documents that have been asked for, and an index of the rest. */
export class CompendiumCollection extends WorldCollection {
  #indexed = new Set();
  #folders;
  index = new Collection();

  constructor({ metadata, index = [], folders = [] }) {
    super(metadata.type);
    this.metadata = metadata;
    this.collection = metadata.id;
    this.title = metadata.label;
    this.locked = metadata.packageType !== "world";
    const context = { pack: metadata.id, stored: true, unprepared: true };
    this.#folders = new Collection(folders.map((data) => [data._id, new CONFIG.Folder.documentClass(data, context)]));
    for (const row of index) this.#addToIndex(row);
  }

  static createCompendium = (metadata) => ask("createPack", metadata);

  get folders() {
    return this.#folders;
  }

  getUserLevel(user = game.user) {
    const ownership = this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    const granted = Object.entries(ownership).filter(([role]) => user.hasRole(role));
    return Math.max(0, ...granted.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  get visible() {
    return game.user.isGM || this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #addToIndex(row) {
    const known = this.index.get(row._id);
    if (known) mergeObject(known, row);
    else this.index.set(row._id, { ...expandObject(row), uuid: this.getUuid(row._id) });
  }

  /** Fields beyond the basic ones, even those in CONFIG, arrive only with this call. */
  async getIndex({ fields = [] } = {}) {
    const wanted = [...(CONFIG[this.documentName].compendiumIndexFields ?? []), ...fields];
    if (wanted.every((field) => this.#indexed.has(field))) return this.index;
    for (const row of await ask("index", { pack: this.collection, fields: wanted })) this.#addToIndex(row);
    for (const field of wanted) this.#indexed.add(field);
    return this.index;
  }

  reindex({ action, path, entries }) {
    if (path.length) return;
    for (const entry of entries) {
      const fields = ["_id", "name", "img", "type", "sort", "folder", ...this.#indexed];
      const row = fields.map((field) => [field, getProperty(entry, field)]).filter(([, value]) => value !== undefined);
      if (action === "delete") this.index.delete(entry._id);
      else this.#addToIndex(Object.fromEntries(row));
    }
  }

  /** A system's own packs are new data, so a key that its schemas lack is reported. */
  add(data) {
    return super.add(data, { pack: this.collection, stored: !this.locked });
  }

  async #fetch(ids) {
    const found = await ask("documents", { pack: this.collection, ids });
    for (const data of found) if (!this.has(data._id)) this.load(data)?._prepare();
    return found.map((data) => this.get(data._id)).filter(Boolean);
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.#fetch([id]))[0] ?? null;
  }

  async getDocuments({ _id__in: ids, ...query } = {}) {
    const matches = (document, [key, value]) => {
      const actual = getProperty(document._source, key.replace(/__in$/, ""));
      return key.endsWith("__in") ? value.includes(actual) : deepEqual(actual, value);
    };
    const terms = Object.entries(foundry.utils.flattenObject(query));
    return (await this.#fetch(ids)).filter((document) => terms.every((term) => matches(document, term)));
  }

  async configure({ locked }) {
    if (this.metadata.packageType !== "world") throw new Error("Unlocking a system's pack is not modelled");
    this.locked = locked;
  }

  async importDocument(document) {
    return this.documentClass.create({ ...document.toObject(), folder: null }, { pack: this.collection });
  }

  render() {
    return ui.compendium.open(this);
  }
}

onServerEvent("pack", (metadata) => {
  game.packs.set(metadata.id, new CompendiumCollection({ metadata }));
  ui.compendium.render();
  return game.packs.get(metadata.id);
});
