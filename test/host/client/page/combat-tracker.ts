import { button, h } from "../dom.ts";
import { onChanges, panel } from "./panel.ts";

function row(combat, combatant) {
  const { id, name, img, initiative, isOwner, isDefeated } = combatant;
  const active = combat.combatant === combatant;
  const roll =
    isOwner && button("Roll", () => combat.rollInitiative([id]), { "aria-label": `Roll initiative for ${name}` });
  const classes = ["combatant", active && "active", isDefeated && "defeated"].filter(Boolean).join(" ");
  return h(
    "li",
    { class: classes, "data-combatant-id": id, "aria-current": active && "true" },
    h("img", { src: img, alt: "" }),
    h("span", { class: "token-name" }, name),
    h("span", { class: "token-initiative" }, initiative ?? roll),
  );
}

function controls(combat) {
  const control = (label, method) => button(label, () => combat[method](), { "data-key": method });
  if (!game.user.isGM) return combat.combatant?.isOwner ? [control("End turn", "nextTurn")] : [];
  if (!combat.started) return [control("Roll all", "rollAll"), control("Begin combat", "startCombat")];
  return [
    control("Previous turn", "previousTurn"),
    control("Next turn", "nextTurn"),
    control("Next round", "nextRound"),
    control("End combat", "endCombat"),
  ];
}

export function combatTracker() {
  const app = panel("combat", "CombatTracker", () => {
    const { combat } = game;
    const state = combat?.started ? `Round ${combat.round}` : "Not started";
    const visible = combat?.turns.filter((combatant) => combatant.visible) ?? [];
    return [
      h("header", { class: "combat-tracker-header" }, h("h2", {}, "Combat", h("small", {}, combat ? state : "None"))),
      h(
        "ol",
        { class: "combat-tracker", tabindex: 0, "aria-label": "Turn order" },
        visible.map((entry) => row(combat, entry)),
      ),
      h("div", { class: "combat-controls" }, combat && controls(combat)),
    ];
  });
  onChanges(["Combat", "Combatant"], app.render);
  onChanges(["ActiveEffect"], (effect) => effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && app.render());
  return Object.defineProperty(app, "viewed", { get: () => game.combat });
}
