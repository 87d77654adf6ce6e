import * as v from "valibot";
import { again, findSequel } from "../../actions/again.ts";
import type { Result } from "../../actions/result.ts";
import { userTargets } from "../../platform/scene.ts";
import { label, t } from "../../platform/text.ts";
import { isBound } from "../../rules/ledger/sequels.ts";
import { integer } from "../../rules/vocabulary/basics.ts";
import { aimFor } from "./aim.ts";
import { ask } from "./ask.ts";

/** Uses a sequel as its button does: at the user's targets, asking for its number if it has one. */
export async function sequelFromButton(actor: Actor.Implementation, key: string, index: number): Promise<Result> {
  const sequel = findSequel(actor, key, index);
  if (!sequel) return again(actor, key, { action: index });
  const heading = { title: label(sequel.entry.name), ok: t("Dialog.use") };
  const targets = isBound(sequel) ? userTargets() : await aimFor(actor, {}, sequel.volley.action, heading);
  if (!targets) return { ok: true };
  const asks = sequel.volley.action.count;
  const options = { action: index, targets };
  if (!asks) return again(actor, key, options);
  const answers = await ask({
    ...heading,
    questions: [{ kind: "typed", name: "count", label: asks.name, schema: v.optional(integer(1)), hint: "1" }],
  });
  return answers ? again(actor, key, { ...options, count: Number(answers.typed["count"] ?? 1) }) : { ok: true };
}
