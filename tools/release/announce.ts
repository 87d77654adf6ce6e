import manifest from "../../system.json" with { type: "json" };
import type { Release } from "./release.ts";

/** Adds a version to the system's entry in Foundry's package listing. */
export async function announce({ listing }: Release, token: string, endpoint: string): Promise<void> {
  const response = await fetch(endpoint, {
    method: "POST",
    headers: { authorization: token, "content-type": "application/json" },
    body: JSON.stringify({ id: manifest.id, "dry-run": false, release: listing }),
    // The token goes to this address and no other.
    redirect: "error",
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok) throw new Error(`The listing refused the release (${response.status}): ${await response.text()}`);
}
