import type { Grant } from "../../vocabulary/items.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import type { StatBlock } from "../stat-block.ts";
import { type Report, reportRest, splitOutside } from "./text.ts";

const CASTER_LEVEL = /\(?\b(?:cl|caster level) ?(\d{1,2})(?:st|nd|rd|th)?\)?/i;
const ASIDES = new RegExp(String.raw`${CASTER_LEVEL.source}|the save dcs? (?:is|are) \w+- ?based`, "gi");
const FREQUENCY = /\b(at will|(\d{1,2})\/(day|week|month|year)) ?[-:]+/gi;
const SPELL_LEVEL = /\b(?:[1-9](?:st|nd|rd|th)|0)(?: ?\([^()]*\))? ?[-:]+/gi;

function casterLevelIn(text: string): number | undefined {
  return Number(CASTER_LEVEL.exec(text)?.[1]) || undefined;
}

/** A list of spells ends with its sentence. */
function readSpells(text: string, report: Report): Pick<Grant, "spell" | "dc" | "note">[] {
  const [list = "", ...after] = splitOutside(text, /\.(?: |$)/g);
  reportRest(after.join(". "), ASIDES, report);
  return splitOutside(list).flatMap((printed) => {
    const [, name = "", within = ""] = /^(?:and )?([^()]*)(?:\((.*)\))?/i.exec(printed) ?? [];
    const [spell, dc] = [slugOf(name.replace(/(?<=[a-z])[DB] ?$/, "")), /\bdc (\d{1,2})/i.exec(within)?.[1]];
    const note = within.replace(/[,;]? ?\bdc \d+[,;]?/i, "").trim();
    if (!spell) return (report(printed), []);
    return [{ spell, ...(dc && { dc: Number(dc) }), ...(note && { note }) }];
  });
}

/** "At will-darkness; 3/day-fireball (DC 16). Caster level 9th." */
export function readSpellLike(text: string, report: Report): StatBlock["spellLike"] {
  const casterLevel = casterLevelIn(text);
  const groups = [...text.matchAll(FREQUENCY)];
  reportRest(text.slice(0, groups[0]?.index), ASIDES, report);
  const grants = groups.flatMap(({ 0: found, 1: often = "", 2: times, 3: period, index }, at) => {
    const spells = readSpells(text.slice(index + found.length, groups[at + 1]?.index), report);
    const [weekly, rare] = [/week/i.test(period ?? ""), /month|year/i.test(period ?? "")];
    if (rare) report(`${often}: ${spells.map(({ spell }) => spell).join(", ")}`, "manual");
    const uses = { perDay: Number(times) || undefined, ...(weekly && { usesPer: "week" as const }) };
    return spells.map((spell) => ({ ...spell, casterLevel, ...uses }));
  });
  if (grants.length > 0 && !casterLevel) report("", "missing", "casterLevel");
  return grants.length > 0 ? [{ grants }] : [];
}

/** "Sorcerer Spells Known (CL 4th): 2nd (4/day)-web; 1st (7/day)-sleep, shield". */
export function readCasting(text: string, classes: string[], report: Report): StatBlock["casts"] {
  const named = /^(\w+) spells/i.exec(text)?.[1];
  const [slug, level] = [slugOf(named ?? (classes.length === 1 ? classes.join() : "")), casterLevelIn(text)];
  if (!slug || !level) return (report(text), []);
  const [, ...lists] = text.split(SPELL_LEVEL);
  const spells = lists.flatMap((list) => readSpells(list, report)).map(({ spell }) => spell);
  return [{ class: slug, level, spells: [...new Set(spells)], domains: [] }];
}
