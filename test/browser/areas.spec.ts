import { expect, test } from "./fixtures.ts";

/** Lays out a scene with a sorcerer at 0, 0 and named undead around, placed in grid spaces. Runs in the page. */
async function layOut({ grid, undead, walls = [] }) {
  const scene = await Scene.create({ name: "Crypt", grid: { size: 100, distance: 5, units: "ft", ...grid } });
  const turner = await game.system.api.build({ name: "Ilsa", levels: { sorcerer: 4 }, items: ["turn-undead"] });
  const bones = await Actor.create({ name: "Bones", type: "npc", system: { creatureType: "undead" } });
  const corner = (x, y) =>
    scene.grid.isHexagonal
      ? scene.grid.getTopLeftPoint({ i: 12 + y, j: 12 + x })
      : { x: 1200 + 100 * x, y: 1200 + 100 * y };
  const figures = Object.entries(undead).map(([name, { x = 0, y = 0, size = 1, elevation = 0 }]) =>
    bones.getTokenDocument({ name, ...corner(x, y), width: size, height: size, elevation, actorLink: false }),
  );
  await scene.createEmbeddedDocuments("Token", await Promise.all([turner.getTokenDocument(corner(0, 0)), ...figures]));
  await scene.createEmbeddedDocuments(
    "Wall",
    walls.map((c) => ({ c: c.map((at) => 1200 + 100 * at) })),
  );
  return turner.uuid;
}

/** The names of the figures that a turning wounds. */
async function turned(table, layout, client) {
  const gm = await table.join("gm", client);
  const turner = await gm.evaluate(layOut, layout);
  await table.quiet();
  return gm.evaluate(async (uuid) => {
    const { api } = game.system;
    CONFIG.Dice.randomUniform = () => 0.5;
    const { message } = await api.turnUndead(await fromUuid(uuid), { tokens: 2 });
    await api.apply(message);
    const isHurt = ({ actor }) => actor.system.hp.value < actor.system.hp.max;
    return game.scenes
      .getName("Crypt")
      .tokens.filter(isHurt)
      .map(({ name }) => name)
      .toSorted();
  }, turner);
}

test("a turning reaches 40 feet, counting every second diagonal double", async ({ table }) => {
  const undead = { edge: { x: 8 }, beyond: { x: 9 }, diagonal: { x: 5, y: 6 }, corner: { x: 6, y: 6 } };
  expect(await turned(table, { undead })).toEqual(["diagonal", "edge"]);
});

test("a large creature is reached by its nearest square", async ({ table }) => {
  const undead = { huge: { x: -10, size: 3 }, large: { y: -9, size: 2 }, beyond: { x: -10, y: -3, size: 2 } };
  expect(await turned(table, { undead })).toEqual(["huge", "large"]);
});

test("height counts", async ({ table }) => {
  const undead = {
    above: { elevation: 40 },
    high: { elevation: 45 },
    slanting: { x: 6, elevation: 30 },
    tall: { size: 3, elevation: -50 },
  };
  expect(await turned(table, { undead })).toEqual(["above", "tall"]);
});

test("without a grid the distance is a straight line", async ({ table }) => {
  const undead = { slanting: { x: 4.8, y: 6.4 }, beyond: { x: 6, y: 6 }, large: { x: -9, size: 2 }, far: { x: 8.5 } };
  expect(await turned(table, { grid: { type: 0 }, undead })).toEqual(["large", "slanting"]);
});

test("on hexes it reaches eight of them", async ({ table }) => {
  const undead = { edge: { x: 8 }, beyond: { x: 9 }, slanting: { x: 4, y: 8 }, past: { x: 5, y: 8 } };
  expect(await turned(table, { grid: { type: 2 }, undead })).toEqual(["edge", "slanting"]);
});

test("on a metric scene it reaches 12 metres", async ({ table }) => {
  const undead = { edge: { x: 8 }, beyond: { x: 9 }, above: { elevation: 12 }, high: { elevation: 13.5 } };
  expect(await turned(table, { grid: { distance: 1.5, units: "m" }, undead })).toEqual(["above", "edge"]);
});

test("it needs no canvas", async ({ table }) => {
  expect(await turned(table, { undead: { edge: { x: 8 }, beyond: { x: 9 } } }, { scene: "none" })).toEqual(["edge"]);
});

test("a wall shelters what is wholly behind it", async ({ table }) => {
  const undead = { behind: { x: 4 }, open: { x: -4 }, peeking: { x: 3, y: 1, size: 3 } };
  expect(await turned(table, { undead, walls: [[2, -3, 2, 1.5]] })).toEqual(["open", "peeking"]);
});
