import { expect, test } from "vitest";
import { search, searchable } from "./search.ts";

const entries = [["Delayed Blast Fireball"], ["Burning Hands", "Fire"], ["Fireball"], ["Bull's Strength, Mass"]].map(
  ([name = "", words = ""]) => ({ name, key: searchable(name), words: searchable(words) }),
);
const found = (typed: string) => search(entries, typed).map(({ name }) => name);

test("a name's start comes first, then the rest of a name, then other words", () => {
  expect(found("fire")).toEqual(["Fireball", "Delayed Blast Fireball", "Burning Hands"]);
});

test.each(["mass bulls", " BULL’S\u00a0 str", "búll's strength (mass)"])("%j is found as typed", (typed) => {
  expect(found(typed)).toEqual(["Bull's Strength, Mass"]);
});
