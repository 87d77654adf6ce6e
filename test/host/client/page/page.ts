import { instances } from "../apps/application.ts";
import { ProseMirrorElement } from "../apps/prose-mirror.ts";
import { setDragData } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { session } from "../session.ts";
import { startBoard } from "./board.ts";
import { chatLog } from "./chat-log.ts";
import { combatTracker } from "./combat-tracker.ts";
import { compendiumDirectory, directory } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { openSheet } from "./panel.ts";
import { settingsList } from "./settings-list.ts";
import { startTooltips } from "./tooltip.ts";

const $ = (selector) => document.querySelector(selector);

function drawClock() {
  const seconds = game.time.worldTime;
  const days = Math.floor(seconds / 86400);
  $("#clock").textContent = `Day ${days + 1}, ${new Date((seconds - days * 86400) * 1000).toISOString().slice(11, 19)}`;
}

function startChoices() {
  const form = $("#choices");
  for (const [name, value] of Object.entries({ user: session.user, v: session.generation, theme: session.theme })) {
    form.elements[name].value = value;
  }
  form.addEventListener("change", ({ target }) => {
    const query = new URLSearchParams(location.search);
    query.set(target.name, target.value);
    location.search = query.toString();
  });
}

function startTabs() {
  const tabs = [...document.querySelectorAll("#sidebar-tabs button")];
  $("#sidebar-tabs").addEventListener("click", ({ target }) => {
    for (const tab of tabs.includes(target) ? tabs : []) {
      tab.ariaPressed = tab === target;
      $(`#${tab.dataset.tab}`).hidden = tab !== target;
    }
  });
}

function startLinksAndKeys() {
  addEventListener("click", ({ target }) => {
    target.closest(".dice-roll")?.classList.toggle("expanded");
    const link = target.closest("a[data-link]");
    if (link) void openSheet(link.dataset.uuid);
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
  addEventListener("keydown", ({ key }) => {
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    if (key === "Escape") void windows.toSorted((a, b) => b.element.style.zIndex - a.element.style.zIndex)[0]?.close();
  });
}

export async function drawPage() {
  customElements.define("prose-mirror", ProseMirrorElement);
  const panels = {
    actors: directory("actors", "Actor"),
    items: directory("items", "Item"),
    compendium: compendiumDirectory(),
    settings: settingsList(),
    combat: combatTracker(),
    chat: chatLog(),
    hotbar: hotbar(),
  };
  Object.assign(ui, panels);
  $("#system-title").textContent = game.system.title;
  document.title = `${game.system.title}: preview`;
  drawClock();
  Hooks.on("updateWorldTime", drawClock);
  for (const start of [startChoices, startTabs, startTooltips, startLinksAndKeys]) start();
  await Promise.all(Object.values(panels).map((app) => app.render()));
  startBoard();
}
