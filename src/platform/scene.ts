import { type Area, feetInto, placeArea } from "../rules/space/area.ts";
import {
  type Body,
  bodyOn,
  centreOf,
  feetApart,
  footprint,
  type Measure,
  type Point,
} from "../rules/space/distance.ts";
import { feetPerSpace } from "../rules/space/units.ts";

/** Where figures stand. It reads documents, so it works on any scene, and with the canvas switched off. */

type Figure = TokenDocument.Implementation;
type Grid = Scene.Implementation["grid"];

export interface Reached {
  figure: Figure;
  /** From where the area starts. */
  feet: number;
  /** A wall is in the way. Foundry can tell only for the scene that it is drawing. */
  blocked: boolean;
}

const isFighting = (figure: Figure) =>
  game.combats.some((combat) => combat.combatants.some((combatant) => combatant.token === figure));

/** The figure that an actor acts from. A linked actor can have several, on several scenes. */
export function figureOf(actor: Actor.Implementation): Figure | undefined {
  if (actor.token) return actor.token;
  const own = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((figure) => figure.actorLink && figure.actor === actor),
  );
  if (own.length < 2) return own[0];
  return (
    own.find((figure) => figure.object?.controlled) ??
    own.find(isFighting) ??
    own.find((figure) => figure.parent?.isView) ??
    own.find((figure) => figure.parent?.active) ??
    own[0]
  );
}

/** A creature is as tall as it is wide. The stored position is where a moving figure will stop. */
function bodyOf(figure: Figure, grid: Grid): Body {
  const { x, y, elevation, width, height } = figure._source;
  const position = { x, y, elevation, width, height };
  const inSpaces = (pixels: { x: number; y: number }) => ({ x: pixels.x / grid.size, y: pixels.y / grid.size });
  const spaces = grid.isGridless
    ? footprint(inSpaces(figure.getCenterPoint(position)), width, height)
    : figure.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => inSpaces(grid.getCenterPoint({ i, j })));
  return bodyOn(spaces, elevation / grid.distance, Math.min(width, height));
}

const inPixels = ({ x, y }: Point, grid: Grid) => ({ x: x * grid.size, y: y * grid.size });

function measureOn(grid: Grid): Measure {
  const feetPerUnit = feetPerSpace(grid.distance, grid.units) / grid.distance;
  return (from, to) => {
    const path = [
      { ...inPixels(from, grid), elevation: 0 },
      { ...inPixels(to, grid), elevation: Math.abs(to.z - from.z) * grid.distance },
    ];
    return Math.round(grid.measurePath(path, {}).distance * feetPerUnit);
  };
}

/** Feet between the nearest spaces of two figures; undefined if they are on different scenes. */
export function feetBetween(a: Figure, b: Figure): number | undefined {
  if (!a.parent || a.parent !== b.parent) return undefined;
  const { grid } = a.parent;
  return feetApart(bodyOf(a, grid), bodyOf(b, grid), measureOn(grid));
}

export function isWalledOff(scene: Scene.Implementation, from: Point, body: Body): boolean {
  if (!canvas.ready || !scene.isView) return false;
  const { move } = CONFIG.Canvas.polygonBackends;
  const start = inPixels(from, scene.grid);
  return body.every((to) => move.testCollision(start, inPixels(to, scene.grid), { type: "move", mode: "any" }));
}

/**
 * The creatures in an area, nearest first and each once. A burst includes its caster, and a cone or line never does.
 * An area that has to be aimed reaches nobody without an `aim` on the caster's scene.
 */
export function figuresInArea(caster: Figure, area: Area, aim?: Figure): Reached[] {
  const scene = caster.parent;
  if (!scene) return [];
  const { grid } = scene;
  const placed = placeArea(area, bodyOf(caster, grid), aim?.parent === scene ? bodyOf(aim, grid) : undefined);
  if (!placed) return [];
  const measure = measureOn(grid);
  const start = centreOf(placed.origin);
  const best = new Map<string, Reached>();
  for (const figure of scene.tokens) {
    const body = bodyOf(figure, grid);
    const feet = feetInto(area, placed, body, measure);
    const actor = feet === undefined ? null : figure.actor;
    if (feet === undefined || !actor || (area.shape !== "burst" && actor === caster.actor)) continue;
    const blocked = feet > 0 && isWalledOff(scene, start, placed.towards(body));
    const other = best.get(actor.uuid);
    if (!other || (other.blocked === blocked ? feet < other.feet : other.blocked)) {
      best.set(actor.uuid, { figure, feet, blocked });
    }
  }
  return [...best.values()].toSorted((a, b) => a.feet - b.feet);
}

/** A secret disposition is one that the GM is hiding, and counts as hostile. */
function dispositionOf(actor: Actor.Implementation): number {
  const { HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return Math.max(HOSTILE, (figureOf(actor) ?? actor.prototypeToken).disposition);
}

export function sideOf(a: Actor.Implementation, b: Actor.Implementation): "self" | "ally" | "foe" {
  if (a.uuid === b.uuid) return "self";
  return dispositionOf(a) === dispositionOf(b) ? "ally" : "foe";
}

export const userTargets = (): Figure[] => [...game.user.targets].map((target) => target.document);
