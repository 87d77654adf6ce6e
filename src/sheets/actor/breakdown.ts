import { label, signed, t } from "../../platform/text.ts";
import type { Part } from "../../rules/creature/creature.ts";
import { isElement } from "./patch.ts";
import { asideOf, type Explanation } from "./totals.ts";

const GAP = 6;
let lastId = 0;

/** Shows the parts of whichever `data-total` is under the pointer or has the focus. They are worked out only then. */
export class Breakdown {
  readonly #box: HTMLElement;
  #anchor: HTMLElement | undefined;

  constructor(
    sheet: HTMLElement,
    private readonly explain: (key: string) => Explanation[],
  ) {
    lastId += 1;
    const attributes = { id: `tp-breakdown-${lastId}`, className: "tp-breakdown", popover: "manual", role: "tooltip" };
    this.#box = sheet.appendChild(Object.assign(sheet.ownerDocument.createElement("div"), attributes));
    const follow = (selector: string) => (event: Event) => {
      const anchor = isElement(event.target) ? event.target.closest<HTMLElement>(selector) : null;
      if ((anchor ?? undefined) !== this.#anchor) this.#show(anchor ?? undefined);
    };
    sheet.addEventListener("pointerover", follow("[data-total]"));
    sheet.addEventListener("focusin", follow("[data-total]:focus-visible"));
    for (const type of ["pointerleave", "pointerdown", "focusout"]) sheet.addEventListener(type, () => this.#show());
    sheet.addEventListener("scroll", () => this.refresh(), { capture: true, passive: true });
    sheet.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#anchor) return;
      // The first Escape closes this, and only the next the sheet.
      event.stopPropagation();
      this.#show();
    });
  }

  refresh(): void {
    if (this.#anchor) this.#show(this.#anchor.isConnected ? this.#anchor : undefined);
  }

  #show(anchor?: HTMLElement): void {
    this.#anchor?.removeAttribute("aria-describedby");
    const totals = anchor ? this.explain(anchor.dataset["total"] ?? "") : [];
    this.#anchor = totals.length > 0 ? anchor : undefined;
    if (this.#box.isConnected) this.#box.togglePopover(!!this.#anchor);
    if (!this.#anchor) return;
    this.#anchor.setAttribute("aria-describedby", this.#box.id);
    this.#box.replaceChildren(
      ...totals.flatMap(({ name, total, parts }) => [
        this.#line("total", name, total),
        ...parts.map((part) => this.#partLine(part)),
      ]),
    );
    this.#place(this.#anchor.getBoundingClientRect());
  }

  #partLine(part: Part): HTMLElement {
    const aside = [asideOf(part), part.state === "beaten" && t("Sheet.beaten")].filter(Boolean).join(", ");
    return this.#line(part.state, label(part.label), signed(part.value), aside);
  }

  #line(className: string, name: string, value: string, aside = ""): HTMLElement {
    const make = (tag: string, ...children: (Node | string)[]) => {
      const element = this.#box.ownerDocument.createElement(tag);
      element.append(...children);
      return element;
    };
    const line = make("div", make("span", name, " ", make("small", aside)), " ", make("b", value));
    return Object.assign(line, { className });
  }

  /** Below its total, or above it where there is no room. */
  #place({ left, width, top, bottom }: DOMRect): void {
    const { offsetWidth, offsetHeight, ownerDocument, style } = this.#box;
    const { innerWidth = 0, innerHeight = 0 } = ownerDocument.defaultView ?? {};
    const x = Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - GAP);
    const y = bottom + GAP + offsetHeight < innerHeight ? bottom + GAP : top - GAP - offsetHeight;
    Object.assign(style, { left: `${Math.max(GAP, x)}px`, top: `${Math.max(GAP, y)}px` });
  }
}
