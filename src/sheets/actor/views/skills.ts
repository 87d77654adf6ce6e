import { label, signed, t } from "../../../platform/text.ts";
import { classesOf, ownHitDice } from "../../../rules/creature/body.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { checkPenalty } from "../../../rules/creature/movement.ts";
import { type Skill, skillList } from "../../../rules/creature/skills.ts";
import { sum } from "../../../rules/creature/stacking.ts";
import { byName, type Note } from "./words.ts";

export const skillName = ({ label: key, subject }: Skill): string =>
  subject ? t("Sheet.skillOf", { skill: key, subject }) : label(key);

/** Whoever could pay for ranks, by the key that its points are stored under. Points of a lost class can be taken back. */
function buyersOf(creature: Creature): Map<string, string> {
  const { stored } = creature;
  const buyers = new Map(classesOf(creature).map(({ id, name, system }) => [system.slug || id, name]));
  if (ownHitDice(stored) > 0 || buyers.size === 0) buyers.set("hd", t("Part.HitDice"));
  for (const [key, spent] of Object.values(stored.skills).flatMap(({ points }) => Object.entries(points))) {
    if (spent > 0 && !buyers.has(key)) buyers.set(key, key === "hd" ? t("Part.HitDice") : key);
  }
  return buyers;
}

export function skillsView(creature: Creature, chosen: string | undefined) {
  const buyers = buyersOf(creature);
  const buyer = chosen !== undefined && buyers.has(chosen) ? chosen : ([...buyers.keys()][0] ?? "hd");
  const rows = skillList(creature)
    .map((skill) => {
      const { key, ability, ranks, maxRanks } = skill;
      return {
        key,
        check: `skill.${key}`,
        name: skillName(skill),
        ability: ability && t(`AbilityShort.${ability}`),
        isClass: skill.classSkill,
        usable: skill.usable,
        path: `system.skills.${key}.points.${buyer}`,
        points: creature.stored.skills[key]?.points[buyer] ?? 0,
        ranks,
        over: ranks > maxRanks && t("Sheet.overRanks", { ranks, max: maxRanks }),
        bonus: ability && signed(skill.total),
      };
    })
    .toSorted(byName);
  const penalty = checkPenalty(creature);
  const notes: Note[] = [{ text: t("Sheet.pointsSpent", { spent: sum(rows.map(({ points }) => points)) }) }];
  if (penalty < 0) notes.push({ text: `${t("Part.ArmorCheck")} ${signed(penalty)}`, tone: "bad" });
  const half = Math.ceil(rows.length / 2);
  return {
    notes,
    buyer,
    buyers: buyers.size > 1 && Object.fromEntries(buyers),
    columns: [rows.slice(0, half), rows.slice(half)],
  };
}
