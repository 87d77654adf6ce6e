import { button, h } from "../dom.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { enrichHTML } from "./text-editor.ts";

export class JournalViewer extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 860, height: 680 },
  };
  #pageId;

  get title() {
    return this.document.name;
  }

  async _renderHTML(context, { pageId = this.#pageId }) {
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    const shown = this.document.pages.get(pageId) ?? pages[0];
    this.#pageId = shown?.id;
    const link = (page) =>
      button(page.name, () => this.render({ pageId: page.id }), { "aria-current": page === shown && "page" });
    return [
      h("nav", { "aria-label": "Pages" }, pages.map(link)),
      h(
        "article",
        { class: "journal-page-content", tabindex: 0 },
        shown?.title.show && h("h2", {}, shown.name),
        h("div", { html: await enrichHTML(shown?.text.content) }),
      ),
    ];
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }

  _toggleDisabled() {}
}

export class MacroEditor extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["macro-config"], position: { width: 640 }, form: { submitOnChange: true } };

  async _renderHTML() {
    return [
      h("textarea", { name: "command", rows: 12, "aria-label": "Command" }, this.document.command),
      button("Run", () => this.document.execute()),
    ];
  }

  _replaceHTML(children, content) {
    if (!content.childElementCount) content.append(...children);
  }

  _toggleDisabled(disabled) {
    this.form.elements.command.disabled = disabled;
  }
}
