import DOMPurify from "dompurify";
import { labelOf } from "../i18n.ts";

const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY = 400;
let timer;

/** Only data-tooltip-text is plain text; data-tooltip is a language key or HTML. */
function show(tip, target) {
  const { tooltip, tooltipText, tooltipHtml, tooltipClass = "" } = target.dataset;
  if (tooltipHtml || tooltip) tip.innerHTML = DOMPurify.sanitize(tooltipHtml ?? labelOf(tooltip));
  else tip.textContent = tooltipText ?? target.ariaLabel;
  tip.className = tooltipClass;
  tip.hidden = !tip.textContent || !target.isConnected;
  const { left, top, width, bottom } = target.getBoundingClientRect();
  const fitsBelow = bottom + tip.offsetHeight + 6 < innerHeight;
  tip.style.left = `${Math.max(4, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${fitsBelow ? bottom + 6 : top - tip.offsetHeight - 6}px`;
}

export function startTooltips() {
  const tip = document.querySelector("#tooltip");
  const hide = () => {
    clearTimeout(timer);
    tip.hidden = true;
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", (event) => {
    hide();
    const target = event.target.closest?.(HAS_TOOLTIP);
    if (target) timer = setTimeout(() => show(tip, target), DELAY);
  });
}
