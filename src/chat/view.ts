import { isRerolled, rerollPower } from "../actions/second-try.ts";
import { creatureOf } from "../data/documents.ts";
import { actorAt, bookOf } from "../platform/roster.ts";
import { counted, label, t, timeLeft } from "../platform/text.ts";
import type { AttackRoll, Card, Row, Strike } from "../rules/action/card.ts";
import { type Book, entryAt, isHeld, isRunning, owed } from "../rules/ledger/book.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { reaches } from "../rules/resolve/reach.ts";
import { type CardStatus, cardStatus, readyRow, rowStatus } from "../rules/resolve/status.ts";
import { outcomeView, partsView, receiptTags, saveText, type Tag } from "./describe.ts";

/** What one user sees of a card. Whatever they couldn't know is left out here, and so never reaches the page. */

interface Viewer {
  card: Card;
  book: Book;
  status: CardStatus;
  actor: Actor.Implementation | undefined;
  /** May see the acting creature's bonuses and DCs. */
  insider: boolean;
  /** May roll one of its rolls again, with this power. */
  luck: string | undefined;
}

/** Whether a row is a monster's help to a monster, whose bonuses and hit points the viewer couldn't know. */
const isWithheld = (row: Row, { insider }: Viewer) => !insider && !row.harm && !actorAt(row.uuid)?.hasPlayerOwner;

function verdictOn({ critical, concealed, hit, confirm }: AttackRoll): string | undefined {
  if (critical) return "critical";
  if (concealed) return "concealed";
  if (hit === undefined) return confirm && "threat";
  return hit ? "hit" : "miss";
}

function strikeView(strike: Strike, { card, actor, insider, luck }: Viewer) {
  const { attack } = strike;
  const verdict = attack && verdictOn(attack);
  const rolled = attack && attack.die > 0;
  return {
    label: strike.label !== card.name && strike.label ? label(strike.label) : undefined,
    attack: rolled &&
      insider && { ...attack, parts: partsView(attack.parts), natural: attack.die === 20 || attack.die === 1 },
    verdict: verdict && { text: t(`Card.verdict.${verdict}`), tone: attack.hit === false ? "bad" : "good" },
    confirm: insider && attack?.confirm && t("Card.confirm", { total: attack.confirm.total }),
    reroll: luck &&
      actor &&
      card.swing &&
      attack &&
      !attack.hit &&
      !isRerolled(actor, card, attack.line) && { line: attack.line, name: luck },
    save: attack?.hit === false ? undefined : saveText(strike, insider),
    outcomes:
      attack?.hit !== false
        ? strike.outcomes
            .filter(({ effect }) => effect.to !== "caster")
            .flatMap(outcomeView)
            .map((view) => (insider ? view : { ...view, roll: undefined }))
        : [],
  };
}

/** What a turning will deal, after turn resistance. */
function forecast({ card }: Viewer, row: Row, target: Actor.Implementation): Tag[] {
  const [strike] = card.strikes;
  if (!strike?.traits.includes("turning")) return [];
  const creature = creatureOf(target);
  const rolled = strike.outcomes.find(
    (outcome) => outcome.effect.kind === "damage" && reaches(outcome, { creature, side: row.side }),
  )?.amount;
  if (rolled === undefined) return [];
  const resistance = creature.stat("turnResistance").total;
  const amount = Math.max(0, Math.floor(rolled / (row.halve ? 2 : 1)) - resistance);
  return [
    { text: t("Card.forecast", { amount }), tone: "bad" },
    ...(resistance > 0 ? [{ text: t("Card.turnResistance", { resistance }) }] : []),
  ];
}

function rowView(row: Row, viewer: Viewer) {
  const { card, book, status } = viewer;
  const target = actorAt(row.uuid);
  const { isGM } = game.user;
  const mine = isGM || !!target?.isOwner;
  if (row.secret && !mine) return [];
  const current = rowStatus(book, card, row, status);
  const missed = !!row.strikes?.every(({ attack }) => attack?.hit === false);
  const pending = current.state === "pending";
  const tags: Tag[] = [];
  if (current.state === "applied") {
    const details = mine || (target?.hasPlayerOwner && !row.harm) ? receiptTags(current.receipt) : [];
    tags.push(...(details.length > 0 ? details : [{ text: t("Card.applied") }]));
  } else if (!pending) {
    if (status === "live") tags.push({ text: t(`Card.state.${current.state}`) });
  } else if (mine && target) {
    tags.push(...forecast(viewer, row, target), ...(row.doubt && isGM ? [{ text: t(`Card.doubt.${row.doubt}`) }] : []));
  } else if (!missed) {
    tags.push({ text: t(game.users.activeGM ? "Card.waiting" : "Card.noGm") });
  }
  // A miss changes nothing, but a spell waits on it until it is resolved.
  const open = pending && (!missed || !!card.runs) && !!readyRow(book, card, row);
  const strikes = (isWithheld(row, viewer) ? [] : (row.strikes ?? [])).map((strike) => strikeView(strike, viewer));
  return [
    {
      ...row,
      skip: mine && row.skip,
      strikes,
      tags,
      canApply: open && mine,
      canCorrect: open && isGM,
      canUndo: current.state === "applied" && mine && row.uuid !== card.actor,
    },
  ];
}

/** The card's own strikes, unless every row has its own or is withheld. */
function sharedStrikes(viewer: Viewer) {
  const { rows, strikes } = viewer.card;
  const aimed = rows.filter(({ after }) => !after);
  const shown = aimed.length === 0 || aimed.some((row) => !row.strikes && !isWithheld(row, viewer));
  return shown ? strikes.map((strike) => strikeView(strike, viewer)) : [];
}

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
]);

export function cardView(card: Card) {
  const actor = actorAt(card.actor);
  const book = bookOf(card.actor);
  const status = actor || !card.entry ? cardStatus(book, card) : "actor-gone";
  const owner = game.user.isGM || !!actor?.isOwner;
  const insider = owner || !!actor?.hasPlayerOwner;
  const luck =
    actor?.isOwner && status === "live" && (card.check ?? card.swing) ? rerollPower(actor)?.usable.name : undefined;
  const viewer: Viewer = { card, book, status, actor, insider, luck };
  const entry = entryAt(book, card.actor, card.id);
  const rows = card.rows.flatMap((row) => rowView(row, viewer));
  const facts = card.facts
    .filter(({ key }) => key !== "prepared" && (insider || !INSIDE_FACTS.has(key)))
    .map(({ key, data }) => t(`Fact.${key}`, data));
  const unplaced = entry?.summoned && !entry.placed && isRunning(book, card.id, entry);
  const answered = card.kind === "request" && entry && !entry.undone;
  const running = status === "live" && entry?.runs;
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
      !card.rows.some((row) => row.strikes),
    canAgain: owner && !!running && !!running.again,
    canUndo: owner && status !== "undone" && !answered && (!card.entry || !card.party || game.user.isGM),
  };
}
