import type { ItemData } from "../vocabulary/items.ts";
import { MOVEMENTS, type Size } from "../vocabulary/terms.ts";
import { wornBy } from "./armor.ts";
import { bodyOf } from "./body.ts";
import type { Creature, Total } from "./creature.ts";
import { SIZE_FACTS } from "./size.ts";
import { adjustTo, builtIn, stack, sum } from "./stacking.ts";

export interface Load {
  /** In pounds, coins included. */
  weight: number;
  /** The most that each load can weigh. */
  limits: { light: number; medium: number; heavy: number };
  level: "light" | "medium" | "heavy" | "overloaded";
  maxDex: number;
  checkPenalty: number;
}

export type Speeds = { land: Total } & Partial<Record<(typeof MOVEMENTS)[number], Total>>;

const BURDENS = {
  light: { maxDex: Infinity, checkPenalty: 0 },
  medium: { maxDex: 3, checkPenalty: -3 },
  heavy: { maxDex: 1, checkPenalty: -6 },
  overloaded: { maxDex: 0, checkPenalty: -6 },
};

const COINS_PER_POUND = 50;

/** Heavy loads at Strength 10 to 19. Ten more points carry four times as much. */
const HEAVY_LOADS = [100, 115, 130, 150, 175, 200, 230, 260, 300, 350];

const heavyLoad = (strength: number) =>
  strength < 10 ? strength * 10 : (HEAVY_LOADS[strength % 10] ?? 0) * 4 ** (Math.floor(strength / 10) - 1);

function weightOf({ type, system }: ItemData, size: Size): number {
  if (!("weight" in system)) return 0;
  const fitted = type === "weapon" || type === "armor" ? SIZE_FACTS[size].gear : 1;
  const light = "material" in system && (system.material === "mithral" || system.material === "darkwood");
  return system.weight * system.quantity * fitted * (light ? 0.5 : 1);
}

export function load(creature: Pick<Creature, "stored" | "items" | "abilities" | "size" | "stat">): Load {
  const { stored, items, size, abilities } = creature;
  const pounds = sum(items.map((item) => weightOf(item, size))) + sum(Object.values(stored.money)) / COINS_PER_POUND;
  const weight = Math.round(pounds * 100) / 100;

  const build = SIZE_FACTS[size][bodyOf(creature).quadruped ? "quadruped" : "biped"];
  const factor = build * (1 + creature.stat("carry").total / 100);
  const most = heavyLoad(abilities.str.total ?? 0);
  const thirds = (count: number) => Math.floor(Math.floor((most * count) / 3) * factor);
  const limits = { light: thirds(1), medium: thirds(2), heavy: thirds(3) };
  // What has no body is not weighed down.
  const carried = abilities.str.total === null ? 0 : weight;
  const level = (["light", "medium", "heavy"] as const).find((name) => carried <= limits[name]) ?? "overloaded";
  return { weight, limits, level, ...BURDENS[level] };
}

/** The worse of its armor's check penalty and its load's. */
export const checkPenalty = (creature: Creature): number =>
  Math.min(load(creature).checkPenalty, sum(wornBy(creature).pieces.map((piece) => piece.checkPenalty)));

const SQUARE = 5;

/** Feet a round: on land, and in each other way that it can move. */
export function speeds(creature: Creature): Speeds {
  const { level } = load(creature);
  const heavilyArmored = (wornBy(creature).suit?.category ?? "light") !== "light";
  const caps = creature.lines("speedLimit").flatMap(({ part }) => (part.state === "counted" ? [part.value] : []));
  const limits = (sturdy: boolean): [applies: boolean, name: string, limit: (feet: number) => number][] => [
    [true, "Minimum", (feet) => Math.max(0, feet)],
    [
      (heavilyArmored || level !== "light") && !sturdy,
      heavilyArmored ? "Armor" : "Load",
      (feet) => Math.ceil((feet * 2) / 3 / SQUARE) * SQUARE,
    ],
    [
      creature.has("halfSpeed"),
      "HalfSpeed",
      (feet) => Math.min(feet, Math.max(1, Math.floor(feet / 2 / SQUARE)) * SQUARE),
    ],
    [caps.length > 0, "Hampered", (feet) => Math.min(feet, ...caps)],
    [level === "overloaded", "Overloaded", (feet) => Math.min(feet, SQUARE)],
    [creature.has("immobile"), "Immobile", () => 0],
  ];
  const hinder = (free: Total, sturdy = false) =>
    limits(sturdy).reduce(
      (speed, [applies, name, limit]) =>
        applies ? adjustTo(speed, limit(speed.total), `TOKENPOOL.Part.${name}`) : speed,
      free,
    );

  const { speed } = bodyOf(creature);
  const hastened = (normal: number) =>
    creature
      .lines("allSpeeds")
      .map((each) => ({ ...each, part: { ...each.part, value: Math.min(each.part.value, normal) } }));
  const onFoot = [...builtIn("Base", speed), ...creature.lines("speed")];
  const usual = stack(onFoot.filter(({ part }) => part.type !== "enhancement")).total;
  const all: Speeds = {
    land: hinder(stack(speed > 0 ? [...onFoot, ...hastened(usual)] : []), creature.has("unslowed")),
  };
  for (const mode of MOVEMENTS) {
    const free = creature.stat(`speed.${mode}`);
    if (free.total <= 0) continue;
    const more = stack(hastened(free.total));
    all[mode] = hinder({ total: free.total + more.total, parts: [...free.parts, ...more.parts] });
  }
  return all;
}

/** Feet covered in a round of running, or 0 for one who can't. */
export function runningSpeed(creature: Creature): number {
  const { level } = load(creature);
  const winded = (["fatigued", "exhausted", "entangled", "blinded"] as const).some((one) =>
    creature.conditions.has(one),
  );
  if (winded || level === "overloaded") return 0;
  const heavy = level === "heavy" || wornBy(creature).suit?.category === "heavy";
  return speeds(creature).land.total * ((heavy ? 3 : 4) + creature.stat("runTimes").total);
}
