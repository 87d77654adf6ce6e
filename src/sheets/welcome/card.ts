import { SYSTEM, worldSettings } from "../../platform/settings.ts";
import { showSheet } from "../../platform/show-sheet.ts";
import { iconPath, t } from "../../platform/text.ts";
import { RULE_SETS } from "../../rules/vocabulary/terms.ts";

const TEMPLATE = "systems/token-pool/templates/windows/welcome.hbs";
const GUIDE = "Compendium.token-pool.guide.JournalEntry.83ca68be6227af2f";

/** The rule set buttons of every copy of the card: Foundry draws one for the log, and more for pop-outs. */
const choices: HTMLElement[] = [];

function showChoice(): void {
  for (const button of choices) button.ariaPressed = String(button.dataset["rules"] === worldSettings().rules);
}

Hooks.on("token-pool.changed", showChoice);

async function openGuide(): Promise<void> {
  const guide = await fromUuid(GUIDE);
  if (guide instanceof JournalEntry) await showSheet(guide);
}

export async function drawGreeting(content: HTMLElement): Promise<void> {
  const sets = RULE_SETS.map((id) => ({ id, name: t(`Rules.${id}`), text: t(`Welcome.${id}`) }));
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(TEMPLATE, {
    sets,
    img: iconPath("ui/chips"),
  });
  content.querySelector("[data-guide]")?.addEventListener("click", () => void openGuide());
  for (const button of content.querySelectorAll<HTMLElement>("[data-rules]")) {
    button.addEventListener("click", () => void game.settings.set(SYSTEM, "rules", button.dataset["rules"] ?? ""));
    choices.push(button);
  }
  showChoice();
}
