/**
 * Holds back a redraw while the user is typing or clicking. Each edit redraws the sheet a moment after it is made,
 * which would otherwise wipe the next field as it is typed in, or swallow the click that left the last one.
 */
export class Steady {
  #typing = false;
  #pressing = false;
  #owed = false;

  constructor(private readonly redraw: () => void) {}

  watch(element: HTMLElement): void {
    this.#typing = this.#pressing = this.#owed = false;
    const on = (types: string[], listener: () => void) => {
      for (const type of types) element.addEventListener(type, listener, { capture: true });
    };
    on(["input"], () => (this.#typing = true));
    on(["pointerdown"], () => (this.#pressing = true));
    on(["change", "focusout"], () => this.#settle(() => (this.#typing = false)));
    // A pick list takes the pointer's release for itself, so its change ends the press too.
    on(["pointerup", "pointercancel", "pointerleave", "keydown"], () => this.#settle(() => (this.#pressing = false)));
    element.addEventListener("change", ({ target }) => {
      if (target && "options" in target) this.#settle(() => (this.#pressing = false));
    });
  }

  /** Whether to leave the page as it is. If so, it is redrawn when the user pauses. */
  postpones(): boolean {
    this.#owed = this.#typing || this.#pressing;
    return this.#owed;
  }

  #settle(release: () => void): void {
    release();
    // After the click or the move of focus that this event is part of.
    if (this.#owed) setTimeout(() => this.#owed && !this.postpones() && this.redraw());
  }
}

/** Foundry gives the focus back after a redraw, but not the selection, which typing was about to replace. */
export function keepingSelection(content: HTMLElement, redraw: () => void): void {
  const focused = () => content.querySelector<HTMLInputElement>(":is(input[type=text], textarea):focus");
  const before = focused();
  const [start, end] = [before?.selectionStart ?? 0, before?.selectionEnd ?? 0];
  redraw();
  const after = focused();
  if (after?.value === before?.value) after?.setSelectionRange(start, end);
  else after?.select();
}
