import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { lookup } from "mrmime";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { clientBundle } from "./server/bundle.ts";
import { Hub } from "./server/hub.ts";
import { loadPackage } from "./server/package.ts";
import { Traffic } from "./server/traffic.ts";
import { World } from "./server/world.ts";

const servePage = sirv(fileURLToPath(new URL("public", import.meta.url)), { dev: true });

/** Another site must not reach the preview through the visitor's browser, by name or by socket. */
function isLocal({ headers: { host, origin }, socket }) {
  const hosts = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort}`);
  return hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function contentAt(path, { system, script, url }) {
  const { id } = system.manifest;
  if (path === "/host.js") return script;
  if (path === `/${id}.zip`) return system.bytes;
  if (path === "/system.json") {
    return JSON.stringify(
      { ...system.manifest, manifest: `${url}/system.json`, download: `${url}/${id}.zip` },
      null,
      2,
    );
  }
  const root = `/systems/${id}/`;
  return path.startsWith(root) ? system.files.get(path.slice(root.length)) : undefined;
}

/** Serves a release zip, and a world to play it in, on loopback. `world` is what `exportWorld` gave. */
export async function startHost({ zip, port = 0, sample = false, world: saved = {} }) {
  const [system, script] = await Promise.all([loadPackage(zip), clientBundle()]);
  const world = new World(system, saved);
  const traffic = new Traffic();
  const hub = new Hub({ world, traffic, sample });

  const server = createServer((request, response) => {
    if (!isLocal(request)) return response.writeHead(403).end("The preview answers only on this computer.");
    const path = request.url.split("?")[0].replaceAll("%20", " ");
    const content = contentAt(path, { system, script, url });
    if (content) return response.writeHead(200, { "content-type": lookup(path) ?? "text/plain" }).end(content);
    if (path.startsWith("/icons/")) return response.writeHead(302, { location: "/placeholder.svg" }).end();
    servePage(request, response);
  });
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }) => isLocal(req) });
  sockets.on("connection", (socket, request) => hub.connect(socket, request.url.split("/").at(-1)));
  server.listen(port, "127.0.0.1");
  await once(sockets, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    traffic,
    sequence: () => hub.sequence,
    exportWorld: () => structuredClone(world.data),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
