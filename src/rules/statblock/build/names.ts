import type { ItemSystem } from "../../vocabulary/items.ts";
import { MATERIALS, SIZES } from "../../vocabulary/terms.ts";
import { slugOf } from "../../vocabulary/typed.ts";

/** The slugs that a printed name may stand for, likeliest first. */

/** Slugs put the noun first: a "light crossbow" is `crossbow-light`, and a "heavy steel shield" `shield-heavy-steel`. */
function nounFirst(words: string[]): string[] {
  const [noun = "", ...qualifiers] = words.toReversed();
  return [words, [noun, ...words.slice(0, -1)], [noun, ...qualifiers]].map((order) => order.join("-"));
}

/** Words are dropped from the front until a name is left, so that a "+1 holy short sword" is a short sword. */
export function gearSlugs(name: string): string[] {
  const [plain = ""] = name.replace(/\([^()]*\)/g, "").split(/ (?:of|with) /);
  const words = slugOf(plain).split("-").slice(-6);
  return [...new Set([slugOf(name), ...words.flatMap((_, from) => nounFirst(words.slice(from)))])];
}

export function armorSlugs(name: string): string[] {
  const plain = name.replace(/ (?:armor|barding)$/, "").replace(/^plate$/, "full plate");
  return [...gearSlugs(plain), ...gearSlugs(plain.replace(/(light|heavy) shield/, "$1 wooden shield"))];
}

/** "Greater teleport" is `teleport-greater`, and a wizard's name in front is dropped. */
export function spellSlugs(slug: string): string[] {
  const [first = "", ...rest] = slug.split("-");
  const moved = ["greater", "lesser", "mass"].includes(first) ? [[...rest, first].join("-")] : [];
  return [slug, ...moved, ...(first.endsWith("s") && rest.length > 1 ? [rest.join("-")] : [])];
}

export type Make = Pick<ItemSystem<"weapon">, "enhancement" | "masterwork" | "material">;

/** What a name such as "+2 mithral chain shirt" says of how the thing is made. */
export function makeOf(name: string): Make {
  const words = `-${slugOf(name).replace("silvered", "silver")}-`;
  const sized = new RegExp(`^(?:${SIZES.join("|")}) `, "i");
  return {
    enhancement: Math.min(20, Number(/^\+(\d+)/.exec(name.replace(sized, ""))?.[1] ?? 0)),
    masterwork: /-(?:masterwork|mwk)-/.test(words),
    material: MATERIALS.find((material) => words.includes(`-${material}-`)) ?? "ordinary",
  };
}
