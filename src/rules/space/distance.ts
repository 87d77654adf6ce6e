/** A place on a map, counted in grid spaces along each axis. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** The centres of the spaces that a creature fills. */
export type Body = readonly Point[];

/** Feet between two spaces, by the map's own way of counting diagonals. */
export type Measure = (from: Point, to: Point) => number;

type Flat = Omit<Point, "z">;

const steps = (size: number) => Array.from({ length: Math.max(1, Math.ceil(size)) }, (_, step) => step);

/** The spaces that a figure would fill if there were a grid of squares under it. */
export function footprint(centre: Flat, width: number, depth: number): Flat[] {
  const across = (size: number) => steps(size).map((step, _, all) => step - (all.length - 1) / 2);
  return across(width).flatMap((x) => across(depth).map((y) => ({ x: centre.x + x, y: centre.y + y })));
}

export const bodyOn = (spaces: readonly Flat[], floor: number, height: number): Body =>
  steps(height).flatMap((layer) => spaces.map(({ x, y }) => ({ x, y, z: floor + layer })));

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
export const lengthOf = ({ x, y, z }: Point): number => Math.hypot(x, y, z);

export function centreOf(body: Body): Point {
  const mean = (axis: keyof Point) => body.reduce((sum, point) => sum + point[axis], 0) / body.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}

export const nearestTo = (place: Point, body: Body): Point =>
  body.reduce((best, point) => (lengthOf(minus(point, place)) < lengthOf(minus(best, place)) ? point : best));

/** Only the layers closest to the other body can hold the nearest space, which spares most of a large one. */
function facing(body: Body, other: Body): Body {
  const heights = [...new Set(other.map(({ z }) => z))];
  const gap = ({ z }: Point) => Math.min(...heights.map((height) => Math.abs(height - z)));
  const { z } = body.reduce((best, point) => (gap(point) < gap(best) ? point : best));
  return body.filter((point) => point.z === z);
}

/** Feet between the nearest spaces of two bodies, so that neighbours are 5 feet apart whatever their size. */
export function feetApart(a: Body, b: Body, measure: Measure): number {
  const near = facing(a, b);
  const far = facing(b, near);
  return Math.min(...near.map((from) => Math.min(...far.map((to) => measure(from, to)))));
}
