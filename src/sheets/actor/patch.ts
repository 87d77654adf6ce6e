/**
 * Brings the page in line with a fresh rendering by changing only what differs. After a cast that is a few chips and
 * rows out of hundreds, and focus, scrolling, half-typed text and an open editor all stay as they were.
 */

/** A window that was detached has classes of its own, so `instanceof` would not do. */
export const isElement = (node: EventTarget | null): node is HTMLElement => node !== null && "dataset" in node;

/** Nodes with the same key stand for the same thing. An editor is kept for as long as its stored text is. */
function keyOf(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const { key, source, action, field } = node.dataset;
  return `${node.nodeName} ${key ?? source ?? action ?? field ?? ""}`;
}

/** Puts what the markup says into a control, in place of what the user left there. */
export function resetControl(node: Element): void {
  if (node.matches("[type=checkbox]")) Object.assign(node, { checked: node.hasAttribute("checked") });
  else if ("defaultValue" in node) Object.assign(node, { value: node.defaultValue });
  if ("defaultSelected" in node) Object.assign(node, { selected: node.defaultSelected });
  for (const option of node.children) resetControl(option);
}

function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (shown.getAttribute(name) === value) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
    if (["value", "checked", "selected"].includes(name)) resetControl(shown);
  }
}

function patchChildren(shown: Node, fresh: Node): void {
  const spare = Map.groupBy(shown.childNodes, keyOf);
  const pairs = Array.from(fresh.childNodes, (node) => ({ node, kept: spare.get(keyOf(node))?.shift() }));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = shown.firstChild;
  for (const { node, kept } of pairs) {
    // Moving an element would blur it, so it is the white space between elements that gives way.
    while (kept && next && next !== kept && isElement(kept) && !isElement(next)) next = next.nextSibling;
    if (kept) patch(kept, node);
    if (kept && kept === next) next = kept.nextSibling;
    else shown.insertBefore(kept ?? node, next);
  }
}

export const canPatch = (shown: Node, fresh: Node): boolean => keyOf(shown) === keyOf(fresh);

/** A panel that would come out the same is rendered empty, under the same print. */
const isSamePrint = (shown: HTMLElement, fresh: HTMLElement) =>
  shown.dataset.print !== undefined && shown.dataset.print === fresh.dataset.print;

export function patch(shown: Node, fresh: Node): void {
  if (shown.isEqualNode(fresh)) return;
  if (!isElement(shown) || !isElement(fresh)) shown.nodeValue = fresh.nodeValue;
  else if (shown.dataset.source === undefined && !isSamePrint(shown, fresh)) {
    patchAttributes(shown, fresh);
    patchChildren(shown, fresh);
  }
}

/** Patches a part of a sheet. If the control that had the focus goes, the nearest button around it takes over. */
export function patchPart(shown: Element, fresh: Element): void {
  const focused = shown.querySelector(":focus-visible");
  const around: Element[] = [];
  for (let node = focused?.parentElement; node; node = node.parentElement) around.push(node);
  patch(shown, fresh);
  if (!focused || focused.isConnected) return;
  const buttons = around.map((node) => node.isConnected && node.querySelector<HTMLElement>("button:enabled"));
  buttons.find((button) => !!button)?.focus();
}
