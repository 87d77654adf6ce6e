import type { Refusal } from "../rules/refusal.ts";
import { SECONDS } from "../rules/vocabulary/terms.ts";

const PREFIX = "TOKENPOOL.";

/** A name as its user wrote it, or the translation of one of this system's language keys. */
export const label = (nameOrKey: string): string =>
  nameOrKey.startsWith(PREFIX) ? game.i18n.localize(nameOrKey) : nameOrKey;

/** The line under `TOKENPOOL.<key>`, as plain text: whoever puts it into HTML escapes it. */
export function t(key: string, data?: Readonly<Record<string, string | number>>): string {
  if (!data) return game.i18n.localize(PREFIX + key);
  const values = Object.entries(data).map(([name, value]) => [name, label(String(value))] as const);
  return game.i18n.format(PREFIX + key, Object.fromEntries(values));
}

/** A line that has a `one` and an `other` form. */
export const counted = (key: string, count: number): string => t(`${key}.${count === 1 ? "one" : "other"}`, { count });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const refusalText = ({ code, data }: Refusal): string => t(`Refusal.${code}`, data);

/** A span of time in the unit that players count it in: rounds up to two minutes, minutes up to two hours… */
export function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return t("Span.open");
  const exact = (["day", "hour"] as const).find((unit) => seconds === SECONDS[unit]);
  const unit =
    exact ?? (["day", "hour", "minute"] as const).find((larger) => seconds >= 2 * SECONDS[larger]) ?? "round";
  return counted(`Span.${unit}`, Math.ceil(seconds / SECONDS[unit]));
}

/** Tells this user something. Foundry reads a notification as HTML. */
export function warn(message: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(message));
}

export const iconPath = (name: string): string => `systems/token-pool/icons/${name}.svg`;
