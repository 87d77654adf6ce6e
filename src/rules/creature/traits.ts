import type { Modifier } from "../vocabulary/basics.ts";
import { type CreatureType, MORALS } from "../vocabulary/terms.ts";
import type { Body } from "./body.ts";
import type { Creature } from "./creature.ts";
import { SIZE_FACTS, sizeSteps } from "./size.ts";
import { flags, type Source } from "./source.ts";

const immune = (...words: string[]) => flags(...words.map((word) => `immune.${word}`));

const DARKVISION: Modifier = { stat: "sense.darkvision", value: 60 };
const LOW_LIGHT: Modifier = { stat: "sense.lowLight" };
const NO_ORGANS = immune("poison", "sleep", "paralysis", "stunned", "critical");
const UNLIVING = [
  DARKVISION,
  ...NO_ORGANS,
  ...immune("mind-affecting", "disease", "death", "nonlethal", "ability-drain", "energy-drain"),
  ...immune("fatigued", "exhausted", "massive-damage"),
];

const TYPE_TRAITS: Record<CreatureType, Modifier[]> = {
  aberration: [DARKVISION],
  animal: [LOW_LIGHT],
  construct: [...UNLIVING, LOW_LIGHT, ...immune("necromancy", "ability-damage")],
  dragon: [DARKVISION, LOW_LIGHT, ...immune("sleep", "paralysis")],
  elemental: [DARKVISION, ...NO_ORGANS, ...immune("flanking")],
  fey: [LOW_LIGHT],
  giant: [LOW_LIGHT],
  humanoid: [],
  "magical-beast": [DARKVISION, LOW_LIGHT],
  "monstrous-humanoid": [DARKVISION],
  ooze: [...NO_ORGANS, ...immune("mind-affecting", "polymorph", "flanking", "gaze", "blinded", "dazzled")],
  outsider: [DARKVISION],
  plant: [LOW_LIGHT, ...NO_ORGANS, ...immune("mind-affecting", "polymorph")],
  undead: [...UNLIVING, ...immune("physical-ability-damage")],
  vermin: [DARKVISION, ...immune("mind-affecting")],
};

const SUBTYPE_TRAITS = new Map<string, Modifier[]>([
  ["fire", flags("immune.fire", "vulnerable.cold")],
  ["cold", flags("immune.cold", "vulnerable.fire")],
  ["incorporeal", [{ stat: "condition.incorporeal" }, { stat: "ac", value: "max(1, @cha)", type: "deflection" }]],
  ["swarm", immune("critical", "flanking", "grappling", "pinned", "staggered")],
  ...MORALS.map((moral): [string, Modifier[]] => [moral, flags(`strikes.${moral}`)]),
]);

/** What a creature's type and subtypes give it. */
export function traitSources({ type, subtypes, size }: Body): Source[] {
  const bulk = type === "construct" ? [{ stat: "hp", value: SIZE_FACTS[size].bulk }] : [];
  const tooSmallToHit = subtypes.includes("swarm") && sizeSteps(size, "tiny") < 0 ? immune("weapons") : [];
  const ofSubtypes = subtypes.flatMap((subtype) => SUBTYPE_TRAITS.get(subtype) ?? []);
  return [
    { id: "type", name: `TOKENPOOL.CreatureType.${type}`, modifiers: [...TYPE_TRAITS[type], ...bulk] },
    { id: "subtype", name: "TOKENPOOL.Part.Subtype", modifiers: [...ofSubtypes, ...tooSmallToHit] },
  ];
}

/** What it is spared for having no mind, or no metabolism. */
export function noScoreSource({ int, con }: Creature["abilities"]): Source {
  const spared = [...(int.total === null ? ["mind-affecting"] : []), ...(con.total === null ? ["fortitude"] : [])];
  return { id: "no-score", name: "TOKENPOOL.Part.NoScore", modifiers: immune(...spared) };
}
