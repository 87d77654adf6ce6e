/** Builds an element. `on…` attributes are listeners, `html` is markup, and children that are not nodes stay text. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined || value === null) continue;
    if (name === "html") element.innerHTML = value;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

/** Calls `move(dx, dy)` while the pointer that was just pressed is dragged, and `drop(dx, dy)` on release. */
export function followPointer(start, move, drop) {
  const done = new AbortController();
  const offset = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  addEventListener("pointermove", (event) => move(...offset(event)), done);
  addEventListener(
    "pointerup",
    (event) => {
      done.abort();
      drop?.(...offset(event));
    },
    done,
  );
}

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));
