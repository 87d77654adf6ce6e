import { applyDiff, deepClone } from "../../shared/objects.ts";
import { guarded, report } from "../faults.ts";
import { expandObject } from "../utils.ts";
import { SchemaField } from "./containers.ts";
import { nativeDiff, UNCHANGED } from "./operators.ts";

const schemas = new WeakMap();
const assignable = new WeakMap();

function hasGetter(prototype, name) {
  if (!prototype) return false;
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  return descriptor ? "get" in descriptor : hasGetter(Object.getPrototypeOf(prototype), name);
}

/** A getter named like a field hides that field. */
function assignableFields(model) {
  if (!assignable.has(model)) {
    const fields = model.schema.entries().filter(([name]) => name !== "system" && !hasGetter(model.prototype, name));
    assignable.set(model, fields);
  }
  return assignable.get(model);
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `context.source` is data that its document has already cleaned, and that the two then share. */
  constructor(data = {}, context = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    Object.defineProperty(this, "_source", { value: context.source ?? this._initializeSource(data, context) });
    this._configure(context);
    this._initialize();
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) {
      const name = this.prototype instanceof TypeDataModel ? "system" : undefined;
      schemas.set(this, new SchemaField(this.defineSchema(), { name }));
    }
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }

  static migrateDataSafe(source) {
    const migrated = guarded(`${this.name}.migrateData`, () => this.migrateData(source) ?? null);
    if (migrated === null) report(`${this.name}.migrateData must return the data`);
    // v13 keeps the object that it passed, so a migration must change that one.
    if (migrated && migrated !== source) report(`${this.name}.migrateData must change the data in place`);
    return source;
  }

  static validateJoint() {}

  static cleanData(source = {}) {
    return this.schema.clean(source);
  }

  static fromSource(source, context) {
    return new this(source, context);
  }

  _initializeSource(data) {
    const source = this.schema.clean(this.constructor.migrateDataSafe(expandObject(data.toObject?.() ?? data)));
    this.schema.assertValid(source);
    this.constructor.validateJoint(source);
    return source;
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of assignableFields(this.constructor)) this[name] = field.initialize(this._source[name]);
  }

  reset() {
    this._initialize();
  }

  updateSource(changes = {}, { dryRun = false } = {}) {
    const diff = this.schema.diff(this._source, this.constructor.migrateDataSafe(expandObject(changes)), {});
    if (diff === UNCHANGED) return {};
    if (!dryRun) {
      applyDiff(this._source, diff);
      this.reset();
    }
    return nativeDiff(diff);
  }

  clone(changes = {}, context = {}) {
    const copy = new this.constructor(this.toObject(), { parent: this.parent, ...context });
    copy.updateSource(changes);
    return copy;
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const prepared = this.schema.entries().map(([name, field]) => {
      const value = this[name];
      return [name, value?.toObject?.(false) ?? field.clean(value, { quiet: true })];
    });
    return Object.fromEntries(prepared);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
