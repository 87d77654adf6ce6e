import { cardOf } from "../data/cards.ts";
import { findItem } from "../platform/library.ts";
import { actorAt } from "../platform/roster.ts";
import type { Card } from "../rules/action/card.ts";
import { notePress, regainFocus } from "./focus.ts";
import { trackCard } from "./redraw.ts";
import { cardView } from "./view.ts";

const TEMPLATES = "systems/token-pool/templates/chat";

let partials: Promise<unknown> | undefined;

/** A card stores no description: it is read from the entry when someone unfolds it. */
async function descriptionOf({ actor, item: name = "", slug }: Card): Promise<string> {
  const [id = name] = name.split("-");
  const system: unknown = (actorAt(actor)?.items.get(id) ?? (await findItem(name)))?.system;
  const features: unknown = foundry.utils.getProperty(system ?? {}, "features");
  const feature: unknown = Array.isArray(features)
    ? features.find((one: { slug: string }) => one.slug === slug)
    : undefined;
  const html = foundry.utils.getProperty(feature ?? system ?? {}, "description");
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(typeof html === "string" ? html : "", {
    secrets: false,
  });
}

function listenToCard(root: HTMLElement, message: ChatMessage.Implementation, card: Card): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-card]")) {
    button.addEventListener("click", ({ detail }) => {
      if (detail === 0) notePress(message.id ?? "", button);
      // The second click of a double click may land on the Undo that has taken Apply's place.
      if (detail <= 1) void import("./buttons.ts").then(({ press }) => press(button, message, card));
    });
  }
}

export async function drawCard(view: ReturnType<typeof cardView>): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await (partials ??= loadTemplates(["card", "strike", "row", "d20"].map((name) => `${TEMPLATES}/${name}.hbs`)));
  return renderTemplate(`${TEMPLATES}/card.hbs`, view);
}

/** Draws one of this system's cards into its message, for this user. A private roll keeps Foundry's own placeholder. */
export async function renderCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!card || !content || !message.isContentVisible) return;

  const view = cardView(card);
  if (message.id) trackCard(message.id, card, JSON.stringify(view), () => JSON.stringify(cardView(card)));
  content.innerHTML = await drawCard(view);
  listenToCard(content, message, card);
  regainFocus(message.id ?? "", content);

  const about = content.querySelector(".tp-card-about");
  const fill = async (text: Element | null) => text && (text.innerHTML = await descriptionOf(card));
  about?.addEventListener("toggle", () => void fill(about.querySelector("div")), { once: true });
}
