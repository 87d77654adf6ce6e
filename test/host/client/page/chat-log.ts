import { batched, track } from "../activity.ts";
import { MODE_KEY, MODES } from "../documents/chat-message.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { escapeHTML, Semaphore } from "../utils.ts";

const SHOWN = 100;
const MODE_LABELS = ["Public", "To the GM", "Blind", "To myself"];

function say(event) {
  event.preventDefault();
  const text = event.target.elements.text.value.trim();
  event.target.elements.text.value = "";
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  const data = { speaker: ChatMessage.getSpeaker() };
  if (formula && Roll.validate(formula)) return new Roll(formula).toMessage(data);
  return text && ChatMessage.create({ ...data, content: escapeHTML(text) });
}

function chatForm() {
  const current = game.settings.get("core", MODE_KEY);
  const options = MODE_LABELS.map((label, i) =>
    h("option", { value: MODES[i], selected: MODES[i] === current }, label),
  );
  const onchange = ({ target }) => game.settings.set("core", MODE_KEY, target.value);
  return h(
    "form",
    { class: "chat-form", onsubmit: say },
    h("input", {
      type: "text",
      name: "text",
      "aria-label": "Chat message",
      placeholder: "Say, or /r 1d20",
      autocomplete: "off",
    }),
    h("select", { "aria-label": "Who sees rolls", onchange }, options),
  );
}

export function chatLog() {
  const element = document.querySelector("#chat");
  const list = h("ol", { class: "chat-log themed theme-light" });
  const scroller = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Messages" }, list);
  element.append(scroller, chatForm());

  const queue = new Semaphore(1);
  const inTurn = (task) => track(queue.add(task));
  const cardOf = (id) => list.querySelector(`:scope > [data-message-id="${id}"]`);
  const scrollBottom = batched(() => scroller.scrollTo(0, scroller.scrollHeight));

  const app = {
    element,
    rendered: true,
    scrollBottom,
    postOne: (message) =>
      inTurn(async () => {
        if (!message.visible) return;
        list.append(await message.renderHTML());
        if (list.childElementCount > SHOWN) list.firstElementChild.remove();
        void scrollBottom();
      }),
    updateMessage: (message) =>
      inTurn(async () => {
        const card = cardOf(message.id);
        if (message.visible) card?.replaceWith(await message.renderHTML());
        else card?.remove();
      }),
    deleteMessage: (id) => inTurn(() => cardOf(id)?.remove()),
    async render() {
      if (!list.childElementCount) await Promise.allSettled(game.messages.contents.slice(-SHOWN).map(draw));
      Hooks.callAll("renderChatLog", app, element, {}, {});
      return app;
    },
  };
  const draw = (message) => app.postOne(message).catch(reportError);
  return app;
}
