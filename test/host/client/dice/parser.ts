const TOKEN = /\s*(\[[^\]]*\]|\d+(?:\.\d+)?|floor|ceil|round|abs|min|max|k[hl]?|d[hl]?|[-+*/%(),])/iy;
const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max"];
const MODIFIERS = ["k", "kh", "kl", "dh", "dl", "min", "max"];

function tokenize(formula) {
  const tokens = [];
  TOKEN.lastIndex = 0;
  while (TOKEN.lastIndex < formula.length) {
    const match = TOKEN.exec(formula);
    if (!match) throw new Error(`"${formula}" is not a dice formula`);
    if (!match[1].startsWith("[")) tokens.push(match[1].toLowerCase());
  }
  return tokens;
}

/** Parses a formula into a tree of numbers, { operator, operands }, { call, operands } and { count, faces, modifiers }. */
export function parse(formula) {
  const tokens = tokenize(formula.trim());
  const take = (...wanted) => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const number = () => (/^\d/.test(tokens[0] ?? "") ? Number(tokens.shift()) : undefined);
  const fail = () => {
    throw new Error(`"${formula}" is not a dice formula`);
  };

  const chain = (operators, operand) => () => {
    let left = operand();
    for (let operator; (operator = take(...operators));) left = { operator, operands: [left, operand()] };
    return left;
  };
  const sum = chain(["+", "-"], chain(["*", "/", "%"], signed));

  function signed() {
    const sign = take("+", "-");
    return sign ? { operator: sign, operands: [0, signed()] } : dice();
  }

  function dice() {
    const count = tokens[0] === "d" ? 1 : atom();
    if (!take("d")) return count;
    const node = { count, faces: atom(), modifiers: [] };
    for (let name; (name = take(...MODIFIERS));) node.modifiers.push([name, number() ?? 1]);
    return node;
  }

  function atom() {
    const call = take(...FUNCTIONS);
    if (!take("(")) return (call ? undefined : number()) ?? fail();
    const operands = [sum()];
    if (call) while (take(",")) operands.push(sum());
    if (!take(")")) fail();
    return call ? { call, operands } : operands[0];
  }

  const tree = sum();
  return tokens.length ? fail() : tree;
}
