/** Everything that Foundry 13 and 14 spell differently. */

const isV14 = () => game.release.generation >= 14;

/** The part of an update that deletes one key of a map. */
export function deletion(key: string): Record<string, unknown> {
  if (!isV14()) return { [`-=${key}`]: null };
  const operator: unknown = Reflect.get(globalThis, "_del");
  return { [key]: operator };
}

/** The options that give a new message the visibility that this user has chosen. */
export function visibilityOptions(): Record<string, unknown> {
  const key = isV14() ? "messageMode" : "rollMode";
  const settings: { get(namespace: "core", key: string): unknown } = game.settings;
  const mode = settings.get("core", key);
  // Speaking in character is for words, not for rolls.
  return { [key]: mode === "ic" ? "public" : mode };
}

const SHOW_ICON_ALWAYS = 2;

/** What an effect needs, beside a status, to be drawn on a figure. */
export const iconData = (): Record<string, unknown> => (isV14() ? { showIcon: SHOW_ICON_ALWAYS } : {});
