import type { Facts } from "../vocabulary/tags.ts";
import { type RuleSet, SIZES } from "../vocabulary/terms.ts";
import type { Situation } from "./creature.ts";
import type { Owner } from "./source.ts";

/** What a creature knows of itself, whatever the situation. */
export interface Self {
  uuid: string;
  rules: RuleSet;
  tags: ReadonlySet<string>;
  switchedOn(slug: string): boolean;
}

function versus(word: string, self: Self, { other, side }: Situation): boolean | undefined {
  if (word === "smaller") return other && SIZES.indexOf(other.size) < SIZES.findIndex((size) => self.tags.has(size));
  if (word !== "self" && word !== "ally" && word !== "foe") return other?.tags.has(word);
  const known = side ?? (other?.uuid === self.uuid ? "self" : undefined);
  if (known === undefined) return word === "self" && other ? false : undefined;
  return known === word || (word === "ally" && known === "self");
}

function marked(toggle: Owner["toggle"], { other }: Situation): boolean | undefined {
  if (!toggle?.amount) return false;
  return other && toggle.foe ? toggle.foe === other.uuid : undefined;
}

/** Judges the tags of a `when`. A situation that lists tags lists all that hold; one without leaves them open. */
export function factsOf(self: Self, situation: Situation, owner?: () => Owner): Facts {
  const { tags, distance } = situation;
  return (tag) => {
    if (tags?.includes(tag)) return true;
    const [prefix, word = ""] = tag.split(":");
    switch (prefix) {
      case "self":
        return self.tags.has(word);
      case "vs":
        return versus(word, self, situation);
      case "rules":
        return self.rules === word;
      case "toggle":
        return self.switchedOn(word);
      case "on":
        return !!owner?.().toggle?.amount;
      case "marked":
        return marked(owner?.().toggle, situation);
      case "this-weapon":
        return situation.weapon !== undefined && situation.weapon === owner?.().id;
      case "choice":
        return owner?.().choice === word;
      case "within":
        return distance === undefined ? tags?.includes("melee") || undefined : distance <= Number(word);
      case "effect":
        return situation.unknownEffect || !tags ? undefined : false;
      default:
        return tags ? false : undefined;
    }
  };
}
