import { SKILLS, skillFacts } from "../../vocabulary/skills.ts";
import { slugOf } from "../../vocabulary/typed.ts";
import type { StatBlock } from "../stat-block.ts";
import { type Report, reportRest, splitOutside } from "./text.ts";

const SKILL = /([a-z][a-z ]{1,30}?) ?(?:\(([^()]{1,60})\))? ?([+-]?\d{1,3})\b(?: ?(\([^()]{0,200}\)))?/gi;

/** "Knowledge (the planes)" is `knowledge-planes`. "Knowledge (any one)" names no skill. */
export function skillKey(name: string, subject = ""): string | undefined {
  const [family, about] = [slugOf(name), slugOf(subject).replace(/^the-/, "")];
  if (/^any\b/.test(about) || family.includes("-or-")) return undefined;
  const key = about ? `${family}-${about}` : family;
  const listed = Object.keys(SKILLS).find((skill) => `${key}-`.startsWith(`${skill}-`) && !SKILLS[skill]?.specialised);
  return listed ?? (about && skillFacts(key) ? key : undefined);
}

/** A bonus for one circumstance, as in "(+6 following tracks)", is reported: only the plain one is kept. */
export function readSkills(text: string, report: Report): StatBlock["skills"] {
  const skills: StatBlock["skills"] = {};
  for (const [found, name = "", subject, bonus, circumstance] of text.matchAll(SKILL)) {
    const key = skillKey(name, subject);
    if (key) skills[key] = Number(bonus) || 0;
    if (!key) report(found);
    else if (circumstance) report(found, "manual");
  }
  reportRest(text.replace(/^none$/i, ""), SKILL, report);
  return skills;
}

/** A raised B marks a bonus feat, and comes out of a page as "[B]", "(B)" or a bare capital. */
const BONUS = / ?(?:\[[Bb]\]|\([Bb]\))|(?<=[a-z)]) ?B(?=$| ?\()| b$/;

/** "Toughness (3)" is three feats, and "Weapon Focus (bite, claw)" two. */
export function readFeats(text: string): Pick<StatBlock, "feats" | "bonusFeats"> {
  const [feats, bonusFeats]: [string[], string[]] = [[], []];
  for (const printed of splitOutside(text.replace(/\.$/, ""))) {
    const plain = printed.replace(BONUS, "").replace(/^and /i, "");
    const [, name = plain, within] = /^(.*?) ?\((.*)\)$/.exec(plain) ?? [];
    const times = Number(/^x?(\d\d?)$/.exec(within ?? "")?.[1]);
    const choices = times || !within ? [] : within.split(/, ?/).map((choice) => `${name} (${choice.trim()})`);
    const taken = choices.length > 0 ? choices : Array.from({ length: times || 1 }, () => name);
    (BONUS.test(printed) ? bonusFeats : feats).push(...taken);
  }
  return { feats, bonusFeats };
}
