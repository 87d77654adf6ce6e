/** An open sheet, as its views and commands see it. Nothing but the actor is stored. */
export interface Desk {
  readonly actor: Actor.Implementation;
  /** The slugs of the metamagic feats that are switched on. */
  readonly metamagic: Set<string>;
  /** What is unfolded: sections, `tactics`, and `forget` while spells can be removed. */
  readonly open: Set<string>;
  /** The class whose skill points are being spent. */
  buyer: string | undefined;
  redraw(): Promise<unknown>;
  /** Whether the page already shows the panel with this `data-print`. */
  shows(print: string): boolean;
}

/** A data attribute of this element, or of the nearest one around it that has it. */
export const near = (element: Element, name: string): string =>
  element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";

export const itemNear = ({ actor }: Desk, element: Element): Item.Implementation | undefined =>
  actor.items.get(near(element, "item-id"));
