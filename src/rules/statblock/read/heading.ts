import { ALIGNMENTS, CREATURE_TYPES, isOneOf, SIZES } from "../../vocabulary/terms.ts";
import { parseDecimal, slugOf } from "../../vocabulary/typed.ts";
import type { StatBlock } from "../stat-block.ts";
import { type Report, reportRest, titleCase, unwrap } from "./text.ts";

const TYPES = CREATURE_TYPES.map((type) => type.replace("-", "\\s")).join("|");
const KIND = new RegExp(
  String.raw`(?:(?:\b(?:always|usually|often)\s)?\b(${ALIGNMENTS.join("|")})\s)?\b(${SIZES.join("|")})(?:-size)?\s(${TYPES})\b((?:\s?\([^()]{0,200}\)){0,3})`,
  "gi",
);

// prettier-ignore
const CLASSES = [
  "adept", "aristocrat", "assassin", "barbarian", "bard", "blackguard", "cleric", "commoner", "druid", "expert",
  "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer", "warrior", "wizard",
].join("|");

/** "4th-Level Barbarian", or "barbarian 4". */
const LEVELS = new RegExp(String.raw`(\d{1,2})(?:st|nd|rd|th)[- ]?level (${CLASSES})|\b(${CLASSES}) (\d{1,2})\b`, "gi");
const RATING = /\bcr:? ?(\d{1,2}(?:\/\d{1,2})?)/i;

export function readRating(text: string, report: Report): number | undefined {
  const [rating = ""] = /^\d{1,2}(?:\/\d{1,2}|\.\d+)?/.exec(text) ?? [];
  reportRest(text.slice(rating.length), /^$/g, report);
  return parseDecimal(rating);
}

export function readAlignment(text: string, report: Report): StatBlock["alignment"] | undefined {
  const words = text.toLowerCase().replace(/^(?:always|usually|often) /, "");
  const [found = "", order, moral] =
    /^(?:(lawful|chaotic|(?:true )?neutral)\b ?)?(good|evil|neutral)?/.exec(words) ?? [];
  const letters = `${/^[lc]/.exec(order ?? "")?.[0] ?? "n"}${moral?.[0] ?? "n"}`;
  const alignment = found ? letters.replace("nn", "n") : words;
  const known = isOneOf(ALIGNMENTS, alignment);
  if (!known) report(text);
  else if (found && found.length < words.length) report(text, "assumed");
  return known ? alignment : undefined;
}

type Heading = Partial<Pick<StatBlock, "name" | "cr" | "size" | "creatureType" | "subtypes" | "alignment" | "classes">>;

function readKind([, alignment = "", size = "", type = "", within = ""]: RegExpExecArray): Heading {
  const subtypes = within.split(/[(),]/).map(slugOf).filter(Boolean);
  return {
    alignment: ALIGNMENTS.find((word) => word === alignment.toLowerCase()),
    size: SIZES.find((word) => word === size.toLowerCase()),
    creatureType: CREATURE_TYPES.find((word) => word === slugOf(type)),
    subtypes,
  };
}

/** What stands above the figures. The name is the line with the CR, or else the nearest above the size and type. */
export function readHeading(head: string, report: Report): Heading {
  const kind = [...head.matchAll(KIND)].at(-1);
  const above = head.slice(0, kind?.index).replace(/,\n|\n(?=cr:? ?\d)|(?<=\bcr|level)\n/gi, (end) => `${end.trim()} `);
  const lines = above.split("\n").map(unwrap).filter(Boolean);
  const rated = lines.findLastIndex((line) => RATING.test(line));
  const at = rated < 0 ? lines.length - 1 : rated;
  const below = kind ? unwrap(head.slice(kind.index + kind[0].length)) : "";

  const levels = [...lines.slice(at).join(" ").matchAll(LEVELS)];
  const others = [...lines.filter((line, index) => index < at || (index > at && !line.match(LEVELS))), below];
  for (const line of others.filter(Boolean)) report(line);

  const name = lines[at]?.replace(RATING, "").trim().slice(0, 120);
  return {
    ...(kind && readKind(kind)),
    name: (name && [name.toLowerCase(), name.toUpperCase()].includes(name) ? titleCase(name) : name) || undefined,
    cr: parseDecimal(RATING.exec(lines[at] ?? "")?.[1] ?? ""),
    classes: Object.fromEntries(
      levels.map(([, before, first, second = "", after]) => [(first ?? second).toLowerCase(), Number(before ?? after)]),
    ),
  };
}
