import { CONST } from "./constants.ts";

const PARTY = [
  {
    player: "Alice",
    at: [4, 6],
    name: "Pip Emberwick",
    race: "gnome",
    levels: { sorcerer: 4 },
    abilities: { dex: 14, con: 12, cha: 16 },
    items: `mage-armor magic-missile cure-light-wounds shield bless burning-hands guidance ray-of-frost bulls-strength
      scorching-ray turn-undead sun-domain silent-spell extend-spell`.split(/\s+/),
  },
  {
    player: "Bob",
    at: [5, 6],
    name: "Brannoc Hale",
    race: "human",
    levels: { fighter: 4 },
    abilities: { str: 16, dex: 12, con: 14 },
    items: ["longsword", "chainmail", "power-attack"],
  },
  {
    player: "Bob",
    at: [4, 7],
    name: "Wren Tallow",
    race: "human",
    levels: { rogue: 4 },
    abilities: { dex: 16, con: 12, int: 14 },
    items: ["rapier", "shortbow", "arrows", "leather"],
  },
];

/** Places are in grid spaces. The shadow alone is more than 40 ft from the sorcerer. */
const UNDEAD = {
  "human-warrior-skeleton": [
    [6, 6],
    [8, 4],
  ],
  ghoul: [[8, 8]],
  wight: [[10, 6]],
  "ogre-zombie": [[6, 10]],
  shadow: [[14, 3]],
};

const SIZE = 100;
const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;

const figureOf = (actor, [column, row], data) =>
  actor.getTokenDocument({ x: column * SIZE, y: row * SIZE, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER, ...data });

async function hero({ player, at, ...recipe }) {
  const actor = await game.system.api.build(recipe);
  const user = game.users.getName(player);
  await actor.update({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  if (!user.character) await user.update({ character: actor.id });
  return figureOf(actor, at, { actorLink: true, disposition: FRIENDLY });
}

async function monsters(slug, places) {
  const pack = game.packs.get(`${game.system.id}.bestiary`, { strict: true });
  const entry = (await pack.getIndex({ fields: ["system.slug"] })).find(({ system }) => system.slug === slug);
  if (!entry) throw new Error(`The bestiary has no "${slug}"`);
  const actor = await game.actors.importFromCompendium(pack, entry._id);
  return Promise.all(places.map((at) => figureOf(actor, at, { actorLink: false, disposition: HOSTILE })));
}

/** Builds the sample encounter, as the GM: a party, some undead, and a combat that is ready to start. */
export async function seedSample() {
  const figures = [];
  for (const member of PARTY) figures.push(await hero(member));
  for (const [slug, places] of Object.entries(UNDEAD)) figures.push(...(await monsters(slug, places)));
  const scene = await Scene.create({
    name: "The Barrow",
    active: true,
    width: 17 * SIZE,
    height: 14 * SIZE,
    padding: 0,
  });
  const placed = await scene.createEmbeddedDocuments("Token", figures);
  const combatants = placed.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await Combat.create({ scene: scene.id, active: true, combatants });
}
