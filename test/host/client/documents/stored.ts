import { COLLECTION, embeddedTypes, splitEmbedded } from "../../shared/hierarchy.ts";
import { applyDiff, deepClone, randomID } from "../../shared/objects.ts";
import { DataModel } from "../data/model.ts";
import { nativeDiff, UNCHANGED } from "../data/operators.ts";
import { guarded } from "../faults.ts";
import { boot, isV14, session } from "../session.ts";
import { expandObject } from "../utils.ts";
import { DocumentCollection } from "./collections.ts";

export const classOf = (documentName) => CONFIG[documentName].documentClass;

/**
 * A document's data: its source, its embedded documents, and their preparation.
 * Of the context, `stored` marks data from the server and `unprepared` leaves preparation to the caller.
 */
export class StoredDocument extends DataModel {
  constructor(data = {}, context = {}) {
    const given = data.toObject?.() ?? data;
    const source = context.stored ? given : expandObject(given);
    super(source, { ...context, given: source });
    if (!context.unprepared) this._prepare();
  }

  get documentName() {
    return this.constructor.documentName;
  }

  #modelOf(type) {
    return CONFIG[this.documentName].dataModels?.[type];
  }

  _initializeSource(data, { stored, unchecked }) {
    const { own } = splitEmbedded(this.documentName, this.constructor.migrateDataSafe(data));
    const context = { model: CONFIG[this.documentName].dataModels?.[own.type], quiet: stored };
    const source = this.schema.clean(own, context);
    if (!unchecked) this.schema.assertValid(source, context);
    return source;
  }

  _configure({ given, pack, stored }) {
    const collections = {};
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: collections },
    });
    for (const type of embeddedTypes(this.documentName)) {
      const key = COLLECTION[type];
      collections[key] = new DocumentCollection(type, this);
      Object.defineProperty(this, key, { value: collections[key] });
      this._source[key] = [];
      for (const entry of given[key] ?? []) {
        const data = entry.toObject?.() ?? entry;
        if (stored) collections[key].load(data);
        else collections[key].add(data._id ? data : { ...data, _id: randomID() }, { stored: false });
      }
    }
  }

  _initialize() {
    super._initialize();
    if (!this.schema.has("system")) return;
    const { type, system: source } = this._source;
    const Model = CONFIG[this.documentName].dataModels?.[type];
    // Nothing promises that the model outlives a reset, or that it doesn't, so each version shows one case.
    if (isV14 && this.system?._source === source) this.system._initialize();
    else this.system = Model ? new Model(source, { parent: this, source }) : deepClone(source);
  }

  _initializeAll() {
    this._initialize();
    for (const key in this.collections) for (const child of this.collections[key]) child._initializeAll();
  }

  reset() {
    this._initializeAll();
    this._prepare();
  }

  _prepare() {
    if (!boot.documentsReady) return;
    this._safePrepareData();
    if (session.prepareTwice) this._safePrepareData();
  }

  _safePrepareData() {
    guarded(`Preparing ${this.documentName} [${this.id}]`, () => this.prepareData());
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  prepareEmbeddedDocuments() {
    for (const key in this.collections) for (const child of this.collections[key]) child._safePrepareData();
  }

  /** The cleaned, validated part of expanded `changes` that differs from the source. Throws if it is invalid. */
  _diff(changes, { diff: onlyChanged = true, recursive = true } = {}) {
    const { own, lists } = splitEmbedded(this.documentName, this.constructor.migrateDataSafe(changes));
    const { _id, ...fields } = own;
    if (fields.type && fields.type !== this._source.type) throw new Error("Changing a type is not modelled");
    const context = { model: this.#modelOf(this._source.type), keepUnchanged: !onlyChanged };
    let diff = this.schema.diff(this._source, recursive ? fields : replacing(fields), context);
    if (diff === UNCHANGED) diff = {};
    for (const [type, entries] of lists) {
      const changed = entries.flatMap((entry) => this.#diffChild(type, entry));
      if (changed.length) diff[COLLECTION[type]] = changed;
    }
    return diff;
  }

  #diffChild(type, entry) {
    const child = this.collections[COLLECTION[type]].get(entry._id);
    if (!child) {
      const context = { parent: this, unprepared: true };
      return [new (classOf(type))({ ...entry, _id: entry._id ?? randomID() }, context).toObject()];
    }
    const diff = child._diff(entry);
    return Object.keys(diff).length ? [{ ...diff, _id: entry._id }] : [];
  }

  _commit(diff) {
    const { own, lists } = splitEmbedded(this.documentName, diff);
    applyDiff(this._source, own);
    for (const [type, entries] of lists) {
      const collection = this.collections[COLLECTION[type]];
      for (const entry of entries) {
        if (collection.has(entry._id)) collection.get(entry._id)._commit(entry);
        else collection.add(entry);
      }
    }
  }

  /** Takes on other data whole, keeping the instances of embedded documents that are still there. */
  _replaceSource(data) {
    Object.assign(this._source, this._initializeSource(data, { stored: true, unchecked: true }));
    for (const [key, collection] of Object.entries(this.collections)) {
      const entries = new Map(data[key].map((entry) => [entry._id, entry]));
      for (const child of collection.contents) if (!entries.has(child.id)) collection.remove(child.id);
      for (const [id, entry] of entries) {
        if (collection.has(id)) collection.get(id)._replaceSource(entry);
        else collection.load(entry);
      }
    }
  }

  updateSource(changes = {}, options = {}) {
    const diff = this._diff(expandObject(changes), options);
    if (!options.dryRun) {
      this._commit(diff);
      this.reset();
    }
    return nativeDiff(diff);
  }
}

const replacing = (fields) =>
  nativeDiff(Object.fromEntries(Object.entries(fields).map(([key, value]) => [`==${key}`, value])));
