import { mayEndAnything } from "../../../actions/dismiss.ts";
import { label, t, timeLeft } from "../../../platform/text.ts";
import type { Volley } from "../../../rules/action/volley.ts";
import type { Creature } from "../../../rules/creature/creature.ts";
import { isDismissible, willLinger } from "../../../rules/ledger/dismiss.ts";
import type { Entry, Standing } from "../../../rules/ledger/entry.ts";
import { sequelsOf } from "../../../rules/ledger/sequels.ts";
import { recoveryAction } from "../../../rules/magic/recovery.ts";
import { type Cup, CUPS } from "../../../rules/resolve/by-hand.ts";

/** Past this many, a cup's number says the rest. */
const MOST_DRAWN = 60;

export const hasPool = ({ rules, caster, pool }: Creature): boolean =>
  rules === "tokens" && (!!caster || pool.used + pool.held > 0);

const chips = (count: number, cup: Cup) => Array.from({ length: Math.min(count, MOST_DRAWN) }, () => cup);

function fives(count: number, cup: Cup): Cup[][] {
  const all = chips(count, cup);
  return Array.from({ length: Math.ceil(all.length / 5) }, (_, i) => all.slice(i * 5, i * 5 + 5));
}

function sequelButton({ name }: Entry, { action }: Volley, index: number) {
  const text = action.again || !action.name ? t("Sheet.again") : action.name;
  return { index, text, label: t("Sheet.sequelNamed", { text, name }) };
}

export function holdView({ key, entry, chips: count, left, running }: Standing["holds"][number]) {
  return {
    key,
    name: label(entry.name),
    img: entry.img,
    chips: chips(count, "held"),
    count: count > 1 && count,
    left: count > 0 && entry.spend?.hold === "rest" ? t("Sheet.untilRest") : timeLeft(left),
    sequels: running ? sequelsOf(entry).map((volley, index) => sequelButton(entry, volley, index)) : [],
    dismissible: running && (isDismissible(entry) || mayEndAnything()),
    lingers: willLinger(entry),
  };
}

const movesFrom = (from: Cup) =>
  CUPS.filter((to) => to !== from).map((to) => ({
    from,
    to,
    text: t("Sheet.toCup", { to: t(`Cup.${to}`) }),
    label: t("Sheet.moveChip", { from: t(`Cup.${from}`), to: t(`Cup.${to}`) }),
  }));

/** The three cups. Held chips lie under the spell that holds them. */
export function poolView(creature: Creature) {
  if (!hasPool(creature)) return undefined;
  const { pool, standing } = creature;
  return {
    max: pool.max,
    rate: pool.rate,
    density: pool.max > 30 ? "heaps" : pool.max > 15 ? "many" : "",
    hasUsed: pool.used > 0,
    recovery: t(`Sheet.Time.${recoveryAction(creature)}`),
    cups: CUPS.map((id) => ({
      id,
      name: t(`Cup.${id}`),
      count: pool[id],
      fives: id === "held" ? [] : fives(pool[id], id),
      holds: id === "held" ? standing.holds.filter((hold) => hold.chips > 0).map(holdView) : [],
      moves: game.user.isGM && movesFrom(id),
    })),
  };
}
