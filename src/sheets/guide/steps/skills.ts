import { counted, label, signed, t } from "../../../platform/text.ts";
import { buySkill, sellSkill } from "../../../rules/advance/choose.ts";
import { addClassSkill, classSkillsLeft, dropClassSkill } from "../../../rules/advance/class-options.ts";
import { classNamed, historyOf, revised } from "../../../rules/advance/history.ts";
import { levelToBuy, maxRanks, pursesOf } from "../../../rules/advance/skill-points.ts";
import { isClassSkill } from "../../../rules/creature/ranks.ts";
import { skillList } from "../../../rules/creature/skills.ts";
import { sum } from "../../../rules/creature/stacking.ts";
import { SKILLS } from "../../../rules/vocabulary/skills.ts";
import { near } from "../../actor/desk.ts";
import { byName } from "../../actor/views/words.ts";
import { askSkill } from "../../dialogs/skill.ts";
import { termLabel } from "../../item/words.ts";
import { pressed } from "../rows.ts";
import type { Session, Step } from "../session.ts";

/** The class whose points are being spent: at first, the earliest that has some left. It stays when they run out. */
function payerOf(session: Session): string {
  const purses = pursesOf(session.draft);
  session.tab ??= (purses.find(({ left }) => left !== 0) ?? purses.at(-1))?.payer;
  return session.tab ?? "";
}

const ranksText = (ranks: number) => (Number.isInteger(ranks) ? String(ranks) : `${Math.floor(ranks) || ""}½`);

const recorded = (creature: Session["draft"], key: string, payer: string) =>
  sum(historyOf(creature).map((record) => (record.class === payer ? (record.skills?.[key] ?? 0) : 0)));

/** The class skills that this class's player chooses. Those of an earlier visit are settled. */
function choosing({ draft, kept }: Session, payer: string) {
  const item = classNamed(draft, payer);
  const settled = classNamed(kept, payer)?.system.classSkills ?? [];
  if (!item || item.system.chosenSkills <= settled.length) return undefined;
  const left = classSkillsLeft(item);
  const options = Object.keys(SKILLS).map((key) => {
    const isOn = item.system.classSkills.includes(key);
    return { key, name: termLabel(key), pressed: pressed(isOn), idle: isOn ? settled.includes(key) : left === 0 };
  });
  return {
    heading:
      left > 0 ? t("Guide.waiting", { choice: counted("Guide.Open.classSkills", left) }) : t("Guide.chosenSkills"),
    options: options.toSorted(byName),
  };
}

export const skills: Step = {
  view(session) {
    const { draft, kept } = session;
    const [purses, payer] = [pursesOf(draft), payerOf(session)];
    const item = classNamed(draft, payer);
    const rows = skillList(draft)
      .map(({ key, label: name, subject, ability, ranks, total, usable }) => ({
        key,
        name: subject ? t("Guide.withChoice", { name: label(name), choice: subject }) : label(name),
        ability: ability && t(`AbilityShort.${ability}`),
        ranks: ranksText(ranks),
        max: ranksText(maxRanks(draft, key)),
        total: usable && ability ? signed(total) : "—",
        isTrained: ranks > 0,
        isOwn: !!item && isClassSkill(draft, item, key),
        canRaise: levelToBuy(draft, purses, key, payer) !== undefined,
        canLower: recorded(draft, key, payer) > recorded(kept, key, payer),
      }))
      .toSorted(byName);
    return {
      tabs: [...new Set(purses.map((purse) => purse.payer))].map((id) => ({
        id,
        name: classNamed(draft, id)?.name,
        count: t("Guide.pointsLeft", { count: sum(purses.map((purse) => (purse.payer === id ? purse.left : 0))) }),
        active: id === payer,
      })),
      choosing: choosing(session, payer),
      groups: [
        { id: "own", name: t("Guide.classSkills"), rows: rows.filter(({ isOwn }) => isOwn) },
        { id: "cross", name: t("Guide.crossSkills"), rows: rows.filter(({ isOwn }) => !isOwn) },
      ].filter((group) => group.rows.length > 0),
    };
  },
  commands: {
    raise(session, target) {
      session.draft = buySkill(session.draft, near(target, "key"), payerOf(session)) ?? session.draft;
    },
    lower(session, target) {
      session.draft = sellSkill(session.draft, session.kept, near(target, "key"), payerOf(session)) ?? session.draft;
    },
    fill(session, target) {
      const buy = () => buySkill(session.draft, near(target, "key"), payerOf(session));
      for (let next = buy(); next; next = buy()) session.draft = next;
    },
    classSkill(session, target) {
      const [{ draft, kept }, key, payer] = [session, near(target, "key"), payerOf(session)];
      session.draft = addClassSkill(draft, payer, key) ?? dropClassSkill(draft, kept, payer, key);
    },
    async subject(session) {
      const skill = await askSkill();
      if (!skill) return;
      const { stored } = session.draft;
      const added = { points: stored.skills[skill.key]?.points ?? {}, subject: skill.subject };
      session.draft = revised(session.draft, {
        stored: { ...stored, skills: { ...stored.skills, [skill.key]: added } },
      });
    },
  },
};
