import { signed, t } from "../../../platform/text.ts";
import { bodyOf, classesOf, isNpc } from "../../../rules/creature/body.ts";
import { type CheckKey, checkTotal } from "../../../rules/creature/checks.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { ABILITIES, SAVES } from "../../../rules/vocabulary/terms.ts";
import { dotted, percent } from "./words.ts";

const LOW_HP = 34;

const ratingText = (cr: number) => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));

function summaryOf(creature: Creature): string {
  const { stored, items, size } = creature;
  const classes = classesOf(creature).map(({ name, system: { levels, castsAs } }) =>
    levels === 0 && castsAs > 0 ? t("Sheet.castsAsClass", { name, castsAs }) : `${name} ${levels}`,
  );
  const body = t("Sheet.body", { size: t(`Size.${size}`), type: t(`CreatureType.${bodyOf(creature).type}`) });
  return dotted(
    isNpc(stored) ? body : (items.find(({ type }) => type === "race")?.name ?? body),
    classes.join(" / "),
    t(`Sheet.Alignment.${stored.alignment}`),
    isNpc(stored) && t("Sheet.cr", { cr: ratingText(stored.cr) }),
  );
}

/** What every page shows: who this is, how it fares, and the checks that are asked for most. */
export function bannerView(creature: Creature, img: string | null | undefined) {
  const { name, hp, ac, health, abilities } = creature;
  const check = (key: CheckKey, caption: string) => ({
    key,
    name: caption,
    bonus: signed(checkTotal(creature, key).total),
  });
  const left = percent(hp.value, hp.max);
  return {
    name,
    img,
    summary: summaryOf(creature),
    health: health !== "well" && hp.max > 0 && t(`Health.${health}`),
    ac,
    hp: {
      value: hp.value < 0 ? signed(hp.value) : hp.value,
      max: hp.max,
      percent: left,
      low: left < LOW_HP,
      note: dotted(
        hp.temp && t("Sheet.tempHp", { temp: hp.temp }),
        hp.nonlethal && t("Sheet.nonlethalHp", { nonlethal: hp.nonlethal }),
      ),
    },
    checks: [
      ABILITIES.map((key) => ({
        key,
        name: t(`AbilityShort.${key}`),
        bonus: String(abilities[key].total ?? "—"),
        score: abilities[key].total !== null && signed(abilities[key].mod),
      })),
      [...SAVES.map((key) => check(key, t(`Sheet.SaveShort.${key}`))), check("initiative", t("Sheet.initiative"))],
    ],
  };
}
