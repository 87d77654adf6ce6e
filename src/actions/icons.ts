import { creatureOf } from "../data/documents.ts";
import { idFrom, inTurn } from "../platform/queue.ts";
import { SYSTEM } from "../platform/settings.ts";
import { iconPath, label } from "../platform/text.ts";
import { iconData } from "../platform/version.ts";
import { CONDITIONS, isOneOf } from "../rules/vocabulary/terms.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: { "token-pool": { mirror: boolean } };
  }
}

/** Conditions that would crowd a figure: they follow from another that is shown, or from the combat tracker. */
const IMPLIED = new Set(["helpless", "flat-footed", "incorporeal"]);

/** An icon for each running spell and each condition, by its effect's id. */
function wantedIcons(actor: Actor.Implementation): Map<string, { name: string; img: string; statuses: string[] }> {
  const { standing, conditions, health } = creatureOf(actor);
  const icons = new Map<string, { name: string; img: string; statuses: string[] }>();
  const add = (status: string, name: string, img: string) =>
    icons.set(idFrom(status), { name: label(name), img, statuses: [status] });
  for (const { entry } of standing.running) {
    if (entry.from && !isOneOf(CONDITIONS, entry.slug)) add(`${SYSTEM}-${entry.slug}`, entry.name, entry.img);
  }
  const given = (condition: string) => standing.running.some(({ entry }) => entry.slug === condition);
  for (const condition of health === "dead" ? ["dead"] : conditions) {
    if (!IMPLIED.has(condition) || given(condition))
      add(condition, `TOKENPOOL.Condition.${condition}`, iconPath(`conditions/${condition}`));
  }
  return icons;
}

/** Makes the icons on an actor's figures mirror its ledger. No rule reads them, so a failure here loses nothing. */
export const mirrorIcons = (actor: Actor.Implementation): Promise<unknown> =>
  inTurn(`${actor.uuid}.icons`, async () => {
    const wanted = wantedIcons(actor);
    const mirrors = actor.effects.contents.flatMap((effect) => (effect.getFlag(SYSTEM, "mirror") && effect.id) || []);
    const stale = mirrors.filter((id) => !wanted.has(id));
    const missing = [...wanted].flatMap(([_id, icon]) =>
      actor.effects.has(_id) ? [] : [{ _id, ...icon, ...iconData(), flags: { [SYSTEM]: { mirror: true } } }],
    );
    if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
    if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
    // Another of this user's tabs may have got there first.
  }).catch((error: unknown) => console.warn(error));
