import { storedOf } from "../../../data/documents.ts";
import { t } from "../../../platform/text.ts";

const enriched = (actor: Actor.Implementation, html: string) =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: actor.isOwner, relativeTo: actor });

export const biographyView = (actor: Actor.Implementation) =>
  Promise.all(
    (["appearance", "biography"] as const).map(async (key) => ({
      path: `system.${key}`,
      name: t(`Sheet.Prose.${key}`),
      hint: t(`Sheet.Prose.${key}Hint`),
      source: storedOf(actor)[key],
      html: await enriched(actor, storedOf(actor)[key]),
    })),
  );

/** All that someone with limited permission is given. */
export const limitedView = async (actor: Actor.Implementation) => ({
  name: actor.name,
  img: actor.img,
  appearance: await enriched(actor, storedOf(actor).appearance),
});
