import { creatureOf } from "../data/documents.ts";
import type { Card } from "../rules/action/card.ts";
import { ridersFor } from "../rules/action/riders.ts";
import { entryAt } from "../rules/ledger/book.ts";
import { bookFor } from "./write.ts";

/** The power, such as the Luck domain's, that lets this actor make a roll again. */
export const rerollPower = (actor: Actor.Implementation) => ridersFor(creatureOf(actor), "reroll", {})[0];

/** A check that decided something on its own card can't be taken apart from it. */
export const canRollAgain = ({ kind, swing }: Card): boolean => kind === "check" || !!swing;

export const rerollId = (card: Card, line: number): string => `${card.id}-again${line}`;

/** Whether this roll of the card has been made again, or is itself a second try. */
export function isRerolled(actor: Actor.Implementation, card: Card, line = 0): boolean {
  return card.id.includes("-again") || !!entryAt(bookFor(actor), actor.uuid, rerollId(card, line));
}
