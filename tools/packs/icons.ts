import iconSet from "@iconify-json/game-icons/icons.json" with { type: "json" };
import * as v from "valibot";
import manifest from "../../system.json" with { type: "json" };
import type { Files } from "../files.ts";

const BODIES = new Map(Object.entries(iconSet.icons).map(([name, icon]) => [name, icon.body]));

/** The ground that each kind of entry, or school of magic, is drawn on. */
const TONES: Record<string, string> = {
  abjuration: "#2d5f9a",
  conjuration: "#2c7a62",
  divination: "#3f7483",
  enchantment: "#a03f78",
  evocation: "#b04a26",
  illusion: "#6a48a8",
  necromancy: "#3d4a3a",
  transmutation: "#8f6a1c",
  universal: "#5a6170",
  class: "#7d2f35",
  race: "#4c6b32",
  feat: "#3c5478",
  domain: "#94701f",
  weapon: "#574f4a",
  armor: "#45566a",
  gear: "#6f5336",
  consumable: "#7a3f68",
  buff: "#2f6f73",
  creature: "#4a3440",
  hero: "#31506b",
  condition: "#2a2530",
  macro: "#5b2630",
};

export const iconName = v.pipe(
  v.string(),
  v.check((name) => BODIES.has(name), "no such icon in game-icons"),
);
export const toneName = v.picklist(Object.keys(TONES));

/** The icons that a build refers to, drawn when it ends. */
export class IconSet {
  readonly files: Files = {};

  /** Draws a game-icons picture on its tone, and returns the path that Foundry will find it at. */
  draw(name: string, tone: string, file = `${tone}/${name}`): string {
    const [body, ground] = [BODIES.get(name), TONES[tone]];
    if (!body || !ground) throw new Error(`There is no icon "${name}" in the tone "${tone}".`);
    const path = `icons/${file}.svg`;
    // Foundry's canvas needs a stated width and height to draw an SVG.
    this.files[path] ??= Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 640 640" color="#fbf3e0">` +
        `<radialGradient id="g" cy=".3" r=".9"><stop stop-color="#fff" stop-opacity=".2"/>` +
        `<stop offset="1" stop-opacity=".45"/></radialGradient>` +
        `<rect width="640" height="640" rx="80" fill="${ground}"/><rect width="640" height="640" rx="80" fill="url(#g)"/>` +
        `<g transform="translate(64 64)">${body}</g></svg>`,
    );
    return `systems/${manifest.id}/${path}`;
  }
}
