import { copyOf } from "../../../actions/advance-catalogue.ts";
import { diceCup } from "../../../platform/dice.ts";
import { t } from "../../../platform/text.ts";
import { slugOf } from "../../../rules/advance/history.ts";
import {
  boughtSince,
  GOODS,
  type Goods,
  priceOf,
  startingGold,
  trade,
  usualGold,
} from "../../../rules/advance/outfit.ts";
import { worthOf } from "../../../rules/creature/means.ts";
import { sizeSteps } from "../../../rules/creature/size.ts";
import { formatDice, resolveDice } from "../../../rules/dice/formula.ts";
import { integer } from "../../../rules/vocabulary/basics.ts";
import { isOneOf, type Size } from "../../../rules/vocabulary/terms.ts";
import { isProficient } from "../../../rules/weapons/attack-lines.ts";
import { resizeDice } from "../../../rules/weapons/dice.ts";
import { isNatural, UNARMED_STRIKE } from "../../../rules/weapons/options.ts";
import { near } from "../../actor/desk.ts";
import { dotted } from "../../actor/views/words.ts";
import { formulaText } from "../../item/phrases.ts";
import { acceptTyped, isControl } from "../../typed-input.ts";
import { found, rowOf } from "../rows.ts";
import type { Session, Step } from "../session.ts";
import { coinText } from "../words.ts";

const MOST_GOLD = 10_000_000;

/** In copper pieces, with what the character had already. */
export const purseOf = (session: Session): number => worthOf(session.kept.stored.money) + session.copper;

const stockOf = async ({ catalogue }: Session): Promise<Goods[]> =>
  (await Promise.all(GOODS.map((type) => catalogue.all(type))))
    .flat()
    .filter((item) => item.type !== "weapon" || !(isNatural(item) || item.system.slug === UNARMED_STRIKE.system.slug));

function factsOf(item: Goods, size: Size): string {
  const { quantity } = item.system;
  const damage = item.type === "weapon" && formatDice(resizeDice(resolveDice(item.system.damage), sizeSteps(size)));
  return dotted(
    coinText(priceOf(item)),
    quantity > 1 && t("Guide.lot", { quantity }),
    damage !== "0" && damage,
    item.type === "armor" && t("Guide.armorBonus", { bonus: item.system.bonus }),
  );
}

export const gear: Step = {
  async view(session) {
    const { draft, kept, query } = session;
    const [purse, tab] = [purseOf(session), isOneOf(GOODS, session.tab) ? session.tab : GOODS[0]];
    const stock = await stockOf(session);
    const rows = stock
      .filter(({ type }) => query.trim() || type === tab)
      .map((item) => {
        const isUnskilled = item.type === "weapon" && !isProficient(draft, item);
        const row = rowOf(item, {
          facts: factsOf(item, draft.size),
          note: isUnskilled ? t("Guide.unskilled") : undefined,
        });
        return { ...row, idle: priceOf(item) > purse };
      })
      .toSorted((a, b) => Number(!!a.note) - Number(!!b.note));
    return {
      gold: session.gold ?? usualGold(draft, kept),
      formula: startingGold(draft) !== 0 && formulaText(startingGold(draft)),
      tab,
      left: coinText(purse),
      isOver: purse < 0,
      tabs: GOODS.filter((id) => stock.some(({ type }) => type === id)).map((id) => ({
        id,
        name: t(`Guide.Goods.${id}`),
        active: id === tab,
      })),
      bought: boughtSince(draft, kept).map((item) => ({
        slug: slugOf(item),
        img: item.img,
        name: item.name,
        detail: dotted(item.system.quantity > 1 && `× ${item.system.quantity}`, coinText(priceOf(item))),
      })),
      rows: found(
        rows.toSorted((a, b) => Number(!!a.note) - Number(!!b.note)),
        session,
      ),
    };
  },
  commands: {
    async choose(session, target) {
      const item = (await stockOf(session)).find((each) => slugOf(each) === near(target, "slug"));
      if (item && priceOf(item) <= purseOf(session))
        session.draft = trade(session.draft, session.kept, copyOf(item), 1);
    },
    async sell(session, target) {
      const item = (await stockOf(session)).find((each) => slugOf(each) === near(target, "slug"));
      if (item) session.draft = trade(session.draft, session.kept, item, -1);
    },
    async roll(session) {
      session.gold = (await diceCup().roll(formatDice(resolveDice(startingGold(session.draft))))).total;
    },
    gold(session, target) {
      const typed = isControl(target) && acceptTyped(target, integer(0, MOST_GOLD));
      if (typed) session.gold = Number(typed.value);
    },
  },
};
