import { byId } from "../shared/hierarchy.ts";
import { USERS } from "./world.ts";

/** The connected clients: answers their requests, each client's in order, and tells all of them what changed. */
export class Hub {
  #clients = new Set();
  /** Grows with every message to all clients, so a test can tell when each has heard the last. */
  sequence = 0;

  constructor({ world, traffic, sample }) {
    Object.assign(this, { world, traffic, sample });
  }

  connect(socket, name) {
    const user = byId(this.world.data.users, USERS[name]?._id ?? name);
    if (!user) return socket.close(1008, "No such user");
    const client = { user, send: (message) => socket.send(JSON.stringify(message)) };
    this.#clients.add(client);
    client.send({ event: "hello", sequence: this.sequence, data: this.#greeting(user) });
    this.#broadcast("presence", this.#activeUsers());

    let queue = Promise.resolve();
    socket.on("message", (text) => {
      queue = queue.then(() => this.#answer(client, JSON.parse(text))).catch(() => socket.close(1007));
    });
    socket.on("close", () => {
      this.#clients.delete(client);
      this.#broadcast("presence", this.#activeUsers());
    });
  }

  #activeUsers() {
    return [...this.#clients].map((client) => client.user._id);
  }

  #greeting(user) {
    const { data, packs, system } = this.world;
    const sample = this.sample && user._id === USERS.gm._id && !data.actors.length;
    if (sample) this.sample = false;
    return {
      userId: user._id,
      activeUsers: this.#activeUsers(),
      manifest: system.manifest,
      documentTypes: system.documentTypes,
      world: { ...data, packs: undefined },
      packs: packs.map(({ metadata, folders }) => ({ metadata, folders, index: this.world.index(metadata.id) })),
      sample,
    };
  }

  /** The client that asked gets the message as the answer to its request. */
  #broadcast(event, data, asker, id) {
    this.sequence += 1;
    for (const client of this.#clients) {
      client.send({ event, data, sequence: this.sequence, id: client === asker ? id : undefined });
    }
  }

  async #answer(client, { id, request, data }) {
    try {
      if (request === "write") await this.#write(client, id, data);
      else if (request === "createPack") this.#broadcast("pack", this.world.createPack(client.user, data), client, id);
      else client.send({ id, data: this.#read(client, request, data) });
    } catch (error) {
      client.send({ id, error: error.message });
    }
  }

  async #write(client, id, operation) {
    const { action, type, entries } = operation;
    await this.traffic.admit(type);
    const changes = this.world.write(client.user, operation);
    this.traffic.log.push({ action, type, user: client.user.name, ids: entries.map((entry) => entry._id) });
    for (const change of changes) this.#broadcast("change", change, change === changes.at(-1) ? client : null, id);
  }

  #read(client, request, data) {
    switch (request) {
      case "index":
        return this.world.index(data.pack, data.fields);
      case "documents":
        return this.world.pack(data.pack).documents.filter(({ _id }) => data.ids?.includes(_id) ?? true);
      case "relay":
        return this.#relay(client, data);
      default:
        throw new Error(`Unknown request "${request}"`);
    }
  }

  /** Passes on a socket event to everyone else, or a query or its reply to one user. */
  #relay(sender, { event, to, payload }) {
    if (event === "socket" && !this.world.system.manifest.socket) return;
    const listeners = [...this.#clients].filter((client) => (to ? client.user._id === to : client !== sender));
    if (to && !listeners.length) throw new Error(`User [${to}] is not connected`);
    for (const client of listeners) client.send({ event, data: { ...payload, senderId: sender.user._id } });
  }
}
