import { ApplicationV2 } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { getDragEventData } from "../apps/text-editor.ts";
import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { labelOf } from "../i18n.ts";
import { byName, dropTarget, entryRow, panel } from "./panel.ts";

const header = (...actions) =>
  h("div", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" }, actions));
const footer = () => h("div", { class: "directory-footer action-buttons flexcol" });

async function createEntry(type) {
  const subtypes = game.documentTypes[type].filter((subtype) => subtype !== "base");
  const options = subtypes.map((value) => h("option", { value }, labelOf(`TYPES.${type}.${value}`)));
  const content = h(
    "div",
    {},
    h("label", { class: "form-group" }, "Name", h("input", { type: "text", name: "name", autofocus: true })),
    h("label", { class: "form-group" }, "Type", h("select", { name: "type" }, options)),
  );
  const data = await DialogV2.input({ window: { title: `Create ${type}` }, content });
  if (data) await CONFIG[type].documentClass.create({ ...data, name: data.name.trim() || type }, { renderSheet: true });
}

export async function importDropped(type, { uuid }) {
  const dropped = await CONFIG[type].documentClass.fromDropData({ uuid });
  if (!dropped.pack || dropped.parent) return dropped;
  return game.collections.get(type).importFromCompendium(dropped.compendium, dropped.id);
}

export function directory(id, type) {
  const onDrop = (event) => {
    const data = getDragEventData(event);
    return data.type === type && importDropped(type, data);
  };
  const app = panel(id, `${type}Directory`, () => {
    const entries = game.collections.get(type).filter((entry) => entry.visible);
    return [
      header(game.user.isGM && button(`Create ${type}`, () => createEntry(type), { class: "create-entry" })),
      h(
        "ul",
        { class: "directory-list", ...dropTarget(onDrop) },
        entries.toSorted(byName).map((entry) => entryRow(type, entry)),
      ),
      footer(),
    ];
  });
  for (const action of ["create", "delete"]) Hooks.on(action + type, (entry) => entry.parent || app.render());
  Hooks.on(`update${type}`, (entry, changed) => {
    if (!entry.parent && ["name", "img", "ownership"].some((key) => key in changed)) void app.render();
  });
  return app;
}

class Compendium extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    window: { resizable: true },
    position: { width: 320, height: 640, left: 280, top: 60 },
  };

  async _renderHTML() {
    const { index, documentName } = this.options.collection;
    const rows = index.contents.toSorted(byName).map((entry) => entryRow(documentName, entry));
    const oninput = ({ target }) => {
      for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(target.value.toLowerCase());
    };
    return [
      h("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput }),
      h("ul", { class: "directory-list" }, rows),
    ];
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

export function compendiumDirectory() {
  const open = (collection) =>
    new Compendium({
      id: `compendium-${collection.metadata.name}`,
      collection,
      window: { title: collection.title },
    }).render(true);
  const row = (pack) =>
    h(
      "li",
      { class: "directory-item", "data-pack": pack.collection },
      button([h("span", {}, labelOf(pack.title)), h("small", {}, pack.index.size)], () => open(pack), {
        class: "entry-name",
      }),
    );
  const app = panel("compendium", "CompendiumDirectory", () => [
    header(),
    h("ul", { class: "directory-list" }, game.packs.filter((pack) => pack.visible).map(row)),
    footer(),
  ]);
  return Object.assign(app, { open });
}
