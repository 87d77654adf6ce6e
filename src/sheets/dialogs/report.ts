import type { Result } from "../../actions/result.ts";
import { warn } from "../../platform/text.ts";

/** Tells the user why an action was refused, if it was. */
export function report(result: Result): Result {
  if (!result.ok) warn(result.reason);
  return result;
}

const underWay = new Set<string>();

/** Ignores a request for what is already being asked about or done, as from a double click. */
export async function once<Value>(key: string, task: () => Promise<Value>): Promise<Value | undefined> {
  if (underWay.has(key)) return undefined;
  underWay.add(key);
  try {
    return await task();
  } finally {
    underWay.delete(key);
  }
}
