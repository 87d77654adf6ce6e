import type { Card } from "../rules/action/card.ts";
import { CardModel } from "./card-model.ts";

/** What a message records, if it is one of this system's cards. */
export const cardOf = (message: ChatMessage.Implementation | undefined): Card | undefined =>
  message?.system instanceof CardModel && Array.isArray(message.system.card.rows) ? message.system.card : undefined;
