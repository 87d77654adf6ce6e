import { COLLECTION } from "../../shared/hierarchy.ts";
import { report } from "../faults.ts";
import { Collection } from "../utils.ts";

/** The documents of one type in the world, or in a parent, whose source then lists theirs. */
export class DocumentCollection extends Collection {
  #invalid = new Map();

  constructor(documentName, parent = null) {
    super();
    this.documentName = documentName;
    this.model = parent;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get #sources() {
    return this.model?._source[COLLECTION[this.documentName]];
  }

  add(data, context) {
    const document = new this.documentClass(data, { parent: this.model, stored: true, unprepared: true, ...context });
    this.set(data._id, document);
    this.#sources?.push(document._source);
    return document;
  }

  /** Adds stored data. What fails validation is logged and set aside, as Foundry does. */
  load(data) {
    try {
      return this.add(data);
    } catch (error) {
      this.#invalid.set(data._id, data);
      this.#sources?.push(data);
      report(`${this.documentName} [${data._id}] is invalid: ${error.message}`, error);
      return undefined;
    }
  }

  remove(id) {
    const position = this.#sources?.findIndex((source) => source._id === id) ?? -1;
    if (position >= 0) this.#sources.splice(position, 1);
    this.#invalid.delete(id);
    this.delete(id);
  }

  get invalidDocumentIds() {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id) {
    if (!this.#invalid.has(id)) throw new Error(`${this.documentName} [${id}] is not among the invalid documents`);
    const context = { parent: this.model, stored: true, unchecked: true, unprepared: true };
    return new this.documentClass(this.#invalid.get(id), context);
  }

  toObject() {
    return this.map((document) => document.toObject());
  }
}

export class WorldCollection extends DocumentCollection {
  get folders() {
    const folders = game.folders.filter((folder) => folder.type === this.documentName);
    return new Collection(folders.map((folder) => [folder.id, folder]));
  }

  fromCompendium(document, { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {}) {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  getDesignatedUser(test) {
    return this.filter(test).toSorted((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

class Combats extends WorldCollection {
  /** Only the combats of the scene that this client is looking at, and those tied to no scene. */
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

export const worldCollection = (type) =>
  new ({ User: Users, Scene: Scenes, Combat: Combats }[type] ?? WorldCollection)(type);
