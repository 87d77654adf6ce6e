/**
 * The formula language of content and of typed fields: whole numbers, `+ - * /`, `min()`, `max()`, dice and
 * `@variables`. Division rounds down, as everywhere in the game. Formulas are parsed, never executed.
 */

/** Far above real play: the largest printed roll is 40d6. */
export const FORMULA_LIMITS = { length: 200, dice: 500, faces: 1000, number: 1_000_000 } as const;

// prettier-ignore
export const VARIABLES = [
  "cl", "level", "classLevel", "spellLevel", "bab", "str", "dex", "con", "int", "wis", "cha", "casting", "spent",
  "amount", "damage", "poolFeat", "dc", "check",
] as const;
export type Variable = (typeof VARIABLES)[number];
export type Variables = Partial<Record<Variable, number>>;
export type Formula = string | number;

export interface Die {
  count: number;
  faces: number;
  /** What the dice's sum is multiplied by; -1 subtracts them. */
  times: number;
}

/** A formula with its variables filled in. */
export interface Dice {
  dice: Die[];
  flat: number;
}

export type FormulaFault = "syntax" | "variable" | "limit" | "dice";

export class FormulaError extends Error {
  constructor(readonly fault: FormulaFault) {
    super(`formula.${fault}`);
  }
}

type Term = (variables: Variables) => Dice;

const constant = (flat: number): Dice => ({ dice: [], flat });

function plain({ dice, flat }: Dice): number {
  if (dice.length > 0) throw new FormulaError("dice");
  return flat;
}

export const addDice = (a: Dice, b: Dice): Dice => ({ dice: [...a.dice, ...b.dice], flat: a.flat + b.flat });

const scale = ({ dice, flat }: Dice, factor: number): Dice => ({
  dice: dice.map((die) => ({ ...die, times: die.times * factor })),
  flat: flat * factor + 0,
});

const OPERATORS: Record<string, (a: Dice, b: Dice) => Dice> = {
  "+": addDice,
  "-": (a, b) => addDice(a, scale(b, -1)),
  "*": (a, b) => (b.dice.length > 0 ? scale(b, plain(a)) : scale(a, b.flat)),
  "/": (a, b) => constant(plain(b) === 0 ? 0 : Math.floor(plain(a) / b.flat)),
  d: (a, b) => {
    const [count, faces] = [plain(a), plain(b)];
    return count > 0 && faces > 0 ? { dice: [{ count, faces, times: 1 }], flat: 0 } : constant(0);
  },
};

const PRECEDENCE = [["+", "-"], ["*", "/"], ["d"]];

/** Folds the ways people type a number or a roll into one: any dash, full-width digits, "×", any letter case. */
export function tidyFormula(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<=[\d)]\s*)[x×]/gi, "*")
    .replace(/(?<![a-z@])D(?=\s*[\d(%])/g, "d")
    .replace(/d%/g, "d100")
    .trim();
}

function parse(text: string): Term {
  if (text.length > FORMULA_LIMITS.length) throw new FormulaError("limit");
  const words = tidyFormula(text).match(/@[a-z]+|min|max|\d+|\S/gi) ?? [];
  let at = 0;
  const take = (word: string) => words[at]?.toLowerCase() === word && ++at > 0;
  const expect = (word: string) => {
    if (!take(word)) throw new FormulaError("syntax");
  };

  function chain(depth: number): Term {
    const symbols = PRECEDENCE[depth];
    if (!symbols) return atom();
    if (depth === 2 && take("+")) return chain(depth);
    if (depth === 2 && take("-")) {
      const negated = chain(depth);
      return (variables) => scale(negated(variables), -1);
    }
    let term = depth === 2 && words[at] === "d" ? () => constant(1) : chain(depth + 1);
    for (let symbol = symbols.find(take); symbol; symbol = symbols.find(take)) {
      const [left, right, combine] = [term, chain(depth + 1), OPERATORS[symbol] ?? addDice];
      term = (variables) => combine(left(variables), right(variables));
    }
    return term;
  }

  function atom(): Term {
    const word = words[at++]?.toLowerCase() ?? "";
    if (/^\d+$/.test(word)) {
      if (Number(word) > FORMULA_LIMITS.number) throw new FormulaError("limit");
      return () => constant(Number(word));
    }
    if (word.startsWith("@")) {
      const name = VARIABLES.find((variable) => `@${variable.toLowerCase()}` === word);
      if (!name) throw new FormulaError("variable");
      return (variables) => constant(variables[name] ?? 0);
    }
    if (word === "min" || word === "max") {
      expect("(");
      const terms = [chain(0)];
      while (take(",")) terms.push(chain(0));
      expect(")");
      return (variables) => constant(Math[word](...terms.map((term) => plain(term(variables)))));
    }
    if (word !== "(") throw new FormulaError("syntax");
    const inner = chain(0);
    expect(")");
    return inner;
  }

  const term = chain(0);
  if (at < words.length) throw new FormulaError("syntax");
  return term;
}

const parsed = new Map<string, Term>();

export const diceCount = ({ dice }: Dice): number => dice.reduce((sum, die) => sum + die.count, 0);

/** @throws FormulaError */
export function resolveDice(formula: Formula, variables: Variables = {}): Dice {
  if (typeof formula === "number") return constant(formula);
  let term = parsed.get(formula);
  if (!term) parsed.set(formula, (term = parse(formula)));
  const result = term(variables);
  if (diceCount(result) > FORMULA_LIMITS.dice || result.dice.some((die) => die.faces > FORMULA_LIMITS.faces)) {
    throw new FormulaError("limit");
  }
  return result;
}

/** The value of a formula that is not rolled. Any dice count as their average, rounded down. */
export function evaluate(formula: Formula, variables: Variables = {}): number {
  if (typeof formula === "number") return formula;
  const { dice, flat } = resolveDice(formula, variables);
  return Math.floor(dice.reduce((sum, die) => sum + (die.times * die.count * (die.faces + 1)) / 2, flat));
}

const TRIAL: Variables = Object.fromEntries(VARIABLES.map((name) => [name, 20]));

/** What is wrong with a formula, if anything. It is tried with every variable at 20. */
export function formulaFault(formula: Formula): FormulaFault | undefined {
  try {
    const { flat } = resolveDice(formula, TRIAL);
    if (!Number.isInteger(flat)) return "syntax";
    return Math.abs(flat) > FORMULA_LIMITS.number ? "limit" : undefined;
  } catch (error) {
    if (error instanceof FormulaError) return error.fault;
    throw error;
  }
}

/** Writes dice the way Foundry's roller and players read them: `2d6 + 3`. */
export function formatDice({ dice, flat }: Dice): string {
  const terms = dice.map(({ count, faces, times }): [number, string] => [
    times,
    `${count}d${faces}${Math.abs(times) === 1 ? "" : ` * ${Math.abs(times)}`}`,
  ]);
  if (flat !== 0 || terms.length === 0) terms.push([flat, String(Math.abs(flat))]);
  return terms.map(([sign, text], i) => (sign < 0 ? (i ? " - " : "-") : i ? " + " : "") + text).join("");
}

/** A whole number as typed ("+3", "−2", "1,500"), or undefined if the text is anything else. */
export function parseWholeNumber(text: string): number | undefined {
  const tidy = tidyFormula(text).replace(/^([+-])\s+/, "$1");
  return /^[+-]?(\d{1,9}|\d{1,3}([, ]\d{3}){1,2})$/.test(tidy) ? Number(tidy.replace(/[, ]/g, "")) + 0 : undefined;
}
