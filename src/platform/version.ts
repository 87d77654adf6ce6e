/** Everything that Foundry 13 and 14 spell differently. */

const isV14 = () => game.release.generation >= 14;

/** The part of an update that deletes one key of a map. */
export function deletion(key: string): Record<string, unknown> {
  if (!isV14()) return { [`-=${key}`]: null };
  const operator: unknown = Reflect.get(globalThis, "_del");
  return { [key]: operator };
}

/** Gives a new message's data the visibility that this user has chosen, whether or not it has dice. */
export function applyVisibility(message: object): void {
  const [key, method] = isV14() ? ["messageMode", "applyMode"] : ["rollMode", "applyRollMode"];
  const settings: { get(namespace: "core", key: string): unknown } = game.settings;
  const mode = settings.get("core", key);
  const apply: unknown = Reflect.get(ChatMessage, method);
  if (typeof apply !== "function") throw new TypeError(`ChatMessage.${method} is missing`);
  // Speaking in character is for words, not for rolls.
  Reflect.apply(apply, ChatMessage, [message, mode === "ic" ? "public" : mode]);
}

const SHOW_ICON_ALWAYS = 2;

/** What an effect needs, beside a status, to be drawn on a figure. */
export const iconData = (): Record<string, unknown> => (isV14() ? { showIcon: SHOW_ICON_ALWAYS } : {});

/** What puts a new figure on the same level of a scene as this one. */
export const levelData = (figure: TokenDocument.Implementation): Record<string, unknown> =>
  isV14() ? { level: Reflect.get(figure._source, "level") } : {};
