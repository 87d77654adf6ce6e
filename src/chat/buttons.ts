import { apply } from "../actions/apply.ts";
import { addRows, flipRow } from "../actions/correct.ts";
import { cleave, throwBack } from "../actions/follow-up.ts";
import { reroll } from "../actions/reroll.ts";
import { rest } from "../actions/rest.ts";
import { failure, type Result } from "../actions/result.ts";
import { undo } from "../actions/undo.ts";
import { actorAt } from "../platform/roster.ts";
import { userTargets } from "../platform/scene.ts";
import { t, warn } from "../platform/text.ts";
import type { Card } from "../rules/action/card.ts";
import { refuse } from "../rules/refusal.ts";
import { sequelFromButton } from "../sheets/dialogs/sequel.ts";

interface Click {
  message: ChatMessage.Implementation;
  card: Card;
  /** The uuid of the row that the button is in. */
  target: string | undefined;
  /** Which of the card's rolls, or of its sequels. */
  line: number;
}

async function grantRest({ card }: Click): Promise<Result> {
  const party = [card.actor, ...(card.party ?? [])].flatMap((uuid) => actorAt(uuid) ?? []);
  const result = await rest(party, { request: card.id });
  if (result.ok || result.code !== "rest-too-soon") return result;
  const content = `<p>${foundry.utils.escapeHTML(`${result.reason} ${t("Card.waitThenRest", result.data)}`)}</p>`;
  const agreed = await foundry.applications.api.DialogV2.confirm({ window: { title: t("Card.rest") }, content });
  return agreed ? rest(party, { request: card.id, wait: true }) : { ok: true };
}

const BUTTONS: Record<string, (click: Click) => Promise<Result>> = {
  apply: ({ message, target }) => apply(message, { target }),
  undo: ({ message, target }) => undo(message, { target }),
  skip: ({ message, target = "" }) => flipRow(message, target, "skip"),
  halve: ({ message, target = "" }) => flipRow(message, target, "halve"),
  add: ({ message }) => addRows(message, userTargets()),
  reroll: ({ message, line }) => reroll(message, { line }),
  rest: grantRest,
  cleave: ({ message }) => cleave(message, { targets: userTargets() }),
  throwBack: ({ message }) => throwBack(message),
  async again({ card, line }) {
    const actor = actorAt(card.actor);
    return actor ? sequelFromButton(actor, card.id, line) : failure(refuse("actor-gone"));
  },
};

export async function press(button: HTMLElement, message: ChatMessage.Implementation, card: Card): Promise<void> {
  const { card: name = "", line } = button.dataset;
  const target = button.closest<HTMLElement>("[data-row]")?.dataset.row;
  const result = await BUTTONS[name]?.({ message, card, target, line: Number(line ?? 0) });
  if (result && !result.ok) warn(result.reason);
}
