import { button, h } from "../dom.ts";

/** A plain editor with the attributes and events of Foundry's. It edits the markup as text. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #view;

  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return this.querySelector("textarea")?.value ?? this.getAttribute("value") ?? "";
  }

  connectedCallback() {
    if (this.#view) return;
    this.#view = h("div", { class: "editor-content" }, [...this.childNodes]);
    this.classList.add("editor", "prosemirror");
    if (this.hasAttribute("toggled")) this.#show();
    else this.#edit();
  }

  #show() {
    this.replaceChildren(
      this.#view,
      button("Edit", () => this.#edit(), { class: "toggle" }),
    );
  }

  #edit() {
    const onchange = (event) => event.stopPropagation();
    const field = h("textarea", { "aria-label": "Text, as HTML", onchange }, this.value);
    this.replaceChildren(
      field,
      button("Bold", () => field.setRangeText("<b></b>"), { "data-action": "bold" }),
      button("Save", () => this.#save(), { class: "save", "data-action": "save" }),
    );
  }

  #save() {
    this.setAttribute("value", this.value);
    if (this.hasAttribute("toggled")) this.#show();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
