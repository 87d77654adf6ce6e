/** A card is drawn anew when it changes, which would drop a keyboard user's focus back to the page. */

/** How long after a press its card's redrawings are put down to it. */
const PATIENCE_MS = 2000;

let pressed: { messageId: string; selectors: string[]; until: number } | undefined;

export function notePress(messageId: string, button: HTMLElement): void {
  const row = button.closest<HTMLElement>("[data-row]")?.dataset.row;
  const within = row ? `[data-row="${CSS.escape(row)}"] ` : "";
  const selectors = [`${within}[data-card="${button.dataset.card}"]`, ".tp-card-rows", ".tp-card"];
  pressed = { messageId, selectors, until: Date.now() + PATIENCE_MS };
}

/** Once this drawing is on the page, focuses the button that was pressed or, if that has gone, what held it. */
export function regainFocus(messageId: string, content: HTMLElement): void {
  if (pressed?.messageId !== messageId || Date.now() > pressed.until) return;
  const [next] = pressed.selectors.flatMap((selector) => content.querySelector<HTMLElement>(selector) ?? []);
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) next?.focus();
  });
}
