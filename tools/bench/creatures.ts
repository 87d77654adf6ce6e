import { entry, slugsIn } from "../../test/support/entries.ts";
import { Game } from "../../test/support/game.ts";
import { CLASSIC } from "../../test/support/stat-blocks.ts";

/** The creatures that are timed, at a `scale` of 1 or 10. */

const BUFFS = `mage-armor bless bulls-strength cats-grace bears-endurance eagles-splendor foxs-cunning owls-wisdom
  barkskin shield-of-faith heroism haste aid protection-from-evil resistance good-hope prayer displacement
  death-ward blur`.split(/\s+/);

const FEATS = `turn-undead sun-domain extend-spell silent-spell empower-spell maximize-spell dodge iron-will toughness
  improved-initiative craft-wand`.split(/\s+/);

/** `count` entries, spread evenly over a pack. Past the pack's end they repeat under new slugs. */
function spread(pack, count, changes = () => ({})) {
  const slugs = slugsIn(pack).toSorted((a, b) => a.localeCompare(b));
  const seen = new Set(["magic-missile", "chill-touch", "longsword"]);
  return Array.from({ length: count }, (_, i) => {
    const slug = slugs[Math.floor((i * slugs.length) / count)];
    const own = seen.has(slug) ? `${slug}-${i}` : slug;
    seen.add(slug);
    return entry(slug, { ...changes(entry(slug)), slug: own });
  });
}

const spells = (scale) => [entry("magic-missile"), entry("chill-touch"), ...spread("spells", 90 * scale - 2)];

/** Gear is worn, and spare weapons and armor are carried. */
const belongings = (scale) => [
  entry("longsword"),
  ...spread("equipment", 150 * scale - 1, ({ type }) => ({ equipped: type === "gear" })),
];

/** Adds a creature under a uuid that Foundry would accept. */
function enter(game, name, recipe) {
  const [added, uuid] = [game.add(recipe), `Actor.${name.padEnd(16, "x")}`];
  game.recipes.set(uuid, { ...game.recipes.get(added), uuid, name });
  game.ledgers.set(uuid, {});
  return uuid;
}

export function must(result) {
  if (result?.ok === false) throw new Error(`The benchmark's action was refused: ${JSON.stringify(result)}`);
  return result;
}

/** A level 20 sorcerer and a level 20 wizard under Mana, in a game of their own. */
export async function heroes(scale) {
  const game = new Game();
  const sorcerer = enter(game, "Sorcerer", {
    levels: { sorcerer: 20 },
    abilities: { str: 14, dex: 14, con: 14, cha: 22 },
    stored: { money: { gp: 5000 }, xp: 200_000 },
    items: ["human", ...FEATS, ...spells(scale), ...belongings(scale)],
  });
  for (let i = 0; i < BUFFS.length * scale; i++) {
    const buff = BUFFS[i % BUFFS.length];
    must(await game.cast(game.sorcerer(20, [buff]), buff, { allies: [sorcerer] }));
  }
  const wizard = enter(game, "Wizard", {
    levels: { wizard: 20 },
    abilities: { int: 22 },
    stored: { rules: "mana" },
    items: ["human", ...spells(scale)],
  });
  return { game, sorcerer, wizard };
}

/** Casters who each have a spell running, so that the clock concerns every one. */
export async function crowd(game, count) {
  const uuids = Array.from({ length: count }, (_, i) =>
    enter(game, `Extra${i}`, { levels: { sorcerer: 10 }, abilities: { cha: 16 }, items: ["mage-armor"] }),
  );
  for (const uuid of uuids) must(await game.cast(uuid, "mage-armor"));
  return uuids;
}

/** A creature of the game, as Foundry stores an actor. */
export function actorData(game, uuid) {
  const { name, stored, items } = game.get(uuid);
  return {
    _id: uuid.split(".")[1],
    name,
    type: "character",
    system: { ...stored, ledger: game.ledgers.get(uuid) },
    items: items.map((item) => ({ name: item.name, type: item.type, system: item.system })),
  };
}

/** A monster's stat block, padded with descriptive text to `scale` times its length. */
export function statBlock(scale) {
  const prose = "\nIt waits among the reeds until dusk, and follows a boat for miles before it strikes.";
  return CLASSIC + prose.repeat(Math.round((CLASSIC.length * (scale - 1)) / prose.length));
}
