/** What each page of a sheet is made of. To add a panel: a template under `parts/`, a view in `context.ts`, a name here. */

export const partPath = (name: string): string => `systems/token-pool/templates/actor/parts/${name}.hbs`;
const pagePath = (name: string) => `systems/token-pool/templates/actor/${name}.hbs`;

const PLAY = ["pool", "mana", "spells", "attacks", "powers", "hit-points", "running", "defences"] as const;

/** The character sheet's tabs after the first, which the NPC sheet folds away at its foot. */
export const SECTIONS = {
  skills: ["skills"],
  gear: ["gear"],
  feats: ["scores", "feats"],
  effects: ["effects"],
  biography: ["biography"],
} as const;

export type Panel = (typeof PLAY)[number] | (typeof SECTIONS)[keyof typeof SECTIONS][number] | "limited";

export interface Page {
  id: string;
  panels: readonly Panel[];
}

export const PAGES = {
  turn: { id: "turn", panels: PLAY },
  skills: { id: "skills", panels: SECTIONS.skills },
  gear: { id: "gear", panels: SECTIONS.gear },
  feats: { id: "feats", panels: SECTIONS.feats },
  effects: { id: "effects", panels: [...SECTIONS.effects, "running"] },
  biography: { id: "biography", panels: SECTIONS.biography },
  npc: { id: "npc", panels: PLAY },
  limited: { id: "limited", panels: ["limited"] },
} satisfies Record<string, Page>;

/** The partials that a panel's template includes. */
const INCLUDES: Partial<Record<Panel, string[]>> = {
  spells: ["usables"],
  gear: ["fields"],
  scores: ["fields"],
  feats: ["items"],
  effects: ["fields", "items"],
};

/** Every page fills the same two parts, so that turning to another replaces the last. */
export function partsFor(page: Page) {
  if (page === PAGES.limited) {
    return { banner: { template: pagePath("limited-banner") }, body: { template: pagePath("limited") } };
  }
  const panels = [...page.panels, ...(page === PAGES.npc ? Object.values(SECTIONS).flat() : [])];
  const templates = [...new Set(panels.flatMap((panel) => [panel, ...(INCLUDES[panel] ?? [])]))].map(partPath);
  return { banner: { template: pagePath("banner") }, body: { template: pagePath(page.id), templates } };
}
