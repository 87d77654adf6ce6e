import { failure, type Failure } from "../../actions/result.ts";
import { creatureOf } from "../../data/documents.ts";
import { isCombatRunning } from "../../platform/clock.ts";
import { inTurn } from "../../platform/queue.ts";
import { allActors } from "../../platform/roster.ts";
import { t, warn } from "../../platform/text.ts";
import { refuse } from "../../rules/refusal.ts";
import { needsUpkeep } from "../../rules/resolve/upkeep.ts";
import { showProgress, type StepReport } from "../../sheets/self-check/window.ts";
import type { api } from "../api.ts";
import { Skip, Stage } from "./stage.ts";
import { CLOCK_STEPS, STEPS } from "./steps.ts";

export type Report = { ok: boolean; steps: StepReport[] } | Failure;

/** Whether passing time would heal, hurt or end something that putting the clock back would not restore. */
const isWorldBusy = () =>
  isCombatRunning() ||
  allActors()
    .map(creatureOf)
    .some((creature) => {
      const { holds, running } = creature.standing;
      const isDue = running.some(({ entry }) => entry.lasting?.some(({ later }) => later));
      return needsUpkeep(creature) || isDue || [...holds, ...running].some(({ left }) => left !== undefined);
    });

async function attemptStep(id: string, step: () => Promise<void>): Promise<StepReport> {
  try {
    await step();
    return { id, state: "passed" };
  } catch (error) {
    if (error instanceof Skip) return { id, state: "skipped", detail: error.message };
    console.warn(error);
    return { id, state: "failed", detail: error instanceof Error ? error.message : String(error) };
  }
}

async function run(calls: typeof api): Promise<Report> {
  const [stage, busy] = [new Stage(calls), isWorldBusy()];
  const ids = [...Object.keys(STEPS), ...Object.keys(CLOCK_STEPS), "clean"];
  const steps: StepReport[] = [];
  const progress = await showProgress(ids, steps);
  const note = (report: StepReport) => {
    steps.push(report);
    progress();
  };
  for (const [id, step] of Object.entries(STEPS)) note(await attemptStep(id, () => step(stage)));
  if (!busy) stage.startTime = game.time.worldTime;
  for (const [id, step] of Object.entries(CLOCK_STEPS))
    note(busy ? { id, state: "skipped", detail: t("SelfCheck.busy") } : await attemptStep(id, () => step(stage)));
  note(await attemptStep("clean", () => stage.clear()));
  return { ok: steps.every(({ state }) => state !== "failed"), steps };
}

/** Plays the main flows through the API, in this world, and leaves it as it was. */
export async function selfCheck(calls: typeof api): Promise<Report> {
  if (game.user.isGM) return inTurn("self-check", () => run(calls));
  warn(t("Refusal.gm-only"));
  return failure(refuse("gm-only"));
}
