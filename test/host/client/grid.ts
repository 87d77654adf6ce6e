const ROW_HEIGHT = Math.sqrt(3) / 2;
const span = (count) => Array.from({ length: count }, (_, i) => i);

class GridlessGrid {
  isGridless = true;
  isSquare = false;
  isHexagonal = false;

  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }

  sizeOf(width, height) {
    return { width: width * this.size, height: height * this.size };
  }

  spacesUnder() {
    return [];
  }

  getOffset(place) {
    if (place.i !== undefined) return { ...place };
    const offset = this._offsetAt(place);
    return place.elevation === undefined ? offset : { ...offset, k: Math.floor(place.elevation / this._layer + 1e-8) };
  }

  getCenterPoint(place) {
    if (this.isGridless && place.i === undefined) return { ...place };
    const { i, j, k } = this.getOffset(place);
    const centre = this._centreOf(i, j);
    return k === undefined ? centre : { ...centre, elevation: (k + (this.isGridless ? 0 : 0.5)) * this._layer };
  }

  getTopLeftPoint(place) {
    const { x, y } = this.getCenterPoint(place);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  /** Takes points or offsets, so it knows nothing of how large a figure is. */
  measurePath(waypoints) {
    const total = { distance: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const places = waypoints.map((place) => (place.i === undefined ? place : this.getCenterPoint(place)));
    for (const [index, to] of places.slice(1).entries()) {
      const from = places[index];
      const rise = ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const straight = Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, rise);
      const step = this._step(this.getOffset(from), this.getOffset(to), total.diagonals);
      total.distance += (step?.length ?? straight) * this.distance;
      total.spaces += step?.spaces ?? 0;
      total.diagonals += step?.diagonals ?? 0;
      total.euclidean += straight * this.distance;
    }
    return { ...total, cost: total.distance };
  }

  get _layer() {
    return this.isGridless ? this.distance / this.size : this.distance;
  }
  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }
  _centreOf(i, j) {
    return { x: j, y: i };
  }
  _step() {}
}

class SquareGrid extends GridlessGrid {
  isGridless = false;
  isSquare = true;

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  _centreOf(i, j) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  spacesUnder(centre, width, height) {
    const [columns, rows] = [Math.ceil(width), Math.ceil(height)];
    const { i, j } = this._offsetAt({
      x: centre.x - ((columns - 1) * this.size) / 2,
      y: centre.y - ((rows - 1) * this.size) / 2,
    });
    return span(rows).flatMap((row) => span(columns).map((column) => ({ i: i + row, j: j + column })));
  }

  _step(from, to, earlierDiagonals) {
    const gaps = [to.i - from.i, to.j - from.j, (to.k ?? 0) - (from.k ?? 0)];
    const [long, middle, short] = gaps.map(Math.abs).toSorted((a, b) => b - a);
    const extra = middle / 2 + short / 4;
    const carried = (earlierDiagonals % 2) / 2;
    const byRule = [
      long,
      long + (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short,
      long + extra,
      long + middle + short,
      long + Math.floor(extra + carried),
      long + Math.floor(extra + 0.5 - carried),
      long + middle + short,
    ];
    const illegal = this.diagonals === 6;
    return { length: byRule[this.diagonals], spaces: illegal ? byRule[6] : long, diagonals: illegal ? 0 : middle };
  }
}

/** Worked out for rows of hexes; a grid of columns swaps the axes. */
class HexagonalGrid extends GridlessGrid {
  isGridless = false;
  isHexagonal = true;

  constructor(config) {
    super(config);
    this.columns = config.type >= 4;
    this.even = config.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] = config.size / ROW_HEIGHT;
  }

  #oriented(a, b) {
    return this.columns ? [b, a] : [a, b];
  }

  #shift(row) {
    return (row % 2 === 0) === this.even ? 0.5 : 0;
  }

  sizeOf(width, height) {
    const [along, across] = this.#oriented(width, height);
    const pixels = this.#oriented(along * this.size, ((0.75 * across + 0.25) * this.size) / ROW_HEIGHT);
    return { width: pixels[0], height: pixels[1] };
  }

  _centreOf(i, j) {
    const [row, place] = this.#oriented(i, j);
    const along = (place + this.#shift(row)) * this.size;
    const [x, y] = this.#oriented(along, (row * ROW_HEIGHT + 0.5 / ROW_HEIGHT) * this.size);
    return { x, y };
  }

  #nearest(point, count) {
    const [along, across] = this.#oriented(point.x, point.y);
    const reach = Math.ceil(Math.sqrt(count)) + 1;
    const around = (middle) => span(2 * reach + 1).map((step) => Math.floor(middle) + step - reach);
    const spaces = around(across / this.size / ROW_HEIGHT).flatMap((row) =>
      around(along / this.size).map((place) => {
        const [i, j] = this.#oriented(row, place);
        const { x, y } = this._centreOf(i, j);
        return { i, j, gap: Math.hypot(x - point.x, y - point.y) };
      }),
    );
    const closest = spaces.toSorted((a, b) => a.gap - b.gap).slice(0, count);
    return closest.map(({ i, j }) => ({ i, j }));
  }

  _offsetAt(point) {
    return this.#nearest(point, 1)[0];
  }

  /** Figures 1, 2, 3 and 4 spaces wide cover 1, 3, 7 and 12 hexes. */
  spacesUnder(centre, width, height) {
    return this.#nearest(centre, Math.ceil(0.75 * Math.ceil(width) * Math.ceil(height)));
  }

  _step(from, to) {
    const [a, b] = [from, to].map(({ i, j }) => this.#oriented(i, j));
    const rows = Math.abs(b[0] - a[0]);
    const sideways = Math.abs(b[1] + this.#shift(b[0]) - a[1] - this.#shift(a[0]));
    const flat = rows + Math.max(0, sideways - rows / 2);
    const rise = Math.abs((to.k ?? 0) - (from.k ?? 0));
    const [long, short] = [Math.max(flat, rise), Math.min(flat, rise)];
    const extra = [0, (Math.SQRT2 - 1) * short, short / 2, short, Math.floor(short / 2), Math.ceil(short / 2), short];
    return { length: long + extra[this.diagonals], spaces: long, diagonals: short };
  }
}

export const createGrid = (config) => new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const OPEN_DOOR = 1;

/** Walls are known only for the scene that is drawn. */
export function testCollision(from, to, { type, mode }) {
  if (mode !== "any") throw new Error('Only the collision mode "any" is modelled');
  if (!canvas.ready) throw new Error("Walls cannot be tested without a drawn scene");
  return canvas.scene.walls.some((wall) => {
    const [a, b] = [0, 2].map((i) => ({ x: wall.c[i], y: wall.c[i + 1] }));
    const blocks = wall[type] > 0 && !(wall.door && wall.ds === OPEN_DOOR);
    return blocks && side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
  });
}
