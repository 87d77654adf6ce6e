import { expect, test } from "vitest";
import { bundle, START_UP_LIMIT } from "./bundle.ts";

const { files, startUpBytes } = await bundle();
const scripts = Object.entries(files).filter(([name]) => name.endsWith(".js"));

test("start-up JavaScript is within its limit", () => {
  const [, start] = scripts.find(([name]) => name.startsWith("scripts/start-"));
  expect(startUpBytes).toBeGreaterThan(start.length);
  expect(startUpBytes).toBeLessThanOrEqual(START_UP_LIMIT);
});

test.each(["CharacterSheet", "NpcSheet", "ItemSheet"])("%s keeps the name that a world stores it by", (name) => {
  const declared = new RegExp(`class ${name}\\b|\\b${name}=class\\b`);
  expect(scripts.some(([, code]) => declared.test(code.toString()))).toBe(true);
});
