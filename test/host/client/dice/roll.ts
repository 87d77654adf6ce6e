import { getProperty } from "../../shared/objects.ts";
import { report } from "../faults.ts";
import { isV14 } from "../session.ts";
import { escapeHTML } from "../utils.ts";
import { parse } from "./parser.ts";

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};
const MOST_DICE = 999;

/** Faces that a test has set for the next dice, in order. */
export const riggedFaces = [];

export class Die {
  constructor({ number, faces, results = [] }) {
    Object.assign(this, { number, faces, results });
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this.values.reduce((sum, value) => sum + value, 0);
  }
  get formula() {
    return `${this.number}d${this.faces}`;
  }
}

function faceOf(faces, { maximize, minimize }) {
  if (maximize || minimize) return maximize ? faces : 1;
  if (riggedFaces[0] > faces) throw new Error(`A d${faces} was rigged to show ${String(riggedFaces[0])}`);
  // As in Foundry, a small random number is a high face.
  return riggedFaces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
}

function modify(results, [name, amount]) {
  if (name === "min" || name === "max") {
    for (const entry of results) entry.result = Math[name === "min" ? "max" : "min"](entry.result, amount);
    return;
  }
  const ascending = results.filter(({ active }) => active).toSorted((a, b) => a.result - b.result);
  if (name === "kl" || name === "dh") ascending.reverse();
  const dropped = name.startsWith("k") ? Math.max(0, ascending.length - amount) : amount;
  for (const entry of ascending.slice(0, dropped)) Object.assign(entry, { active: false, discarded: true });
}

function compute(node, dice, options) {
  if (typeof node === "number") return node;
  const values = (node.operands ?? [node.count, node.faces]).map((operand) => compute(operand, dice, options));
  if (node.operands) return (node.call ? Math[node.call] : OPERATORS[node.operator])(...values);
  const [number, faces] = values;
  if (number > MOST_DICE) throw new Error(`No more than ${MOST_DICE} dice can be rolled in one term`);
  if (options.sync && !options.maximize && !options.minimize) {
    if (options.strict === false) return 0;
    throw new Error("Dice cannot be rolled synchronously");
  }
  const results = Array.from({ length: number }, () => ({ result: faceOf(faces, options), active: true }));
  for (const modifier of node.modifiers) modify(results, modifier);
  dice.push(new Die({ number, faces, results }));
  return dice.at(-1).total;
}

export class Roll {
  #tree;
  #total;
  _evaluated = false;
  dice = [];

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.formula = Roll.replaceFormulaData(formula, data).trim();
    this.#tree = this.formula ? parse(this.formula) : 0;
    Object.assign(this, { data, options });
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data) {
    return formula.replaceAll(/@([\w.-]+)/g, (_, path) => {
      const value = getProperty(data, path);
      if (value === undefined || value === null) report(`@${path} is missing from the roll's data, and counts as 0`);
      return isV14 && typeof value === "boolean" ? Number(value) : (value ?? 0);
    });
  }

  static validate(formula) {
    try {
      parse(formula.replaceAll(/@[\w.-]+/g, "1"));
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    return compute(parse(expression), [], { sync: true });
  }

  get total() {
    return this.#total;
  }
  get isDeterministic() {
    return !/(^|[^a-z])d[\d(]/i.test(this.formula);
  }

  #evaluate(options) {
    if (this._evaluated) throw new Error("This roll has already been evaluated");
    this.#total = compute(this.#tree, this.dice, options);
    this._evaluated = true;
    return this;
  }
  async evaluate(options = {}) {
    return this.#evaluate(options);
  }
  async roll(options) {
    return this.evaluate(options);
  }
  evaluateSync(options = {}) {
    return this.#evaluate({ ...options, sync: true });
  }
  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }

  async render({ isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    const faces = this.dice.map((die) => `${die.formula}: ${die.results.map(({ result }) => result).join(", ")}`);
    return `<div class="dice-roll" data-action="expandRoll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <div class="dice-tooltip">${isPrivate ? "" : faces.join("<br>")}</div>
      <div class="dice-total">${isPrivate ? "?" : this.total}</div></div></div>`;
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const key = isV14 ? "messageMode" : "rollMode";
    const message = { content: String(this.total), ...data, rolls: [this] };
    if (!create) return message;
    return CONFIG.ChatMessage.documentClass.create(message, { [key]: game.settings.get("core", key), ...options });
  }

  /** The roll's data is not saved. */
  toJSON() {
    const { formula, options, dice, total } = this;
    return { class: this.constructor.name, formula, options, terms: dice, total, evaluated: this._evaluated };
  }

  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls`);
    const roll = new Class(data.formula, {}, data.options);
    roll.#total = data.total;
    return Object.assign(roll, { dice: data.terms.map((die) => new Die(die)), _evaluated: data.evaluated });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
}
