import type { ActorSystem } from "../vocabulary/actors.ts";
import type { ItemData } from "../vocabulary/items.ts";
import type { CreatureType, Size } from "../vocabulary/terms.ts";
import type { CreatureInput } from "./creature.ts";

export type Stored = Pick<CreatureInput, "stored" | "items">;

/** What a creature is by birth: a character's race says, and an NPC's own fields. */
export interface Body {
  size: Size;
  type: CreatureType;
  subtypes: readonly string[];
  speed: number;
  quadruped: boolean;
}

export const isNpc = (stored: ActorSystem): stored is ActorSystem<"npc"> => "hitDice" in stored;

/** Hit Dice that come from no class. */
export const ownHitDice = (stored: ActorSystem): number => (isNpc(stored) ? stored.hitDice.count : 0);

export const classesOf = ({ items }: Stored): ItemData<"class">[] => items.filter((item) => item.type === "class");

export function bodyOf({ stored, items }: Stored): Body {
  const race = items.find((item) => item.type === "race")?.system;
  const subtypes = race?.subtypes ?? [];
  if (isNpc(stored)) {
    const { size, creatureType: type, landSpeed: speed, quadruped } = stored;
    return { size, type, subtypes: [...new Set([...stored.subtypes, ...subtypes])], speed, quadruped };
  }
  const { size = "medium", creatureType: type = "humanoid", speed = 30 } = race ?? {};
  return { size, type, subtypes, speed, quadruped: false };
}

export const isLiving = ({ type }: Body): boolean => type !== "undead" && type !== "construct";

const MORAL_LETTERS = { l: "lawful", c: "chaotic", g: "good", e: "evil" };

/** The tags that no spell or wound changes. */
export function bodyTags(body: Body, stored: ActorSystem): string[] {
  const { alignment } = stored;
  // A familiar counts as a magical beast, without gaining that type's traits.
  const type = body.type === "animal" && isNpc(stored) && stored.master.classLevel > 0 ? "magical-beast" : body.type;
  const morals = Object.entries(MORAL_LETTERS).flatMap(([letter, word]) => (alignment.includes(letter) ? [word] : []));
  return [type, ...body.subtypes, ...morals, ...(isLiving(body) ? ["living"] : [])];
}
