import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { panel } from "./panel.ts";

/** "+3" and "-3" change a bar's value; "3" and "=-3" set it. */
function barInput(figure, name) {
  const bar = figure.getBarAttribute(name);
  if (!bar) return null;
  const onchange = async ({ target }) => {
    const text = target.value.trim();
    const value = Number(text.replace(/^=/, ""));
    if (text && Number.isFinite(value))
      await figure.actor.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
    await canvas.hud.render();
  };
  const input = h("input", {
    type: "text",
    name,
    "data-key": name,
    value: bar.value,
    disabled: !bar.editable,
    onchange,
  });
  return h("label", {}, bar.attribute, input);
}

function statusPicker({ actor }) {
  const options = CONFIG.statusEffects.map(({ id, name }) =>
    h("option", { value: id }, `${actor.statuses.has(id) ? "✓ " : ""}${game.i18n.localize(name)}`),
  );
  const onchange = ({ target }) => target.value && actor.toggleStatusEffect(target.value);
  return h(
    "select",
    { "aria-label": "Toggle a status", "data-key": "status", onchange },
    h("option", { value: "" }, "Status…"),
    options,
  );
}

const HINT =
  "Click a figure to select it, drag to move it, double-click for its sheet. Right-click or T targets; Shift adds.";

/** The controls for the selected figure. */
export function hud() {
  const app = panel("token-hud", "FigureControls", () => {
    const figure = canvas.tokens?.controlled[0]?.document;
    if (!figure) return [h("p", { class: "hint" }, HINT)];
    const onchange = ({ target }) => figure.update({ elevation: Number(target.value) });
    return [
      h("strong", {}, figure.name),
      barInput(figure, "bar1"),
      barInput(figure, "bar2"),
      h(
        "label",
        {},
        "elevation",
        h("input", { type: "number", "data-key": "elevation", value: figure.elevation, onchange }),
      ),
      figure.actor && statusPicker(figure),
      game.user.isGM &&
        button(figure.hidden ? "Reveal" : "Hide", () => figure.update({ hidden: !figure.hidden }), {
          "data-key": "hide",
        }),
      game.user.isGM &&
        button(figure.inCombat ? "Leave combat" : "Join combat", () => figure.toggleCombatant().then(app.render)),
    ];
  });
  Hooks.on("controlToken", app.render);
  return app;
}
