import * as v from "valibot";
import { actorAt } from "../platform/roster.ts";
import { refusalText, t, warn } from "../platform/text.ts";
import { isRefusal } from "../rules/refusal.ts";

const actionSchema = v.object({
  actor: v.string(),
  slug: v.string(),
  kind: v.optional(v.picklist(["use", "attack"]), "use"),
  metamagic: v.optional(v.array(v.string()), []),
});

const dropSchema = v.object({
  ...actionSchema.entries,
  type: v.literal("token-pool.action"),
  name: v.string(),
  img: v.string(),
});

/** What a hotbar macro does: the same as a click on the sheet, with the user's targets, dialogs and warnings. */
export async function runHotbarAction(input: v.InferInput<typeof actionSchema>): Promise<void> {
  const { actor: uuid, slug, kind, metamagic } = v.parse(actionSchema, input);
  const actor = actorAt(uuid);
  if (!actor) return warn(t("Refusal.actor-gone"));
  if (kind === "use") {
    const { useFromSheet } = await import("../sheets/dialogs/use.ts");
    await useFromSheet(actor, slug, { metamagic });
    return;
  }
  const { findWeapon } = await import("../actions/attack.ts");
  const { attackFromSheet } = await import("../sheets/dialogs/roll.ts");
  const weapon = findWeapon(actor, slug);
  if (isRefusal(weapon)) warn(refusalText(weapon));
  else await attackFromSheet(actor, weapon, {});
}

async function placeMacro(
  { name, img, actor, slug, kind, metamagic }: v.InferOutput<typeof dropSchema>,
  slot: number,
): Promise<void> {
  // JSON keeps whatever the slug holds as data. The name never enters the script.
  const command = `await game.system.api.hotbar(${JSON.stringify({ actor, slug, kind, metamagic })});`;
  const known = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = known ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry does not wait for this hook, so it answers at once and makes the macro meanwhile. */
export function onHotbarDrop(_bar: unknown, data: unknown, slot: number): boolean {
  const dropped = v.safeParse(dropSchema, data);
  if (dropped.success) void placeMacro(dropped.output, slot);
  return !dropped.success;
}
