import { inTurn } from "../platform/queue.ts";
import { SYSTEM } from "../platform/settings.ts";
import { refuse } from "../rules/refusal.ts";
import { failure, type Result } from "./result.ts";
import { attempt } from "./write.ts";

/** Puts a slug, or a kind written `kind:healing`, on the world's list of problematic spells, or takes it off. */
export async function declareProblematic(name: string, declared = true): Promise<Result> {
  if (!game.user.isGM) return failure(refuse("gm-only"));
  const failed = await inTurn("problematic", () => {
    const others = game.settings.get(SYSTEM, "problematic").filter((other) => other !== name);
    const list = declared ? [...others, name] : others;
    return attempt("TOKENPOOL.Setting.problematic.name", () => game.settings.set(SYSTEM, "problematic", list));
  });
  return failed ? failure(failed) : { ok: true };
}
