import { passRecovery } from "../actions/recover.ts";
import { cardOf } from "../data/cards.ts";
import { storedOf } from "../data/documents.ts";
import { actorAt } from "../platform/roster.ts";

/** A player's card is their request to the GM: Foundry vouches for its author, which it does not for a query. */

/** How far back the GM's client looks, on arriving, for help that was cast while no GM was online. */
const BACKLOG = 50;

async function answer(message: ChatMessage.Implementation): Promise<void> {
  if (cardOf(message)?.rows.length) await (await import("../actions/apply.ts")).applyForAuthor(message);
}

export function answerRequests(): void {
  if (game.user.isActiveGM) for (const message of game.messages.contents.slice(-BACKLOG)) void answer(message);

  Hooks.on("createChatMessage", (message) => {
    if (!game.user.isActiveGM || message.author?.isGM || !cardOf(message)) return;
    void answer(message);
    void passRecovery(message);
  });

  // A player who takes back a recovery takes back its rounds too.
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (!game.user.isActiveGM || game.users.get(userId)?.isGM || !actorAt(actor.uuid)) return;
    const written = foundry.utils.getProperty(changes, "system.ledger") ?? {};
    for (const key of Object.keys(written)) {
      const entry = storedOf(actor).ledger[key];
      if (entry?.undone && !entry.rest && foundry.utils.getProperty(written, `${key}.undone`))
        import("../actions/undo.ts").then(({ rewindClock }) => rewindClock(actor, key)).catch(console.warn);
    }
  });
}
