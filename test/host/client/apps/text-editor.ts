import { Roll } from "../dice/roll.ts";
import { h } from "../dom.ts";

async function contentLink([, uuid, hash, label]) {
  const target = fromUuidSync(uuid, { strict: false }) ?? (await fromUuid(uuid));
  const attributes = {
    class: `content-link${target ? "" : " broken"}`,
    draggable: "true",
    "data-link": "",
    "data-uuid": uuid,
  };
  return h(
    "a",
    { ...attributes, "data-hash": hash, "data-type": uuid.split(".").at(-2) },
    label ?? target?.name ?? uuid,
  );
}

async function inlineRoll([, command, formula, label], { rollData }) {
  if (!Roll.validate(formula)) return null;
  if (command) return h("a", { class: "inline-roll roll", "data-formula": formula }, label ?? formula);
  const { total } = await new Roll(formula, rollData).evaluate();
  return h("a", { class: "inline-roll inline-result", "data-tooltip-text": formula }, total);
}

const LINKS = { pattern: /@UUID\[([^\]#]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g, enricher: contentLink };
const ROLLS = { pattern: /\[\[(\/[a-z]+\s)?(.*?)\]\](?:\{([^}]+)\})?/gi, enricher: inlineRoll };

/** Works on decoded text, so writing a bracket as an entity does not hide it. */
async function enrichText(root, { pattern, enricher }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].toReversed()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(element);
    }
  }
}

export async function enrichHTML(content, options = {}) {
  const { secrets = false, documents = true, rolls = true } = options;
  const template = h("template", { html: String(content ?? "") });
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const enrichers = [documents && LINKS, rolls && ROLLS, ...CONFIG.TextEditor.enrichers].filter(Boolean);
  for (const enricher of enrichers) await enrichText(template.content, enricher, options);
  return template.innerHTML;
}

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}
