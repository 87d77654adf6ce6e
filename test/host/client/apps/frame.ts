import { button, followPointer, h } from "../dom.ts";
import { labelOf } from "../i18n.ts";

let topmost = 100;

export function raise(element) {
  if (Number(element.style.zIndex) === topmost) return;
  topmost += 1;
  element.style.zIndex = topmost;
}

function dragToChange(app, [across, down]) {
  return (event) => {
    if (event.target.closest("button")) return;
    event.preventDefault();
    const start = { ...app.position, width: app.element.offsetWidth, height: app.element.offsetHeight };
    followPointer(event, (dx, dy) => app.setPosition({ [across]: start[across] + dx, [down]: start[down] + dy }));
  };
}

const control = (glyph, action, label) =>
  h("button", { type: "button", class: "header-control", "data-action": action, "aria-label": label }, glyph);

/** Fills an application's element with a window's header and content, and returns those parts. */
export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const parts = {
    title: h("h1", { class: "window-title" }),
    controls: control("⋮", "toggleControls", "More"),
    close: control("×", "close", "Close window"),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  };
  const onpointerdown = dragToChange(app, ["left", "top"]);
  parts.header = h("div", { class: "window-header", onpointerdown }, parts.title, parts.controls, parts.close);
  element.append(parts.header, parts.controlsDropdown, parts.content);
  if (resizable)
    element.append(h("div", { class: "window-resize-handle", onpointerdown: dragToChange(app, ["width", "height"]) }));
  element.addEventListener("pointerdown", () => raise(element), { capture: true });
  return parts;
}

export function drawControls(app, controls) {
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const entries = shown.map(({ action, label, onClick }) => {
    const attributes = { class: "control", "data-action": onClick ? null : action };
    return h("li", { class: "header-control" }, button(labelOf(label), onClick, attributes));
  });
  app.window.controlsDropdown.replaceChildren(...entries);
  app.window.controls.hidden = !entries.length;
}

/** Sizes and places a window, centred unless told otherwise and always on screen. */
export function place(element, position) {
  const pixels = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (wanted, room) => Math.max(0, Math.min(wanted ?? room / 2, room));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...position, left, top };
}
