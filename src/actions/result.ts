import { isCreature } from "../data/documents.ts";
import { refusalText } from "../platform/text.ts";
import { inTurn } from "../platform/queue.ts";
import { isRefusal, type Refusal, type RefusalCode, refuse } from "../rules/refusal.ts";

/** What every action resolves to. One that posts no card has no message. */
export type Result = { ok: true; message?: ChatMessage.Implementation } | Failure;

export interface Failure {
  ok: false;
  code: RefusalCode;
  reason: string;
  data: Refusal["data"];
}

export const failure = (refusal: Refusal): Failure => ({ ...refusal, reason: refusalText(refusal) });

/** Runs an action for the actor's owner, after this client's earlier ones on that actor. */
export async function actAs(actor: Actor.Implementation, task: () => Promise<Result | Refusal>): Promise<Result> {
  if (!(actor instanceof Actor) || !isCreature(actor)) return failure(refuse("not-a-creature"));
  if (!actor.isOwner) return failure(refuse("not-owner", { name: actor.name }));
  const result = await inTurn(actor.uuid, task);
  return isRefusal(result) ? failure(result) : result;
}
