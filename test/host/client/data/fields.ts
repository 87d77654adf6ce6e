import { applyDiff, deepClone, deepEqual, isPlain } from "../../shared/objects.ts";
import { diffValue, UNCHANGED, withoutOperators } from "./operators.ts";

export class DataModelValidationError extends Error {}

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    const { validate, ...rest } = options;
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, this.constructor.defaults, rest);
    this.options = options;
    this.validator = validate;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another parent`);
    return Object.assign(field, { parent: this, name });
  }

  getInitialValue(data) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
    if (!this.required) return undefined;
    return this._empty() ?? (this.nullable ? null : undefined);
  }

  /** Casts a value to the field's type. Cleaning comes before validation, and never complains. */
  clean(value, context = {}, siblings = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(siblings);
    return given === undefined || given === null ? given : this._cast(given, context);
  }

  assertValid(value, context = {}) {
    if (value === undefined) return this.#refuseIf(this.required && "may not be undefined");
    if (value === null) return this.#refuseIf(!this.nullable && "may not be null");
    this.#refuseIf(this._problem(value, context));
    this._runValidator(value);
  }

  _runValidator(value) {
    let verdict;
    try {
      verdict = this.validator?.(value, {});
    } catch (error) {
      this.#refuseIf(error.message);
    }
    this.#refuseIf(verdict === false && (this.validationError ?? "is not a valid value"));
  }

  #refuseIf(problem) {
    if (problem) throw new DataModelValidationError(`${this.fieldPath}: ${problem}`);
  }

  /** The cleaned, validated part of `change` that differs from `current`. */
  diff(current, change, context) {
    const value = this.clean(withoutOperators(change), context);
    this.assertValid(value, context);
    return !context.keepUnchanged && deepEqual(current, value) ? UNCHANGED : value;
  }

  /** The prepared form of a stored value. It never shares an object with the source. */
  initialize(value) {
    return value;
  }

  _empty() {}
  _problem() {}
  _cast(value) {
    return value;
  }
}

function outsideChoices({ choices }, value) {
  if (!choices) return undefined;
  const allowed = typeof choices === "function" ? choices() : choices;
  const listed = Array.isArray(allowed) ? allowed.includes(value) : Object.hasOwn(allowed, value);
  return listed ? undefined : `${value} is not a valid choice`;
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _problem(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be positive" : outsideChoices(this, value);
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };

  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _cast(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _problem(value) {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return outsideChoices(this, value);
  }
}

export class HTMLField extends StringField {
  static defaults = { ...StringField.defaults, required: true };
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }

  _cast(value) {
    const data = value.toObject?.() ?? value;
    return isPlain(data) ? deepClone(data) : {};
  }

  diff(current, change, context) {
    if (!isPlain(current) || !isPlain(change)) return super.diff(current, change, context);
    const diff = this._diffKeys(current, change, context);
    if (diff !== UNCHANGED && this.validator) this._runValidator(applyDiff(deepClone(current), diff));
    return diff;
  }

  _diffKeys(current, change, context) {
    return diffValue(current, change, context);
  }

  initialize(value) {
    return deepClone(value);
  }
}
