import type { Card } from "../rules/action/card.ts";

/** A card reads its state from ledgers, so it is drawn again when one of those changes what it would show. */

interface Drawn {
  uuids: Set<string>;
  /** What it showed, and how to find out what it would show now. */
  state: string;
  stateNow: () => string;
}

const drawn = new Map<string, Drawn>();
const stale = new Set<string>();

/** No card older than this many is likely to be on screen. One that is still refuses a stale click, and says why. */
const TRACKED = 200;

export function trackCard(messageId: string, card: Card, state: string, stateNow: () => string): void {
  const uuids = new Set([card.actor, ...card.rows.map(({ uuid }) => uuid)]);
  drawn.delete(messageId);
  drawn.set(messageId, { uuids, state, stateNow });
  const [oldest] = drawn.keys();
  if (drawn.size > TRACKED && oldest) drawn.delete(oldest);
}

/** Foundry's chat log has this method, which its types leave out. */
const chatLog = (): { rendered: boolean; updateMessage?: (message: ChatMessage.Implementation) => unknown } => ui.chat;

function redrawStale(): void {
  const uuids = [...stale];
  stale.clear();
  for (const [id, card] of drawn) {
    if (!uuids.some((uuid) => card.uuids.has(uuid))) continue;
    const message = game.messages.get(id);
    if (!message) drawn.delete(id);
    else if (card.stateNow() !== card.state) chatLog().updateMessage?.(message);
  }
}

/** Applying a card to a hundred targets redraws it a few times, not a hundred. */
export function redrawCards(uuids: readonly string[]): void {
  if (stale.size === 0 && uuids.length > 0) setTimeout(redrawStale);
  for (const uuid of uuids) stale.add(uuid);
}
