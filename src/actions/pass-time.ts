import { inTurn } from "../platform/queue.ts";
import { refuse } from "../rules/refusal.ts";
import { failure, type Result } from "./result.ts";
import { moveClock } from "./write.ts";

/** The spans on the GM's clock buttons, in seconds. */
export const CLOCK_STEPS = { round: 6, minute: 60, tenMinutes: 600, hour: 3600 };

/** Moves the world clock on, or back. */
export async function passTime(seconds: number): Promise<Result> {
  if (!game.user.isGM) return failure(refuse("gm-only"));
  if (!Number.isInteger(seconds)) return failure(refuse("bad-number", { value: String(seconds) }));
  const failed = await inTurn("clock", () => moveClock(game.time.worldTime + seconds));
  return failed ? failure(failed) : { ok: true };
}
