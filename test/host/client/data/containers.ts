import { isPlain } from "../../shared/objects.ts";
import { report } from "../faults.ts";
import { DataField, DataModelValidationError, ObjectField } from "./fields.ts";
import { readEntry, UNCHANGED, withoutOperators } from "./operators.ts";

/** An object whose every key has a field. */
class KeyedField extends ObjectField {
  _diffKeys(current, change, context) {
    const diff = {};
    for (const entry of Object.entries(change)) {
      const [operator, key, value] = readEntry(...entry);
      const field = value !== undefined && this._fieldFor(key, context);
      if (!field) continue;
      if (operator === "-=") {
        if (this instanceof SchemaField) field.assertValid(undefined);
        if (key in current) diff[`-=${key}`] = null;
      } else {
        const inner = field.diff(operator ? undefined : current[key], value, context);
        if (inner !== UNCHANGED) diff[operator + key] = inner;
      }
    }
    return Object.keys(diff).length ? diff : UNCHANGED;
  }
}

export class SchemaField extends KeyedField {
  #entries;

  constructor(fields, options) {
    super(options);
    this.#entries = Object.entries(fields).map(([name, field]) => [name, this.adopt(field, name)]);
    this.fields = Object.fromEntries(this.#entries);
  }

  entries() {
    return this.#entries;
  }
  keys() {
    return Object.keys(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.fields[name];
  }
  getField(path) {
    const steps = Array.isArray(path) ? path : path.split(".");
    return steps.reduce((field, name) => field?.fields?.[name] ?? field?.element, this);
  }

  _fieldFor(key, context) {
    if (this.has(key)) return this.fields[key];
    if (!context.quiet) report(`Dropped "${[this.fieldPath, key].filter(Boolean).join(".")}": it is not in the schema`);
    return undefined;
  }

  _cast(value, context) {
    const data = isPlain(value) ? value : (value.toObject?.() ?? {});
    for (const key in data) if (data[key] !== undefined) this._fieldFor(key, context);
    const cleaned = {};
    for (const [name, field] of this.#entries) {
      const inner = field.clean(data[name], context, data);
      if (inner !== undefined) cleaned[name] = inner;
    }
    return cleaned;
  }

  _problem(value, context) {
    for (const [name, field] of this.#entries) field.assertValid(value[name], context);
  }

  initialize(value) {
    if (!value) return value;
    const prepared = {};
    for (const [name, field] of this.#entries) prepared[name] = field.initialize(value[name]);
    return prepared;
  }
}

export class TypedObjectField extends KeyedField {
  constructor(element, options) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  _fieldFor(key) {
    if (this.validateKey?.(key) !== false) return this.element;
    report(`Dropped "${this.fieldPath}.${key}": the key is not valid`);
    return undefined;
  }

  _cast(value, context) {
    const cleaned = {};
    for (const key in isPlain(value) ? value : {}) {
      if (this._fieldFor(key)) cleaned[key] = this.element.clean(value[key], context);
    }
    return cleaned;
  }

  _problem(value, context) {
    for (const key in value) this.element.assertValid(value[key], context);
  }

  initialize(value) {
    if (!value) return value;
    const prepared = {};
    for (const key in value) prepared[key] = this.element.initialize(value[key]);
    return prepared;
  }
}

/** Always replaced whole: an update to "list.2.x" leaves a list that holds nothing else. */
export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  _empty() {
    return [];
  }

  _cast(value, context) {
    let list = Array.isArray(value) || value instanceof Set ? value : [value];
    if (isPlain(value)) list = Object.assign([], value);
    return Array.from(list, (entry) => this.element.clean(entry, context));
  }

  _problem(value, context) {
    for (const entry of value) this.element.assertValid(entry, context);
    return value.length < this.min || value.length > this.max ? "has the wrong number of entries" : undefined;
  }

  initialize(value) {
    return value?.map((entry) => this.element.initialize(entry)) ?? value;
  }
}

export class SetField extends ArrayField {
  initialize(value) {
    return value && new Set(super.initialize(value));
  }
}

/** A document's `system`, which follows the data model of its type (`context.model`) if it has one. */
export class TypeDataField extends ObjectField {
  _cast(value, context) {
    const data = super._cast(value);
    return context.model ? context.model.schema.clean(context.model.migrateDataSafe(data), context) : data;
  }

  _problem(value, context) {
    context.model?.schema.assertValid(value, context);
    try {
      context.model?.validateJoint(value);
    } catch (error) {
      throw new DataModelValidationError(`system: ${error.message}`);
    }
  }

  diff(current, change, context) {
    if (!context.model || !current) return super.diff(current, withoutOperators(change), context);
    return context.model.schema.diff(current, context.model.migrateDataSafe(change.toObject?.() ?? change), context);
  }
}
