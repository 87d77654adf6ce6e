import { drawCard } from "../chat/render.ts";
import { cardView } from "../chat/view.ts";
import { isCreature } from "../data/documents.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import { Hands } from "../sheets/actor/hands.ts";
import { PAGES, partsFor } from "../sheets/actor/pages.ts";

/** A card with one of each part, so that every template is used. */
function sampleCard({ uuid }: Actor.Implementation): Card {
  const head = { holder: uuid, order: 0, at: { time: 0 }, name: "", img: "", slug: "" };
  const strikes = [{ attack: { die: 1, total: 1, parts: [] }, outcomes: [], traits: [] }];
  return cardFor(head, {
    kind: "action",
    id: "",
    entry: false,
    rows: [{ uuid, name: "", img: "", side: "self", harm: true, strikes }],
  });
}

/**
 * Most of a first click goes on fetching code and compiling templates. This does both ahead of it, by drawing a sheet
 * and a card that are never shown.
 */
export async function rehearse(): Promise<void> {
  const actor = game.user.character ?? game.actors.find((other) => other.isOwner && other.type === "character");
  if (!actor?.isOwner || !isCreature(actor)) return;
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const { banner, body } = partsFor(PAGES.turn);
  await Promise.all([import("./calls.ts"), import("../chat/buttons.ts"), loadTemplates(body.templates ?? [])]);
  const context = { ...(await new Hands(actor, () => Promise.resolve()).contextFor(PAGES.turn)) };
  for (const { template } of [banner, body]) await renderTemplate(template, context);
  await drawCard(cardView(sampleCard(actor)));
}
