import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { version } from "../../system.json";
import { describeRelease } from "./release.ts";

const tag = `v${version}`;
const releases = "https://github.com/table/pool/releases";

test.each(["table/pool", " https://github.com/table/pool/", "git@github.com:table/pool.git"])(
  "a release in %j updates from the latest manifest, and downloads its own zip",
  (repository) => {
    expect(describeRelease(tag, repository).addresses).toMatchObject({
      manifest: `${releases}/latest/download/system.json`,
      download: `${releases}/download/${tag}/token-pool.zip`,
    });
  },
);

test.each(["v99.0.0", version, `${tag}-beta`, undefined])("the tag %j stops the release", (wrong) => {
  expect(() => describeRelease(wrong, "table/pool")).toThrow(`which is ${version} in system.json`);
});

test.each(["pool", "table/pool/tree/main", undefined])("the repository %j stops the release", (wrong) => {
  expect(() => describeRelease(tag, wrong)).toThrow("owner/name");
});

describe("the announcement", () => {
  async function mockListing(status, headers = {}) {
    const requests = [];
    const server = createServer(async (request, response) => {
      requests.push({ method: request.method, token: request.headers.authorization, body: await json(request) });
      response.writeHead(status, headers).end("Version already exists");
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const command = [
      "--import",
      "tsx",
      "tools/announce.ts",
      tag,
      `--endpoint=http://127.0.0.1:${server.address().port}`,
    ];
    const run = (token) =>
      promisify(execFile)(process.execPath, command, {
        env: { GITHUB_REPOSITORY: "table/pool", FOUNDRY_RELEASE_TOKEN: token },
      });
    return { requests, run };
  }

  test("posts this version's own manifest, with the token", async () => {
    const { requests, run } = await mockListing(200);
    await run("mock-token\n");
    const release = {
      version,
      manifest: `${releases}/download/${tag}/system.json`,
      notes: `${releases}/tag/${tag}`,
      compatibility: { minimum: "13.347" },
    };
    expect(requests).toMatchObject([{ method: "POST", token: "mock-token", body: { id: "token-pool", release } }]);
  });

  test("sends nothing without a token", async () => {
    const { requests, run } = await mockListing(200);
    expect((await run("")).stdout).toContain("nothing was sent");
    expect(requests).toEqual([]);
  });

  test("fails with the listing's reason", async () => {
    const { run } = await mockListing(400);
    await expect(run("mock-token")).rejects.toThrow("(400): Version already exists");
  });

  test("does not follow a redirect with the token", async () => {
    const { requests, run } = await mockListing(307, { location: "/elsewhere" });
    await expect(run("mock-token")).rejects.toThrow("redirect");
    expect(requests).toHaveLength(1);
  });
});
