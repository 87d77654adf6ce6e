import { rest } from "../../actions/rest.ts";
import type { Result } from "../../actions/result.ts";
import { counted, t } from "../../platform/text.ts";
import { ask } from "./ask.ts";
import { report } from "./report.ts";

/** Rests, or asks the GM to. A GM who is too early is offered the wait. */
export async function restFromSheet(actors: readonly Actor.Implementation[]): Promise<Result | undefined> {
  const result = await rest(actors);
  if (result.ok || result.code !== "rest-too-soon") return report(result);
  const ok = counted("Dialog.wait", Number(result.data["hours"]));
  const waits = await ask({ title: t("Sheet.rest"), text: result.reason, ok });
  return waits && report(await rest(actors, { wait: true }));
}
