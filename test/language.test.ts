import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** Keys that are put together at run time are also checked in the browser, where a missing one fails any test. */

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(ts|hbs|yaml)$/.test(path) && !path.endsWith(".test.ts"))
    .map((path) => readFileSync(join(folder, path), "utf8"));

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : flatten(value, `${prefix}${key}.`),
  );

const KEYS = flatten(JSON.parse(readFileSync("lang/en.json", "utf8")).TOKENPOOL);
const source = ["src", "templates"].flatMap(filesIn).join("\n");
const SECTIONS = [...new Set(KEYS.map((key) => key.split(".")[0]))].join("|");

/** Every quoted text that starts as a key does, whole or with `${…}` in it. */
const MENTIONS = [
  ...source.matchAll(new RegExp(`["'\`](?:TOKENPOOL\\.)?((?:${SECTIONS})\\.(?:[\\w.-]|\\$\\{[^}]*\\})+)["'\`]`, "g")),
].map(([, key]) => key);

const toPattern = (mention) =>
  new RegExp(
    `^${mention
      .replaceAll(/\$\{[^}]*\}/g, "\0")
      .replaceAll(".", "\\.")
      .replaceAll("\0", ".*")}(\\.|$)`,
  );

test("every key that the code names is in the language file", () => {
  const missing = [...new Set(MENTIONS)].filter((mention) => !KEYS.some((key) => toPattern(mention).test(key)));
  expect(missing).toEqual([]);
});

test("every key in the language file is named by the code", () => {
  const patterns = [...new Set(MENTIONS)].map(toPattern);
  const words = new Set(source.match(/[a-z]+|[A-Z][a-z]+|[A-Z]+|\d+/g));
  const named = (key) => patterns.some((pattern) => pattern.test(key)) || source.includes(`"${key.split(".")[0]}"`);
  const spelled = (key) =>
    key
      .split(".")
      .every(
        (part) =>
          ["one", "other"].includes(part) ||
          part.match(/[a-z]+|[A-Z][a-z]+|[A-Z]+|\d+/g).every((word) => words.has(word)),
      );
  expect(KEYS.filter((key) => !named(key) || !spelled(key))).toEqual([]);
});

test("every refusal has its message", () => {
  const codes = [
    ...readFileSync("src/rules/refusal.ts", "utf8")
      .split("export interface")[0]
      .matchAll(/"([a-z-]+)"/g),
  ];
  expect(codes.map(([, code]) => `Refusal.${code}`).filter((key) => !KEYS.includes(key))).toEqual([]);
});
