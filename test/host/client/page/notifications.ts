import { h } from "../dom.ts";

const LIFETIME = 5000;

/** The message is HTML, as in Foundry, so the caller must escape what users typed. */
function notify(text, type = "info", { localize = false, format, permanent = false } = {}) {
  let message = String(text);
  if (format) message = game.i18n.format(message, format);
  else if (localize) message = game.i18n.localize(message);
  const element = h("p", { class: `notification ${type}`, html: message, onclick: () => element.remove() });
  const list = document.querySelector("#notifications");
  list.append(element);
  if (list.childElementCount > 5) list.firstElementChild.remove();
  if (!permanent) setTimeout(() => element.remove(), LIFETIME);
  notifications.log.push({ type, message: element.textContent });
  return { type, message, remove: () => element.remove() };
}

export const notifications = {
  /** Everything shown so far, for tests. Foundry has no such list. */
  log: [],
  notify,
  info: (text, options) => notify(text, "info", options),
  success: (text, options) => notify(text, "success", options),
  warn: (text, options) => notify(text, "warning", options),
  error: (text, options) => notify(text, "error", options),
};
