import { batched } from "../activity.ts";
import { button, h, setDragData } from "../dom.ts";
import { Hooks } from "../hooks.ts";

/** A part of the page that is drawn whole by `draw`, and then offered to the system through its render hook. */
export function panel(id, name, draw) {
  const element = document.getElementById(id);
  const app = {
    id,
    element,
    rendered: true,
    render: batched(() => {
      const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
      element.replaceChildren(...draw().filter(Boolean));
      if (focused) element.querySelector(`[data-key="${focused}"]`)?.focus();
      Hooks.callAll(`render${name}`, app, element, {}, {});
      return app;
    }),
  };
  return app;
}

export const onChanges = (types, listener) => {
  for (const type of types) for (const action of ["create", "update", "delete"]) Hooks.on(action + type, listener);
};

export async function openSheet(uuid) {
  const found = await fromUuid(uuid);
  const isPage = found?.documentName === "JournalEntryPage";
  await (isPage ? found.parent : found)?.sheet?.render({ force: true, ...(isPage && { pageId: found.id }) });
}

/** A document or index entry in a list: click to open, or drag. */
export function entryRow(type, { _id, uuid, name, img }) {
  const ondragstart = (event) => setDragData(event, { type, uuid });
  const picture = img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" });
  return h(
    "li",
    { class: "directory-item", "data-entry-id": _id, draggable: "true", ondragstart },
    button([picture, h("span", {}, name)], () => openSheet(uuid), { class: "entry-name" }),
  );
}

export const byName = (a, b) => a.name.localeCompare(b.name);

export const dropTarget = (ondrop) => ({ ondragover: (event) => event.preventDefault(), ondrop });
