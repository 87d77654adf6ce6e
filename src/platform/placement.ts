import { type Box, roomBeside } from "../rules/companions/room.ts";
import { isWalledOff } from "./scene.ts";
import { levelData } from "./version.ts";

function boxOf(figure: TokenDocument.Implementation, size: number): Box {
  const { x, y, width, height } = figure._source;
  return { x: x / size, y: y / size, width, height };
}

const centre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2, z: 0 });

/** Fits a place to the scene's grid. One off the map or behind a wall won't do. */
function settle(scene: Scene.Implementation, from: Box, place: Box): Box | undefined {
  const { grid, padding } = scene;
  const { size } = grid;
  const inside = { x: (place.x + 0.25) * size, y: (place.y + 0.25) * size };
  const corner = grid.isGridless ? { x: place.x * size, y: place.y * size } : grid.getTopLeftPoint(inside);
  const box = { ...place, x: corner.x / size, y: corner.y / size };
  const fits = (start: number, length: number, pixels: number | null | undefined) => {
    const spaces = (pixels ?? 0) / size;
    const margin = Math.ceil(spaces * padding);
    return start >= margin && start + length <= margin + spaces;
  };
  const onMap = fits(box.x, box.width, scene.width) && fits(box.y, box.height, scene.height);
  return onMap && !isWalledOff(scene, centre(from), [centre(box)]) ? box : undefined;
}

/** Gives each actor a figure, with the actor's own id, in the free spaces nearest to `anchor`. */
export async function placeBeside(
  anchor: TokenDocument.Implementation,
  actors: readonly Actor.Stored[],
): Promise<void> {
  const scene = anchor.parent;
  if (!scene) return;
  const { size } = scene.grid;
  const from = boxOf(anchor, size);
  const taken = scene.tokens.contents.map((figure) => boxOf(figure, size));
  const figures = [];
  for (const actor of actors.filter(({ id }) => !scene.tokens.has(id))) {
    const box = roomBeside(from, actor.prototypeToken, taken, (place) => settle(scene, from, place));
    taken.push(box);
    const position = { x: Math.round(box.x * size), y: Math.round(box.y * size), elevation: anchor._source.elevation };
    const figure = await actor.getTokenDocument({ ...position, ...levelData(anchor) });
    figures.push({ ...figure.toObject(), _id: actor.id });
  }
  if (figures.length > 0) await scene.createEmbeddedDocuments("Token", figures, { keepId: true });
}
