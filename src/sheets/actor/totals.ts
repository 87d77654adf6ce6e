import { label, signed, t } from "../../platform/text.ts";
import { baseAttackLine, type CheckKey, checkTotal, isCheckKey } from "../../rules/creature/checks.ts";
import type { Creature, Part, Total } from "../../rules/creature/creature.ts";
import { armorClass } from "../../rules/creature/defence.ts";
import { speeds } from "../../rules/creature/movement.ts";
import { skillFamily, SKILLS } from "../../rules/vocabulary/skills.ts";
import { ABILITIES, isOneOf, SAVES } from "../../rules/vocabulary/terms.ts";
import { type AttackLine, attackLines } from "../../rules/weapons/attack-lines.ts";
import { whenText } from "../item/phrases.ts";
import { explainMana } from "../mana/panel.ts";
import { damageText, wayOf } from "./views/attacks.ts";

/** One total with its parts. An attack has two: to hit, and damage. */
export interface Explanation {
  name: string;
  total: string;
  parts: readonly Part[];
}

/** A part's bonus type, and what it depends on. */
export function asideOf({ label: name, type, when, note }: Part): string {
  const kind = type !== "untyped" && t(`BonusType.${type}`);
  return [kind !== label(name) && kind, when?.length && whenText(when, new Map()), note && label(note)]
    .filter(Boolean)
    .join(", ");
}

export function checkName(key: CheckKey): string {
  if (isOneOf(SAVES, key)) return t(`Save.${key}`);
  if (isOneOf(ABILITIES, key)) return t("Sheet.abilityCheck", { ability: t(`Ability.${key}`) });
  if (key === "initiative" || key === "grapple") return t(`Card.${key}`);
  const skill = key.slice("skill.".length);
  return t(`Skill.${Object.hasOwn(SKILLS, skill) ? skill : skillFamily(skill)}`);
}

const plain = (name: string, { total, parts }: Total): Explanation => ({ name, total: String(total), parts });
const bonus = (name: string, { total, parts }: Total): Explanation => ({ name, total: signed(total), parts });

function ofCheck(creature: Creature, key: CheckKey): Explanation[] {
  const check = bonus(checkName(key), checkTotal(creature, key));
  if (!isOneOf(ABILITIES, key)) return [check];
  const { total, parts } = creature.abilities[key];
  return [{ name: t(`Ability.${key}`), total: String(total ?? "—"), parts }, check];
}

/** Each weapon of a routine once, at its first swing. */
function ofAttack(lines: readonly AttackLine[]): Explanation[] {
  const swings = Map.groupBy(lines, ({ weapon, tags }) => `${weapon.id} ${tags.includes("off-hand")}`);
  return [...swings.values()].flatMap((same) =>
    same.slice(0, 1).flatMap((line) => [
      {
        name: label(line.weapon.name),
        total: same.map(({ attack }) => signed(attack.total)).join("/"),
        parts: line.attack.parts,
      },
      { name: t("Sheet.damage"), total: damageText(line), parts: [...line.damage.parts, ...line.optionalExtra] },
    ]),
  );
}

const TOTALS: Record<string, (creature: Creature) => Explanation> = {
  hp: ({ hp }) => plain(t("Sheet.hp"), { total: hp.max, parts: hp.parts }),
  pool: ({ pool }) => plain(t("Sheet.pool"), { total: pool.max, parts: pool.parts }),
  ac: (creature) => plain(t("Sheet.ac"), armorClass(creature, "normal")),
  touch: (creature) => plain(t("Sheet.touch"), armorClass(creature, "touch")),
  flatFooted: (creature) => plain(t("Sheet.flatFooted"), armorClass(creature, "normal", { flatFooted: true })),
  speed: (creature) => plain(t("Sheet.speed"), speeds(creature).land),
  bab: (creature) => bonus(t("Sheet.bab"), { total: creature.bab, parts: [baseAttackLine(creature).part] }),
};

/** What a `data-total` stands for: a word of `TOTALS`, `check:<key>`, `mana:<class>`, or an attack as `<way>:<weapon's id>`. */
export function explain(creature: Creature, key: string): Explanation[] {
  const [kind = "", subject] = key.split(":");
  if (subject === undefined) return [TOTALS[kind]?.(creature) ?? []].flat();
  if (kind === "mana") return explainMana(creature, subject);
  if (kind === "check") return isCheckKey(subject) ? ofCheck(creature, subject) : [];
  const way = wayOf(creature, subject, kind);
  return way ? ofAttack(attackLines(creature, way.weapon, way)) : [];
}
