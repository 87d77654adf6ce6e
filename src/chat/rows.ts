import { isRerolled } from "../actions/second-try.ts";
import { creatureOf } from "../data/documents.ts";
import { actorAt, bookOf } from "../platform/roster.ts";
import { label, t } from "../platform/text.ts";
import type { AttackRoll, Card, Row, Strike } from "../rules/action/card.ts";
import { throwBackAfter } from "../rules/action/openings.ts";
import type { Book } from "../rules/ledger/book.ts";
import { reaches } from "../rules/resolve/reach.ts";
import { type CardStatus, readyRow, type RowStatus, rowStatus } from "../rules/resolve/status.ts";
import { outcomeView, partsView, receiptTags, savesText, type Tag } from "./describe.ts";

/** What one user sees of a card's rolls and targets. */

export interface Viewer {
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

/** Whether this user may know a creature's bonuses and DCs. */
export const knowsWell = (actor: Actor.Implementation | undefined): boolean =>
  game.user.isGM || !!actor?.isOwner || !!actor?.hasPlayerOwner;

function strikeView(strike: Strike, viewer: Viewer) {
  const { card, actor, luck } = viewer;
  const insider = strike.answer ? knowsWell(actorAt(strike.answer.uuid)) : viewer.insider;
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
    save: attack?.hit === false ? undefined : savesText(strike, insider),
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

const isMiss = ({ strikes }: Row) => !!strikes?.every(({ attack }) => attack?.hit === false);

/** What has become of a row, or what it is waiting for. `mine` is true for the GM and the target's owners. */
function rowTags(row: Row, current: RowStatus, viewer: Viewer, mine: boolean): Tag[] {
  const target = actorAt(row.uuid);
  const say = (key: string) => [{ text: t(`Card.${key}`) }];
  if (current.state === "applied") {
    const details =
      mine || (target?.hasPlayerOwner && (!row.harm || viewer.actor?.isOwner)) ? receiptTags(current.receipt) : [];
    const image = current.receipt.notes?.includes("image") && say("note.image");
    return details.length > 0 ? details : image || say("applied");
  }
  if (current.state !== "pending") return viewer.status === "live" ? say(`state.${current.state}`) : [];
  if (mine && target)
    return [...forecast(viewer, row, target), ...(row.doubt && game.user.isGM ? say(`doubt.${row.doubt}`) : [])];
  return isMiss(row) && !row.decoys ? [] : say(game.users.activeGM ? "waiting" : "noGm");
}

export function rowView(row: Row, viewer: Viewer) {
  const { card, book, status } = viewer;
  const { isGM } = game.user;
  const mine = isGM || !!actorAt(row.uuid)?.isOwner;
  if (row.secret && !mine) return [];
  const current = rowStatus(book, card, row, status);
  // A miss changes nothing, but a spell waits on it until it is resolved, and it may yet strike a double.
  const matters = !isMiss(row) || !!card.runs || !!row.decoys;
  const open = current.state === "pending" && matters && !!readyRow(book, card, row);
  const applied = current.state === "applied" && mine;
  return {
    ...row,
    skip: mine && row.skip,
    strikes: (isWithheld(row, viewer) ? [] : (row.strikes ?? [])).map((strike) => strikeView(strike, viewer)),
    tags: rowTags(row, current, viewer, mine),
    canApply: open && mine,
    canCorrect: open && isGM,
    canUndo: applied && (row.uuid !== card.actor || !!row.cause),
    canThrowBack: applied && !!card.swing && !!throwBackAfter(bookOf(row.uuid), card),
  };
}

/** The card's own strikes, unless every row has its own or is withheld. */
export function sharedStrikes(viewer: Viewer) {
  const { rows, strikes } = viewer.card;
  const aimed = rows.filter(({ after, cause, doubt }) => !after && !cause && doubt !== "no-target");
  const shown = aimed.length === 0 || aimed.some((row) => !row.strikes && !isWithheld(row, viewer));
  return shown ? strikes.map((strike) => strikeView(strike, viewer)) : [];
}
