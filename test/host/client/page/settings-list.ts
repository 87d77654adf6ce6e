import { button, h } from "../dom.ts";
import { onChanges, panel } from "./panel.ts";

function control(config) {
  const { namespace, key, type } = config;
  const value = game.settings.get(namespace, key);
  const choices = config.choices ?? type?.choices;
  const isCheckbox = typeof value === "boolean";
  const onchange = ({ target }) => game.settings.set(namespace, key, isCheckbox ? target.checked : target.value);
  const shared = { name: config.id, "data-key": config.id, onchange };
  if (isCheckbox) return h("input", { ...shared, type: "checkbox", checked: value });
  if (!choices)
    return h("input", { ...shared, type: typeof value === "number" ? "number" : "text", value, ...config.range });
  const option = ([choice, label]) =>
    h("option", { value: choice, selected: choice === String(value) }, game.i18n.localize(label));
  return h("select", shared, Object.entries(choices).map(option));
}

const row = ({ hint }, body) =>
  h("div", { class: "setting" }, body, hint && h("p", { class: "hint" }, game.i18n.localize(hint)));

export function settingsList() {
  const app = panel("settings", "Settings", () => {
    const menus = [...game.settings.menus.values()].filter((menu) => game.user.isGM || !menu.restricted);
    const configs = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (game.user.isGM || scope !== "world"),
    );
    return [
      ...menus.map((menu) =>
        row(
          menu,
          button(game.i18n.localize(menu.label), () => new menu.type().render(true)),
        ),
      ),
      ...configs.map((config) => row(config, h("label", {}, game.i18n.localize(config.name), control(config)))),
    ];
  });
  onChanges(["Setting"], (setting) => game.settings.settings.get(setting.key)?.config && app.render());
  return app;
}
