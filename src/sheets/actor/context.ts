import { repertoire } from "../../actions/repertoire.ts";
import { creatureOf } from "../../data/documents.ts";
import { idFrom } from "../../platform/queue.ts";
import { t } from "../../platform/text.ts";
import type { Usable } from "../../rules/action/usable.ts";
import type { Creature } from "../../rules/creature/creature.ts";
import { manaView } from "../mana/panel.ts";
import { faultsView, promptsView } from "../guide/prompts.ts";
import type { Desk } from "./desk.ts";
import { type Page, PAGES, type Panel, partPath, SECTIONS } from "./pages.ts";
import { attacksView } from "./views/attacks.ts";
import { bannerView } from "./views/banner.ts";
import { biographyView, limitedView } from "./views/biography.ts";
import { factsView, quickChecksView } from "./views/defences.ts";
import { effectsView, runningView } from "./views/effects.ts";
import { featsView } from "./views/feats.ts";
import { gearView } from "./views/gear.ts";
import { poolView } from "./views/pool.ts";
import { scoresView } from "./views/scores.ts";
import { skillsView } from "./views/skills.ts";
import { powersView, spellsView } from "./views/usables.ts";

type View = (creature: Creature, desk: Desk, usables: readonly Usable[]) => object | Promise<object>;

/** Most casts change no row of a long spell list, which is then not drawn again. */
function unlessShown(desk: Desk, view: object | undefined) {
  if (!view) return undefined;
  const print = idFrom(
    JSON.stringify([view, desk.actor.isOwner, desk.actor.pack && game.packs.get(desk.actor.pack)?.locked]),
  );
  return { ...view, print, shown: desk.shows(print) };
}

/** What each panel's template is given. */
const VIEWS: Record<Panel, View> = {
  pool: (creature) => ({ pool: poolView(creature) }),
  mana: (creature, desk, usables) => ({ mana: manaView(creature, desk, usables) }),
  spells: (creature, desk, usables) => ({ spells: unlessShown(desk, spellsView(creature, desk, usables)) }),
  powers: (creature, _, usables) => ({ powers: powersView(creature, usables) }),
  attacks: (creature, desk) => ({ attacks: attacksView(creature, desk) }),
  "hit-points": () => ({
    adjustments: ["damage", "heal", "nonlethal", "temp"].map((id) => ({ id, name: t(`Sheet.Adjust.${id}`) })),
  }),
  running: (creature) => ({ running: runningView(creature) }),
  defences: (creature, { actor }) => ({
    facts: factsView(creature),
    quickChecks: quickChecksView(creature, actor.type === "npc"),
  }),
  skills: (creature, { buyer }) => ({ skills: skillsView(creature, buyer) }),
  gear: (creature) => ({ gear: gearView(creature) }),
  scores: (creature) => ({ scores: scoresView(creature) }),
  feats: async (creature) => ({ feats: featsView(creature), faults: await faultsView(creature) }),
  effects: (creature) => ({ effects: effectsView(creature) }),
  biography: async (_, { actor }) => ({ biography: await biographyView(actor) }),
  limited: async (_, { actor }) => ({ limited: await limitedView(actor) }),
};

const foldsOf = ({ open }: Desk) =>
  Object.entries(SECTIONS).map(([id, panels]) => ({
    id,
    name: t(`Sheet.Fold.${id}`),
    open: open.has(id),
    sections: panels.map((panel) => ({ panel, template: partPath(panel) })),
  }));

/** Works out only the panels that are on show. */
export async function contextFor(desk: Desk, page: Page): Promise<object> {
  const { actor } = desk;
  const folds = page === PAGES.npc ? foldsOf(desk) : [];
  const unfolded = folds.flatMap(({ open, sections }) => (open ? sections.map(({ panel }) => panel) : []));
  const usables = page.panels.includes("spells") ? await repertoire(actor) : [];
  const creature = creatureOf(actor);
  const prompts = actor.isOwner && promptsView(actor);
  const context = { folds, prompts, banner: page !== PAGES.limited && bannerView(creature, actor.img) };
  for (const panel of [...page.panels, ...unfolded])
    Object.assign(context, await VIEWS[panel](creature, desk, usables));
  return context;
}
