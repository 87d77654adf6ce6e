import DOMPurify from "dompurify";
import { h } from "../dom.ts";
import { labelOf } from "../i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    if (!Array.isArray(buttons) || !buttons.length) throw new Error("A dialog needs an array of buttons");
    const main = buttons.find((entry) => entry.default) ?? buttons[0];
    const footer = buttons.map((entry) => {
      const { action, label, disabled, type = "submit" } = entry;
      return h(
        "button",
        { type, disabled, class: entry.class, "data-action": action, autofocus: entry === main },
        labelOf(label),
      );
    });
    const html = typeof content === "string" ? DOMPurify.sanitize(content, { SANITIZE_DOM: false }) : content.innerHTML;
    return h(
      "form",
      { class: "dialog-form standard-form", onsubmit: (event) => event.preventDefault() },
      h("div", { class: "dialog-content standard-form", html }),
      h("footer", { class: "form-footer" }, footer),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
    if (!this.element.open) this.element[this.options.modal ? "showModal" : "show"]();
  }

  async _onClickAction(event, target) {
    const entry = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!entry) return super._onClickAction(event, target);
    event.preventDefault();
    const result = (await entry.callback?.(event, target, this)) ?? entry.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  /** A dismissed dialog gives null, and a button whose callback returns nothing gives its action. */
  static async wait({ rejectClose = false, close, render, submit, ...options } = {}) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const dialog = new this({
      ...options,
      async submit(result) {
        await submit?.(result, dialog);
        resolve(result);
      },
    });
    dialog.addEventListener("close", (event) => {
      const result = close?.(event, dialog) ?? null;
      if (rejectClose) reject(new Error("The dialog was dismissed"));
      else resolve(result);
    });
    if (render) dialog.addEventListener("render", (event) => render(event, dialog));
    await dialog.render({ force: true });
    return promise;
  }

  static async confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static async prompt({ ok, buttons = [], ...options } = {}) {
    const confirm = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static async input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (event, target) => new FormDataExtended(target.form).object, ...ok },
    });
  }
}
