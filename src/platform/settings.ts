import { DEFAULT_SETTINGS, type Settings } from "../rules/settings.ts";

export const SYSTEM = "token-pool";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "token-pool.rules": string;
    "token-pool.poolFeat": number;
    "token-pool.strictRecovery": boolean;
    "token-pool.freeDismissal": boolean;
    "token-pool.freeDomains": number;
    "token-pool.problematic": string[];
    "token-pool.autoApply": boolean;
    "token-pool.greeted": boolean;
    "token-pool.metamagicLimit": boolean;
    "token-pool.metamagicCasts": number;
    "token-pool.drained": boolean;
    "token-pool.slowRefill": boolean;
    "token-pool.lowLevelCap": boolean;
    "token-pool.lowLevelTimes": number;
  }
}

let cached: Settings | undefined;

/** The world's options. Every actor reads them each time it is prepared, so they are kept until one changes. */
export const worldSettings = (): Settings =>
  (cached ??= {
    rules: game.settings.get(SYSTEM, "rules") === "mana" ? "mana" : "tokens",
    poolFeat: game.settings.get(SYSTEM, "poolFeat"),
    strictRecovery: game.settings.get(SYSTEM, "strictRecovery"),
    freeDismissal: game.settings.get(SYSTEM, "freeDismissal"),
    freeDomains: game.settings.get(SYSTEM, "freeDomains"),
    problematic: game.settings.get(SYSTEM, "problematic"),
    metamagicLimit: game.settings.get(SYSTEM, "metamagicLimit"),
    metamagicCasts: game.settings.get(SYSTEM, "metamagicCasts"),
    drained: game.settings.get(SYSTEM, "drained"),
    slowRefill: game.settings.get(SYSTEM, "slowRefill"),
    lowLevelCap: game.settings.get(SYSTEM, "lowLevelCap"),
    lowLevelTimes: game.settings.get(SYSTEM, "lowLevelTimes"),
  });

export const appliesHarmAtOnce = (): boolean => game.settings.get(SYSTEM, "autoApply");

/** Registers the world settings. `changed` runs on every client when one of them changes. */
export function registerSettings(changed: () => void): void {
  const common = (key: string) =>
    ({
      name: `TOKENPOOL.Setting.${key}.name`,
      hint: `TOKENPOOL.Setting.${key}.hint`,
      scope: "world",
      config: true,
      onChange: () => {
        cached = undefined;
        changed();
      },
    }) as const;
  const { settings } = game;
  const rules = { tokens: "TOKENPOOL.Rules.tokens", mana: "TOKENPOOL.Rules.mana" };
  settings.register(SYSTEM, "rules", {
    ...common("rules"),
    type: String,
    choices: rules,
    default: DEFAULT_SETTINGS.rules,
  });
  const range = (min: number, max: number) => ({ type: Number, range: { min, max, step: 1 } });
  settings.register(SYSTEM, "poolFeat", { ...common("poolFeat"), ...range(1, 2), default: DEFAULT_SETTINGS.poolFeat });
  settings.register(SYSTEM, "freeDomains", { ...common("freeDomains"), ...range(0, 4), default: 0 });
  for (const key of ["strictRecovery", "freeDismissal", "autoApply"] as const) {
    settings.register(SYSTEM, key, { ...common(key), type: Boolean, default: false });
  }
  for (const key of ["drained", "slowRefill"] as const) {
    settings.register(SYSTEM, key, { ...common(key), type: Boolean, default: false });
  }
  for (const [key, figure] of [
    ["metamagicLimit", "metamagicCasts"],
    ["lowLevelCap", "lowLevelTimes"],
  ] as const) {
    settings.register(SYSTEM, key, { ...common(key), type: Boolean, default: false });
    settings.register(SYSTEM, figure, { ...common(figure), ...range(1, 10), default: DEFAULT_SETTINGS[figure] });
  }
  settings.register(SYSTEM, "greeted", { scope: "world", config: false, type: Boolean, default: false });
  settings.register(SYSTEM, "problematic", { ...common("problematic"), config: false, type: Array, default: [] });
}
