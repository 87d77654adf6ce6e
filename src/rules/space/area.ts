import { type Body, centreOf, feetApart, lengthOf, type Measure, minus, nearestTo, type Point } from "./distance.ts";

export interface Area {
  shape: "burst" | "cone" | "line";
  /** Radius or length. */
  feet: number;
  /** A burst around its caster, and not around what it is aimed at. */
  centred: boolean;
}

/** An area laid on the map. */
export interface Placed {
  /** Where it spreads from. */
  origin: Body;
  /** The part of a body that lies in its direction, however far away. */
  towards(body: Body): Body;
}

const AXES = ["x", "y", "z"] as const;
const SLACK = 1e-6;

/** A quarter circle whose tip is on the edge or corner of the caster's space. */
function inCone(offset: Point, heading: Point): boolean {
  const toEdge = 0.5 / Math.max(...AXES.map((axis) => Math.abs(heading[axis])));
  const fromTip = minus(offset, { x: heading.x * toEdge, y: heading.y * toEdge, z: heading.z * toEdge });
  const along = AXES.reduce((sum, axis) => sum + fromTip[axis] * heading[axis], 0) / lengthOf(heading);
  return along >= lengthOf(fromTip) * Math.SQRT1_2 - SLACK;
}

/** Whether the line passes through the space, and doesn't only graze a corner. */
function onLine(offset: Point, heading: Point): boolean {
  let [enters, leaves] = [0, Infinity];
  for (const axis of AXES) {
    const sides = [SLACK - 0.5, 0.5 - SLACK].map((side) => (offset[axis] + side) / heading[axis]);
    enters = Math.max(enters, Math.min(...sides));
    leaves = Math.min(leaves, Math.max(...sides));
  }
  return enters < leaves;
}

/** Undefined for an area that has to be aimed, and isn't. */
export function placeArea({ shape, centred }: Area, caster: Body, aim: Body | undefined): Placed | undefined {
  const all = (body: Body) => body;
  if (shape === "burst" && centred) return { origin: caster, towards: all };
  if (!aim) return undefined;
  if (shape === "burst") return { origin: [nearestTo(centreOf(aim), aim)], towards: all };
  const start = nearestTo(centreOf(aim), caster);
  const heading = minus(nearestTo(start, aim), start);
  const inside = shape === "cone" ? inCone : onLine;
  // Aimed into the caster's own space, it has no direction and reaches only that space.
  const covers = (offset: Point) => (lengthOf(heading) < SLACK ? lengthOf(offset) < SLACK : inside(offset, heading));
  return { origin: [start], towards: (body) => body.filter((point) => covers(minus(point, start))) };
}

/** Feet from the area's origin to the nearest part of the body that it covers; undefined if it covers none. */
export function feetInto(area: Area, placed: Placed, body: Body, measure: Measure): number | undefined {
  const part = placed.towards(body);
  const feet = part.length > 0 ? feetApart(placed.origin, part, measure) : Infinity;
  return feet <= area.feet ? feet : undefined;
}
