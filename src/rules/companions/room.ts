/** A figure's top left corner and size, in grid spaces. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How many spaces away room is looked for. */
const SEARCH = 6;
/** The boxes of neighbouring hexes overlap by about this much. */
const SLACK = 0.3;

const across = (a: Box, b: Box) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
const down = (a: Box, b: Box) => Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
const overlap = (a: Box, b: Box) => across(a, b) < -SLACK && down(a, b) < -SLACK;
const apart = (a: Box, b: Box) =>
  Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);

/**
 * The nearest free place beside `anchor` for a figure of this size, or the anchor's own if there is no room. `settle`
 * fits a place to the map's grid, or rules it out.
 */
export function roomBeside(
  anchor: Box,
  { width, height }: Pick<Box, "width" | "height">,
  taken: readonly Box[],
  settle: (box: Box) => Box | undefined = (box) => box,
): Box {
  const steps = (own: number, other: number) =>
    Array.from(
      { length: Math.ceil(own) + Math.ceil(other) + 2 * SEARCH - 1 },
      (_, i) => i + 1 - SEARCH - Math.ceil(own),
    );
  const places = steps(height, anchor.height)
    .flatMap((y) => steps(width, anchor.width).map((x) => ({ x: anchor.x + x, y: anchor.y + y, width, height })))
    .toSorted((a, b) => apart(a, anchor) - apart(b, anchor));
  for (const place of places) {
    const box = settle(place);
    if (box && ![anchor, ...taken].some((other) => overlap(box, other))) return box;
  }
  return { ...anchor, width, height };
}
