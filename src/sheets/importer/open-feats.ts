import { filledFeats, fillFeats, unfillFeats } from "../../actions/fill-feats.ts";
import type { Result } from "../../actions/result.ts";
import { creatureOf } from "../../data/documents.ts";
import { counted, t } from "../../platform/text.ts";
import { openFeats } from "../../rules/statblock/fill-feats.ts";
import { patch } from "../actor/patch.ts";
import { once, report } from "../dialogs/report.ts";

const COMMANDS: Record<string, (actor: Actor.Implementation) => Promise<Result>> = {
  fill: fillFeats,
  unfill: unfillFeats,
};

/** Under Token Pool a creature has a feat for each Hit Die. This bar, at the foot of its sheet, offers the rest. */
export function showOpenFeats(actor: Actor.Implementation, root: HTMLElement): void {
  if (!root.classList.contains("tp-npc")) return;
  const shown = root.querySelector(".tp-open-feats");
  const creature = creatureOf(actor);
  const open = creature.rules === "tokens" ? openFeats(creature).length : 0;
  const filled = filledFeats(actor).map(({ name }) => name);
  if (!actor.isOwner || actor.pack || open + filled.length === 0) return shown?.remove();

  const bar = Object.assign(root.ownerDocument.createElement("footer"), { className: "tp-open-feats" });
  const say = (textContent: string) =>
    bar.append(Object.assign(root.ownerDocument.createElement("span"), { textContent }));
  const offer = (value: string) =>
    bar.append(
      Object.assign(root.ownerDocument.createElement("button"), {
        type: "button",
        value,
        textContent: t(`OpenFeats.${value}`),
      }),
    );
  if (open > 0) say(counted("OpenFeats.open", open));
  if (open > 0) offer("fill");
  if (filled.length > 0) say(t("OpenFeats.filled", { names: [...new Set(filled)].join(", ") }));
  if (filled.length > 0) offer("unfill");

  if (shown) return patch(shown, bar);
  bar.addEventListener("click", (event) => {
    const button = [...bar.querySelectorAll("button")].find((each) => each === event.target);
    const command = COMMANDS[button?.value ?? ""];
    if (command && event.detail < 2) void once(`feats ${actor.uuid}`, () => command(actor).then(report));
  });
  root.querySelector(".window-content")?.append(bar);
}
