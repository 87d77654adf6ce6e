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
  /** Mana: at most `metamagicCasts` casts with metamagic in a day. */
  metamagicLimit: boolean;
  metamagicCasts: number;
  /** Mana: a cast with metamagic tires its caster. */
  drained: boolean;
  /** Mana: the next refill is short by what metamagic added. */
  slowRefill: boolean;
  /** Mana: a spell level below the highest takes at most `lowLevelTimes` the worth of its slots in a day. */
  lowLevelCap: boolean;
  lowLevelTimes: number;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: "tokens",
  poolFeat: 2,
  strictRecovery: false,
  freeDismissal: false,
  freeDomains: 0,
  problematic: [],
  metamagicLimit: false,
  metamagicCasts: 3,
  drained: false,
  slowRefill: false,
  lowLevelCap: false,
  lowLevelTimes: 2,
};
