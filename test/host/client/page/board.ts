import { getDragEventData } from "../apps/text-editor.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { session } from "../session.ts";
import { importDropped } from "./directories.ts";
import { SPACE, Token } from "./figure.ts";
import { hud } from "./hud.ts";
import { dropTarget, onChanges } from "./panel.ts";

const figures = new Map();
let surface;

const layer = {
  get: (id) => figures.get(id),
  get placeables() {
    return [...figures.values()];
  },
  get controlled() {
    return layer.placeables.filter((figure) => figure.controlled);
  },
  releaseAll() {
    for (const figure of layer.controlled) figure.release();
  },
  setTargets(ids) {
    for (const figure of layer.placeables) figure.setTarget([...ids].includes(figure.id), { releaseOthers: false });
  },
};

function add(document) {
  figures.set(document.id, new Token(document));
  surface.append(figures.get(document.id).element);
}

function remove(id) {
  const figure = figures.get(id);
  figure.release();
  figure.setTarget(false, { releaseOthers: false });
  figure.element.remove();
  figures.delete(id);
}

async function placeDropped(event) {
  const data = getDragEventData(event);
  if (data.type !== "Actor" || !game.user.isGM) return;
  const { scene, grid } = canvas;
  const { left, top } = surface.getBoundingClientRect();
  const point = { x: ((event.clientX - left) * grid.size) / SPACE, y: ((event.clientY - top) * grid.size) / SPACE };
  const actor = await importDropped("Actor", data);
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(grid.getTopLeftPoint(point))]);
}

/** What this client is looking at, which may be another scene than anyone else's, or none. */
export const canvas = {
  ready: false,
  scene: null,
  grid: null,
  tokens: undefined,
  hud: undefined,

  draw(scene) {
    for (const id of figures.keys()) remove(id);
    Object.assign(canvas, { scene, ready: Boolean(scene), grid: scene?.grid ?? null });
    const pixels = (length) => `${(length * SPACE) / scene.grid.size}px`;
    surface = scene
      ? h("div", {
          class: scene.grid.isSquare ? "surface squares" : "surface",
          style: `--space: ${SPACE}px; width: ${pixels(scene.width)}; height: ${pixels(scene.height)}`,
          onclick: (event) => event.target === surface && layer.releaseAll(),
          ...dropTarget(placeDropped),
        })
      : h("p", { class: "hint" }, "No scene is shown.");
    document.querySelector("#board").replaceChildren(surface);
    for (const figure of scene?.tokens ?? []) add(figure);
    void ui.combat.render();
    if (scene) Hooks.callAll("canvasReady", canvas);
  },
};

function refreshFiguresOf(document) {
  if (document?.documentName === "Actor") for (const figure of document.getActiveTokens()) void figure?.refresh();
  else if (document) refreshFiguresOf(document.parent);
}

export function startBoard() {
  canvas.hud = hud();
  void canvas.hud.render();
  if (session.scene === "none") return;
  canvas.tokens = layer;
  const wanted = () => (session.scene ? game.scenes.get(session.scene) : game.scenes.active) ?? null;
  canvas.draw(wanted());
  onChanges(["Scene"], (scene) => (scene.isView || scene === wanted()) && canvas.draw(wanted()));
  Hooks.on("createToken", (figure) => figure.parent.isView && add(figure));
  Hooks.on("updateToken", (figure) => figure.object?.refresh());
  Hooks.on("deleteToken", (figure) => figure.parent.isView && remove(figure.id));
  onChanges(["Actor", "Item", "ActiveEffect"], refreshFiguresOf);
}
