import { apply } from "../actions/apply.ts";
import { recoverParty } from "../actions/party.ts";
import { recover } from "../actions/recover.ts";
import { undo } from "../actions/undo.ts";
import { cardOf } from "../data/cards.ts";
import { isCreature } from "../data/documents.ts";
import { bookOf } from "../platform/roster.ts";
import { t, warn } from "../platform/text.ts";
import { isCheckKey } from "../rules/creature/checks.ts";
import { cardStatus, rowStatus } from "../rules/resolve/status.ts";
import type { Card } from "../rules/action/card.ts";
import { ask, pickedText } from "../sheets/dialogs/ask.ts";
import { report } from "../sheets/dialogs/report.ts";
import { restFromSheet } from "../sheets/dialogs/rest.ts";
import { checkFromSheet } from "../sheets/dialogs/roll.ts";
import { useFromSheet } from "../sheets/dialogs/use.ts";
import { checkChoices } from "../sheets/party/checks.ts";

/** What the macros in the compendium do. Their scripts only name one of these, so a copy in a world never goes stale. */

type Actors = [Actor.Implementation, ...Actor.Implementation[]];

/** Those whose figures are selected, or else the user's character. */
function selected(): Actor.Implementation[] {
  const controlled = canvas.tokens?.controlled.flatMap(({ actor }) => actor ?? []) ?? [];
  const { character } = game.user;
  return [...new Set(controlled.length === 0 && character ? [character] : controlled)].filter(isCreature);
}

const withActors = (run: (actors: Actors) => Promise<unknown>) => async () => {
  const [first, ...others] = selected();
  return first ? run([first, ...others]) : warn(t("Refusal.no-actor"));
};

const withLastCard =
  (run: typeof undo, fits: (card: Card, message: ChatMessage.Implementation) => boolean) => async () => {
    const last = game.messages.contents.findLast((message) => {
      const card = cardOf(message);
      return !!card && message.visible && fits(card, message);
    });
    return last ? report(await run(last)) : warn(t("Refusal.no-card"));
  };

async function rollFor(actors: Actors): Promise<void> {
  const options = checkChoices(actors).flatMap((group) =>
    group.options.map(({ id, name }) => ({ value: id, label: name })),
  );
  const answers = await ask({
    title: actors.map(({ name }) => name).join(", "),
    ok: t("Macro.roll"),
    questions: [{ kind: "list", name: "check", label: t("Party.check"), options }],
  });
  const key = (answers && pickedText(answers, "check")) ?? "";
  if (isCheckKey(key)) for (const actor of actors) await checkFromSheet(actor, key, false);
}

async function recoverAll(actors: Actors): Promise<void> {
  if (game.user.isGM && actors.length > 1) report(await recoverParty(actors));
  else for (const actor of actors) report(await recover(actor));
}

const MACROS: Record<string, () => Promise<unknown>> = {
  recover: withActors(recoverAll),
  rest: withActors(restFromSheet),
  "turn-undead": withActors(([actor]) => useFromSheet(actor, "turn-undead")),
  roll: withActors(rollFor),
  apply: withLastCard(apply, (card) =>
    card.rows.some((row) => rowStatus(bookOf(card.actor), card, row).state === "pending"),
  ),
  undo: withLastCard(undo, (card, { isAuthor }) => isAuthor && cardStatus(bookOf(card.actor), card) !== "undone"),
  spells: async () => (await import("../sheets/browser/window.ts")).openSpellBrowser(selected()[0]),
  party: async () => (await import("../sheets/party/window.ts")).openParty(),
};

export async function runMacro(name: string): Promise<void> {
  const macro = Object.hasOwn(MACROS, name) ? MACROS[name] : undefined;
  if (!macro) throw new Error(`"${name}" is not one of: ${Object.keys(MACROS).join(", ")}`);
  await macro();
}
