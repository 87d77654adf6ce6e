import { parseArgs } from "node:util";
import { announce } from "./release/announce.ts";
import { describeRelease } from "./release/release.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repository: { type: "string" },
    endpoint: { type: "string", default: "https://foundryvtt.com/_api/packages/release_version/" },
  },
});

const release = describeRelease(positionals[0], values.repository ?? process.env.GITHUB_REPOSITORY);
const token = process.env.FOUNDRY_RELEASE_TOKEN?.trim();
if (token) await announce(release, token, values.endpoint);
console.log(token ? `Announced ${release.listing.version}.` : "FOUNDRY_RELEASE_TOKEN is not set, so nothing was sent.");
