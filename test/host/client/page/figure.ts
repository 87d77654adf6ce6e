import { batched } from "../activity.ts";
import { CONST } from "../constants.ts";
import { followPointer, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../session.ts";

/** Screen pixels to one grid space. */
export const SPACE = 56;
const SIDES = { "-1": "hostile", 0: "neutral", 1: "friendly" };

/** v13 shows temporary effects, which a status alone makes one; v14 goes by `showIcon`. */
function iconsOf(actor) {
  if (!isV14) return actor.temporaryEffects;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return actor.appliedEffects.filter(
    ({ showIcon, isTemporary }) => showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary),
  );
}

function bar(figure, name) {
  const { ALWAYS, HOVER, NONE } = CONST.TOKEN_DISPLAY_MODES;
  const shown = figure.displayBars !== NONE && (figure.isOwner || [ALWAYS, HOVER].includes(figure.displayBars));
  const { value, max } = (shown && figure.getBarAttribute(name)) || {};
  if (!max) return null;
  const style = `--fill: ${Math.min(1, Math.max(0, value / max))}`;
  return h("span", { class: `bar ${name}`, style, "data-value": value, "data-max": max });
}

/** A figure as drawn on this client: what Foundry calls a Token, as against its TokenDocument. */
export class Token {
  controlled = false;
  refresh = batched(() => this.#draw());
  renderFlags = { set: this.refresh };
  drawBars = this.refresh;
  drawEffects = this.refresh;

  constructor(document) {
    this.document = document;
    this.element = h("button", {
      type: "button",
      "data-token-id": document.id,
      onclick: (event) => (this.isOwner ? this.control({ releaseOthers: !event.shiftKey }) : this.#toggleTarget(event)),
      ondblclick: () => this.actor?.visible && this.actor.sheet?.render({ force: true }),
      oncontextmenu: (event) => this.#toggleTarget(event),
      onpointerdown: (event) => this.#drag(event),
      onkeydown: (event) => this.#onKey(event),
    });
    void this.refresh();
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get visible() {
    return game.user.isGM || !this.document.hidden;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }
  get #scale() {
    return SPACE / this.scene.grid.size;
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    return this.#setControlled(this.isOwner);
  }

  release() {
    return !this.#setControlled(false);
  }

  #setControlled(controlled) {
    if (controlled === this.controlled) return controlled;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    void this.refresh();
    return controlled;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [...game.user.targets].filter((other) => other !== this) : [];
    for (const other of others) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
    void this.refresh();
  }

  #toggleTarget(event) {
    event.preventDefault();
    this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
  }

  #onKey(event) {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (event.key.toLowerCase() === "t") this.#toggleTarget(event);
    else if (event.key === "Delete" && game.user.isGM) void this.document.delete();
    else if (step && this.isOwner) {
      event.preventDefault();
      void this.#moveBy(step[0] * SPACE, step[1] * SPACE);
    }
  }

  #drag(event) {
    if (event.button !== 0 || !this.isOwner) return;
    const follow = (dx, dy) => this.element.style.setProperty("translate", `${dx}px ${dy}px`);
    followPointer(event, follow, async (dx, dy) => {
      if (Math.hypot(dx, dy) > 5) await this.#moveBy(dx, dy);
      follow(0, 0);
    });
  }

  #moveBy(dx, dy) {
    const { grid } = this.scene;
    const x = Math.max(0, this.document.x + dx / this.#scale);
    const y = Math.max(0, this.document.y + dy / this.#scale);
    return this.document.update(
      grid.isGridless ? { x, y } : grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 }),
    );
  }

  #draw() {
    const { document: figure, element, actor } = this;
    const box = { left: figure.x, top: figure.y, ...figure.getSize() };
    for (const [side, pixels] of Object.entries(box)) element.style[side] = `${pixels * this.#scale}px`;
    const states = [SIDES[figure.disposition], figure.hidden && "unseen", this.isTargeted && "targeted"];
    element.className = ["figure", ...states].filter(Boolean).join(" ");
    element.hidden = !this.visible;
    element.ariaLabel = figure.name;
    element.ariaPressed = this.controlled;
    element.dataset.tooltipText = figure.name;
    const icons = (actor ? iconsOf(actor) : [])
      .filter(({ img }) => img)
      .map(({ img, name }) => h("img", { src: img, alt: name }));
    const parts = [
      h("img", { class: "portrait", src: figure.texture.src, alt: "", draggable: "false" }),
      h("span", { class: "statuses" }, icons),
      bar(figure, "bar1"),
      bar(figure, "bar2"),
      h("span", { class: "nameplate" }, figure.name, figure.elevation !== 0 && ` ↑${figure.elevation}`),
    ];
    element.replaceChildren(...parts.filter(Boolean));
    if (this.controlled) void canvas.hud.render();
  }
}
