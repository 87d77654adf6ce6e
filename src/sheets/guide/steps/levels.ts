import { copyOf } from "../../../actions/advance-catalogue.ts";
import { diceCup } from "../../../platform/dice.ts";
import { t } from "../../../platform/text.ts";
import { takeGiven } from "../../../rules/advance/choose.ts";
import { classLevelAt, classNamed, historyOf, slugOf } from "../../../rules/advance/history.ts";
import { missingForLevel, setHitDie, setIncrease } from "../../../rules/advance/levels.ts";
import { followPlan } from "../../../rules/advance/plan.ts";
import { offered } from "../../../rules/advance/prerequisites.ts";
import { classesOf } from "../../../rules/creature/body.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { hitDieOf } from "../../../rules/creature/hit-dice.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { integer } from "../../../rules/vocabulary/basics.ts";
import { ABILITIES, isOneOf } from "../../../rules/vocabulary/terms.ts";
import { near } from "../../actor/desk.ts";
import { dotted } from "../../actor/views/words.ts";
import { loadNames } from "../../item/names.ts";
import { listed } from "../../item/words.ts";
import { acceptTyped, isControl } from "../../typed-input.ts";
import { rowOf } from "../rows.ts";
import type { Session, Step } from "../session.ts";
import { missingText } from "../words.ts";
import { alignmentView, setAlignment } from "./race.ts";

const KINDS = ["base", "prestige", "npc"];

function facesAt(draft: Creature, level: number): number {
  const item = classNamed(draft, historyOf(draft)[level - 1]?.class ?? "");
  return item ? hitDieOf(item, draft.rules) : 1;
}

function levelRows({ draft, kept }: Session) {
  const [history, settled] = [historyOf(draft), historyOf(kept)];
  return history.flatMap(({ class: slug, increase }, i) => {
    const [level, item] = [i + 1, classNamed(draft, slug)];
    if (!item) return [];
    const [own, faces, isNew] = [classLevelAt(history, level), hitDieOf(item, draft.rules), level > kept.level];
    const features = item.system.features.filter((feature) => (feature.level ?? 1) === own);
    const rolled = level === 1 ? faces : item.system.rolls[own - 1];
    return {
      level,
      isNew,
      img: item.img,
      name: `${item.name} ${own}`,
      features: listed(features.map(({ name }) => name)),
      die: t("Guide.die", { faces }),
      face: Math.min(faces, rolled || Math.floor((faces + 1) / 2)),
      canRoll: isNew && level > 1,
      increase,
      canRaise: !!increase && (isNew || settled[i]?.increase === "open"),
      raised: isOneOf(ABILITIES, increase) && t("Guide.raised", { ability: t(`Ability.${increase}`) }),
    };
  });
}

export const levels: Step = {
  async view(session) {
    const { draft, catalogue } = session;
    const [entries, names] = await Promise.all([catalogue.all("class"), loadNames()]);
    const listedSlugs = new Set(entries.map(slugOf));
    const classes = [...entries, ...classesOf(draft).filter((item) => !listedSlugs.has(slugOf(item)))];
    const rows = classes
      .filter((item) => offered(draft, item))
      .toSorted((a, b) => KINDS.indexOf(a.system.kind) - KINDS.indexOf(b.system.kind))
      .map((item) => {
        const { skillPoints, kind, prerequisites } = item.system;
        const held = classNamed(draft, slugOf(item))?.system.levels;
        return rowOf(item, {
          facts: dotted(
            t("Guide.die", { faces: hitDieOf(item, draft.rules) }),
            t("Guide.skillPoints", { count: skillPoints }),
            kind !== "base" && t(`Item.Word.class-kind.${kind}`),
          ),
          blocked: missingText(missingForLevel(draft, item), names),
          note: held
            ? t("Guide.hasLevels", { count: held })
            : prerequisites.find(({ needs }) => needs === "note")?.what,
        });
      });
    const abilities = [
      { value: "open", label: t("Guide.raiseLater") },
      ...ABILITIES.map((value) => ({ value, label: t("Guide.raised", { ability: t(`Ability.${value}`) }) })),
    ];
    const asksAlignment = classes.some(
      (item) => offered(draft, item) && item.system.prerequisites.some(({ needs }) => needs === "alignment"),
    );
    return {
      ...(asksAlignment && alignmentView(session)),
      rows,
      levels: levelRows(session).toReversed(),
      abilities,
      level: draft.level,
    };
  },
  commands: {
    async choose(session, target) {
      const { catalogue } = session;
      const slug = near(target, "slug");
      const item = classNamed(session.draft, slug) ?? (await catalogue.copy("class", slug));
      if (!item) return;
      const library = item.system.spellbook ? (await catalogue.all("spell")).map(copyOf) : [];
      const picked = item.system.features.flatMap(({ pick }) => (pick?.from.length === 1 ? pick.from : []));
      const feats = await Promise.all(picked.map((feat) => catalogue.copy("feat", feat)));
      const raised = followPlan(session.draft, { class: item, levels: 1, library });
      if (!isRefusal(raised))
        session.draft = takeGiven(
          raised,
          feats.filter((feat) => !!feat),
        );
    },
    alignment: setAlignment,
    takeBack: (session) => session.takeBack(),
    async roll(session, target) {
      const level = Number(near(target, "key"));
      const { total } = await diceCup().roll(`1d${facesAt(session.draft, level)}`);
      session.draft = setHitDie(session.draft, level, total);
    },
    face(session, target) {
      const level = Number(near(target, "key"));
      const typed = isControl(target) && acceptTyped(target, integer(1, facesAt(session.draft, level)));
      if (typed) session.draft = setHitDie(session.draft, level, Number(typed.value));
    },
    increase(session, target) {
      const ability = isControl(target) && isOneOf(ABILITIES, target.value) ? target.value : "open";
      session.draft = setIncrease(session.draft, Number(near(target, "key")), ability);
    },
  },
};
