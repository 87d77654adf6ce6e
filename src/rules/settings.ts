import type { RuleSet } from "./vocabulary/terms.ts";

/** The world's options, as the rules need them. */
export interface Settings {
  rules: RuleSet;
  /** Tokens that each Token Pool feat adds. */
  poolFeat: number;
  /** No token can be recovered in a round in which any was spent. */
  strictRecovery: boolean;
  /** Players may end any of their own spells, not only the dismissible ones. */
  freeDismissal: boolean;
  /** Domains that a caster gets without spending a feat. */
  freeDomains: number;
  /** Slugs, and kinds written `kind:healing`, whose tokens stay Held until a rest. */
  problematic: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  rules: "tokens",
  poolFeat: 2,
  strictRecovery: false,
  freeDismissal: false,
  freeDomains: 0,
  problematic: [],
};
