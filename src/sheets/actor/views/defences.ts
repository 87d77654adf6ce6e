import { signed, t } from "../../../platform/text.ts";
import { checkTotal } from "../../../rules/creature/checks.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { spellFailure } from "../../../rules/creature/defence.ts";
import { runningSpeed, speeds } from "../../../rules/creature/movement.ts";
import { skillList, skillTotal } from "../../../rules/creature/skills.ts";
import type { StatFamily } from "../../../rules/vocabulary/stats.ts";
import { MOVEMENTS } from "../../../rules/vocabulary/terms.ts";
import { statText, subjectText } from "../../item/phrases.ts";
import { termLabel } from "../../item/words.ts";
import { skillName } from "./skills.ts";

const NAMES = new Map();
const SINGLE = ["sr", "turnResistance", "fastHealing", "missChance"] as const;
const WATCHFUL = ["listen", "spot"];

const feet = (value: number) => t("Sheet.feet", { feet: value });

const FAMILIES: [StatFamily, (subject: string, value: number) => string][] = [
  ["sense", (subject, value) => (value > 1 ? `${subject} ${feet(value)}` : subject)],
  ["dr", (subject, value) => `${value}/${subject}`],
  ["resist", (subject, value) => `${subject} ${value}`],
  ["regeneration", (subject, value) => `${value} (${subject})`],
  ["immune", (subject) => subject],
  ["vulnerable", (subject) => subject],
];

function speedText(creature: Creature): string {
  const all = speeds(creature);
  const others = MOVEMENTS.flatMap((mode) => (all[mode] ? `${termLabel(mode)} ${feet(all[mode].total)}` : []));
  const run = runningSpeed(creature);
  return [feet(all.land.total), ...(run > 0 ? [t("Sheet.run", { feet: run })] : []), ...others].join(", ");
}

/** The lines of a stat block that no other panel shows. Those that don't apply are left out. */
export function factsView(creature: Creature) {
  const family = ([name, say]: (typeof FAMILIES)[number]) => ({
    name: t(`Sheet.Family.${name}`),
    text: creature
      .subjects(name)
      .flatMap((subject) => {
        const { total } = creature.stat(`${name}.${subject}`);
        return total > 0 ? say(subject === "none" ? "—" : subjectText(subject, NAMES), total) : [];
      })
      .join(", "),
  });
  const specials = creature.items.flatMap(({ type, name, system }) =>
    type === "feat" && system.kind === "special" ? name : [],
  );
  const sneak = creature.stat("sneakAttack").total;
  const failure = creature.caster ? spellFailure(creature) : 0;
  return [
    { name: t("Sheet.speed"), text: speedText(creature), total: "speed" },
    { name: t("Sheet.conditions"), text: [...creature.conditions].map((id) => t(`Condition.${id}`)).join(", ") },
    { name: t("Part.SneakAttack"), text: sneak && `+${sneak}d6` },
    ...FAMILIES.map(family),
    { name: t("Sheet.specials"), text: specials.join(", ") },
    ...SINGLE.map((stat) => ({ name: statText(stat, NAMES), text: creature.stat(stat).total })),
    { name: t("Sheet.spellFailure"), text: failure && `${failure}%` },
  ].filter(({ text }) => text);
}

/** The checks that come up in a fight, and for a monster every skill that it has trained. */
export function quickChecksView(creature: Creature, withTrained: boolean) {
  const skills = withTrained
    ? skillList(creature)
        .filter(({ key, ranks, ability }) => ability && (ranks > 0 || WATCHFUL.includes(key)))
        .map((skill) => ({ ...skill, name: skillName(skill) }))
    : WATCHFUL.map((key) => ({ key, name: t(`Skill.${key}`), ...skillTotal(creature, key) }));
  return [
    { check: "grapple", name: t("Card.grapple"), bonus: signed(checkTotal(creature, "grapple").total) },
    ...skills.map(({ key, name, total }) => ({ check: `skill.${key}`, name, bonus: signed(total) })),
  ];
}
