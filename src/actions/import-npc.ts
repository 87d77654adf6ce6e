import { itemData } from "../data/documents.ts";
import { findActor, findItem } from "../platform/library.ts";
import { iconPath, t } from "../platform/text.ts";
import type { Creature } from "../rules/creature/creature.ts";
import { atRest, type Shelf } from "../rules/statblock/build/draft.ts";
import { buildNpc, type Npc } from "../rules/statblock/build/npc.ts";
import { compareFigures, differs, type Figure } from "../rules/statblock/compare.ts";
import { mapFigure } from "../rules/statblock/map-figure.ts";
import { MAX_BYTES, type Reading, readStatBlock } from "../rules/statblock/read/read.ts";
import type { Doubt, StatBlock } from "../rules/statblock/stat-block.ts";
import type { ItemData } from "../rules/vocabulary/items.ts";

export interface ImportFailure {
  ok: false;
  code: Extract<Reading, { ok: false }>["code"] | "gm-only" | "write-failed";
  reason: string;
}

/** The NPC that a text would make. */
export interface Preview {
  ok: true;
  name: string;
  img: string;
  block: StatBlock;
  npc: Npc;
  creature: Creature;
  figures: Figure[];
  /** All that was not understood, or will not be as printed, in words. */
  remarks: { kind: Doubt["kind"] | "differs"; text: string }[];
}

/** A word joiner after "@" and "[" keeps Foundry from making links and rolls of the text. */
const asText = (text: string) => foundry.utils.escapeHTML(text.replace(/[@[]/g, "$&\u2060"));

/** Building is synchronous, so it runs again until every slug that it asks for has been looked up. */
async function buildFromLibrary(block: StatBlock): Promise<Npc> {
  const known = new Map<string, ItemData | undefined>();
  const wanted = new Set<string>();
  const shelf: Shelf = {
    find(slug) {
      if (!known.has(slug)) wanted.add(slug);
      return known.get(slug);
    },
    describe: (text) => `<p>${asText(text)}</p>`,
  };
  const load = async (slug: string) => {
    const item = await findItem(slug);
    const data = item && itemData(item);
    known.set(slug, item && data && { ...data, id: item.uuid });
  };
  for (;;) {
    const npc = buildNpc(block, shelf);
    if (wanted.size === 0) return npc;
    await Promise.all([...wanted].map(load));
    wanted.clear();
  }
}

export const fieldName = (field: string): string => t(`Importer.Field.${field}`);

const MOST_QUOTED = 300;

function remarksOn(doubts: Doubt[], figures: Figure[]): Preview["remarks"] {
  const quoted = (text: string) => (text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);
  const remarks = [
    ...figures.filter(differs).map(({ field, of, printed = "", derived }) => ({
      kind: "differs" as const,
      text: t("Importer.Remark.differs", {
        field: of ? `${fieldName(field)} (${of})` : fieldName(field),
        printed,
        derived,
      }),
    })),
    ...doubts.map(({ kind, field, text }) => ({
      kind,
      text: `${t(`Importer.Remark.${kind}`, { field: fieldName(field) })} ${quoted(text)}`.trim(),
    })),
  ];
  return [...new Map(remarks.map((remark) => [remark.text, remark])).values()];
}

export async function previewStatBlock(text: string): Promise<Preview | ImportFailure> {
  const reading = readStatBlock(text);
  if (!reading.ok) {
    const data = { fields: reading.fields.map(fieldName).join(", "), limit: MAX_BYTES / 1000 };
    return { ok: false, code: reading.code, reason: t(`Importer.Refusal.${reading.code}`, data) };
  }
  const { block } = reading;
  const npc = await buildFromLibrary(block);
  const creature = atRest(npc.system, npc.items);
  const figures = compareFigures(block, creature, npc.attacks);
  const img = (npc.system.slug && (await findActor(npc.system.slug))?.img) || iconPath("types/npc");
  const remarks = remarksOn([...reading.doubts, ...npc.doubts], figures);
  return { ok: true, name: block.name || t("Importer.unnamed"), img, block, npc, creature, figures, remarks };
}

function notesOf({ remarks }: Preview, text: string): string {
  const list = remarks.map((remark) => `<li>${asText(remark.text)}</li>`).join("");
  const pasted = asText(text.trim()).replace(/\r\n?|\n/g, "<br>");
  return `${list && `<h3>${t("Importer.remarks")}</h3><ul>${list}</ul>`}<h3>${t("Importer.pasted")}</h3><p>${pasted}</p>`;
}

/** Makes an NPC of a stat block. Its notes keep the whole text, and list what was not understood. */
export async function importStatBlock(
  text: string,
): Promise<{ ok: true; actor: Actor.Implementation; remarks: string[] } | ImportFailure> {
  if (!game.user.isGM) return { ok: false, code: "gm-only", reason: t("Refusal.gm-only") };
  const preview = await previewStatBlock(typeof text === "string" ? text : "");
  if (!preview.ok) return preview;
  const { name, img, block, npc, creature, remarks } = preview;
  const system: Record<string, unknown> = { ...npc.system, biography: notesOf(preview, text) };
  const items = npc.items.map((item) => {
    const [own, origin]: [Record<string, unknown>, string | undefined] = [item.system, npc.origins.get(item.id)];
    const compendiumSource = origin?.startsWith("Compendium.") ? origin : null;
    return { name: item.name, img: item.img, type: item.type, system: own, _stats: { compendiumSource } };
  });
  const { OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const prototypeToken = {
    name,
    texture: { src: img },
    displayName: OWNER_HOVER,
    displayBars: OWNER,
    lockRotation: true,
    ...mapFigure(creature, block.space),
  };
  const actor = await Actor.create({ name, type: "npc", img, system, items, prototypeToken }).catch((error: unknown) =>
    console.warn(error),
  );
  if (!actor) return { ok: false, code: "write-failed", reason: t("Refusal.write-failed", { name }) };
  return { ok: true, actor, remarks: remarks.map((remark) => remark.text) };
}
