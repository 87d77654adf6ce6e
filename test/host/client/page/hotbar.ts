import { getDragEventData } from "../apps/text-editor.ts";
import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { importDropped } from "./directories.ts";
import { dropTarget, onChanges, panel } from "./panel.ts";

/** Unless a hook answers false at once, anything but a macro gets a macro that opens its sheet. */
async function drop(event, slot) {
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", ui.hotbar, data, slot) || !data.uuid) return;
  const command = `(await fromUuid(${JSON.stringify(data.uuid)})).sheet.render({ force: true });`;
  const macro =
    data.type === "Macro"
      ? await importDropped("Macro", data)
      : await Macro.create({ name: `Display ${(await fromUuid(data.uuid)).name}`, type: "script", command });
  await game.user.assignHotbarMacro(macro, slot);
}

function slotButton(slot) {
  const macro = game.macros.get(game.user.hotbar[slot]);
  const oncontextmenu = (event) => {
    event.preventDefault();
    return macro && game.user.assignHotbarMacro(null, slot);
  };
  return button([macro && h("img", { src: macro.img, alt: "" }), h("small", {}, slot % 10)], () => macro?.execute(), {
    class: "slot",
    "data-slot": slot,
    "aria-label": macro?.name ?? `Empty slot ${slot % 10}`,
    "data-tooltip-text": macro?.name,
    oncontextmenu,
    ...dropTarget((event) => drop(event, slot)),
  });
}

export function hotbar() {
  const app = panel("hotbar", "Hotbar", () => Array.from({ length: 10 }, (_, i) => slotButton(i + 1)));
  onChanges(["User", "Macro"], app.render);
  return app;
}
