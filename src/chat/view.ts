import { canRollAgain, isRerolled, rerollPower } from "../actions/second-try.ts";
import { creatureOf } from "../data/documents.ts";
import { actorAt, bookOf } from "../platform/roster.ts";
import { counted, label, t, timeLeft } from "../platform/text.ts";
import type { Card } from "../rules/action/card.ts";
import { cleaveAfter } from "../rules/action/openings.ts";
import { entryAt, isHeld, isRunning, owed } from "../rules/ledger/book.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { openSequels } from "../rules/ledger/sequels.ts";
import { cardStatus } from "../rules/resolve/status.ts";
import { partsView, receiptTags } from "./describe.ts";
import { knowsWell, rowView, sharedStrikes, type Viewer } from "./rows.ts";

/** What one user sees of a card. Whatever they couldn't know is left out here, and so never reaches the page. */

function costView({ book, card }: Viewer, entry: Entry | undefined) {
  if (entry?.spend?.by !== "tokens" || entry.undone || card.kind === "note") return undefined;
  const cup = owed(entry) === 0 ? "free" : isHeld(book, card.id, entry) ? "held" : "used";
  const key = cup === "free" ? "repaid" : cup === "held" && entry.spend.hold === "rest" ? "rest" : cup;
  return {
    cup,
    chips: Array.from({ length: Math.min(entry.spend.amount, 13) }),
    text: t(`Card.cost.${key}`, { tokens: counted("Card.tokens", entry.spend.amount) }),
  };
}

function timeText({ time }: Card): string[] {
  if (!time) return [];
  const { unit, count } = time;
  return [
    unit === "round" || unit === "minute" || unit === "hour" || unit === "day"
      ? counted(`Span.${unit}`, count)
      : t(`Card.time.${unit}`),
  ];
}

/** What players may not learn of a monster's action. */
const INSIDE_FACTS = new Set([
  "casterLevel",
  "mana",
  "range",
  "notFailed",
  "concentrated",
  "distracted",
  "failed",
  "overruled",
  "released",
  "recovered",
  "timesLeft",
  "counter.spellcraft",
  "counter.dispel",
  "activation.device",
  "activation.scroll",
]);

/** The buttons for what the action lets its actor go on to do. */
function offersOn({ card, book, actor }: Viewer, entry: Entry) {
  const tags = ["melee", ...(card.swing?.full ? ["full-attack"] : [])];
  const cleaves =
    card.swing && actor && creatureOf(actor).stat("cleaves", { tags }).total > 0 && cleaveAfter(book, card);
  return [
    ...openSequels(book, card.id, entry).map(({ index, volley: { action } }) => ({
      button: "again",
      line: index,
      text: action.again || !action.name ? t("Card.again") : action.name,
    })),
    ...(cleaves ? [{ button: "cleave", line: 0, text: t("Fact.cleave") }] : []),
  ];
}

export function cardView(card: Card) {
  const actor = actorAt(card.actor);
  const book = bookOf(card.actor);
  const status = actor || !card.entry ? cardStatus(book, card) : "actor-gone";
  const owner = game.user.isGM || !!actor?.isOwner;
  const insider = knowsWell(actor);
  const luck = actor?.isOwner && status === "live" && canRollAgain(card) ? rerollPower(actor)?.usable.name : undefined;
  const viewer: Viewer = { card, book, status, actor, insider, luck };
  const entry = entryAt(book, card.actor, card.id);
  const rows = card.rows.flatMap((row) => rowView(row, viewer));
  const facts = card.facts
    .filter(({ key }) => key !== "prepared" && (insider || !INSIDE_FACTS.has(key)))
    .map(({ key, data }) => t(`Fact.${key}`, data));
  const unplaced = entry?.summoned && !entry.placed && isRunning(book, card.id, entry);
  const answered = card.kind === "request" && entry && !entry.undone;

  return {
    name: label(card.name),
    img: card.img,
    status,
    state: status === "live" ? undefined : t(`Card.state.${status}`),
    summary: [
      ...timeText(card),
      ...facts,
      ...(card.runs && insider
        ? [card.runs.seconds ? t("Card.lasts", { span: timeLeft(card.runs.seconds) }) : t("Span.open")]
        : []),
    ].join(" · "),
    lines: card.facts.flatMap(({ key, data }) => (key === "prepared" ? t("Fact.prepared", data) : [])),
    cost: insider && costView(viewer, entry),
    describable: !!card.item && insider,
    lost: card.facts.some(({ key }) => key === "failed" || key === "distracted"),
    check: card.check && {
      ...card.check,
      insider,
      name: card.kind === "action" && t(card.check.key.replace("skill.", "Skill.").replace("grapple", "Card.grapple")),
      parts: partsView(card.check.parts),
      natural: card.check.die === 20 || card.check.die === 1,
    },
    reroll: card.check && luck && actor && !isRerolled(actor, card) && { line: 0, name: luck },
    strikes: sharedStrikes(viewer),
    changes: owner && entry && card.kind === "note" ? receiptTags(entry) : [],
    manual: unplaced ? t("Companions.waiting") : card.manual && t(`Card.manual.${card.manual}`),
    rows,
    request: card.kind === "request" && t(answered ? "Card.granted" : "Card.requested"),
    canRest: card.kind === "request" && !answered && game.user.isGM,
    canApply: rows.some((row) => row.canApply),
    canAdd:
      game.user.isGM &&
      status === "live" &&
      card.kind === "action" &&
      card.entry &&
      card.strikes.length > 0 &&
      // An attack roll that was aimed at nobody has met no Armor Class, concealment or critical.
      !card.strikes.some(({ attack }) => attack) &&
      !card.rows.some((row) => row.strikes),
    offers: owner && status === "live" && entry ? offersOn(viewer, entry) : [],
    canUndo: owner && status !== "undone" && !answered && (!card.entry || !card.party || game.user.isGM),
  };
}
