import { findUsable, repertoire } from "../actions/repertoire.ts";
import { namedTargets } from "../actions/targets.ts";
import { bookFor, headFor, ledgerUpdate } from "../actions/write.ts";
import { drawCard } from "../chat/render.ts";
import { cardView } from "../chat/view.ts";
import { creatureOf, isCreature } from "../data/documents.ts";
import { type Card, cardFor } from "../rules/action/card.ts";
import { loadedDice } from "../rules/action/ceiling.ts";
import { performAction } from "../rules/action/perform.ts";
import { planAction } from "../rules/action/plan.ts";
import { questionsFor } from "../rules/action/questions.ts";
import { isRefusal } from "../rules/refusal.ts";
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

/** Rolls one of the actor's spells or powers at itself with made-up dice, and writes nothing. */
async function mime(actor: Actor.Implementation, slug: string | undefined): Promise<Card | undefined> {
  const [creature, usable] = [creatureOf(actor), slug && (await findUsable(actor, slug))];
  const plan = usable && planAction(creature, usable, { override: true });
  const targets = namedTargets(actor, [actor]);
  if (!plan || isRefusal(plan) || isRefusal(targets)) return undefined;
  questionsFor(creature, plan.usable);
  const turn = { creature, book: bookFor(actor), id: "", head: headFor(actor, plan.usable), targets, roll: loadedDice };
  const { patch, card } = await performAction(turn, plan);
  ledgerUpdate(actor, patch);
  return card;
}

/** The first text in each font and size is slow to shape. */
function layOut(html: string): void {
  const stage = Object.assign(document.createElement("div"), { innerHTML: html });
  Object.assign(stage.style, { position: "fixed", visibility: "hidden" });
  document.body.append(stage);
  stage.getBoundingClientRect();
  stage.remove();
}

/** Engines optimise only what has run a few times. */
const TAKES = 4;

/**
 * Most of a first click goes on fetching code and compiling it and the templates. This does both ahead of it, by
 * drawing a sheet and cards that are never shown. Each take leaves the page free in between.
 */
export async function rehearse(): Promise<void> {
  const actor = game.user.character ?? game.actors.find((other) => other.isOwner && other.type === "character");
  if (!actor?.isOwner || !isCreature(actor)) return;
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const { banner, body } = partsFor(PAGES.turn);
  await Promise.all([import("./calls.ts"), import("../chat/buttons.ts"), loadTemplates(body.templates ?? [])]);
  await drawCard(cardView(sampleCard(actor)));
  const usables = await repertoire(actor);
  for (let take = 0; take < TAKES; take++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const context = { ...(await new Hands(actor, () => Promise.resolve()).contextFor(PAGES.turn)) };
    for (const { template } of [banner, body]) await renderTemplate(template, context);
    const card = await mime(actor, usables[take]?.id);
    if (card) layOut(await drawCard(cardView({ ...card, entry: false })));
  }
}
