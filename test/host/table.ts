import { startHost } from "./server.ts";

/** The GM has been greeted already, so the chat and the log of writes start empty. */
const GREETED = { settings: [{ _id: "greeted000000001", key: "token-pool.greeted", user: null, value: "true" }] };

/** A script that has arrived is compiled off the page's thread, where nothing can see that it is under way. */
const COMPILING_MS = 80;

/** A world on the stand-in, and the Playwright pages of the people in it. */
export class Table {
  #pages = [];
  /** Scripts on their way to a page, whose work has yet to begin. */
  #loading = new Set();
  /** Console errors and uncaught exceptions from every page. */
  errors = [];

  /** `strict` prepares every document twice, which shows up preparation that isn't repeatable. */
  constructor({ browser, zip, generation = 14, strict = true, viewport }) {
    Object.assign(this, { browser, zip, generation, strict, viewport });
  }

  /** Starts an empty world, or one that `exportWorld` gave, in place of any that is running. `{}` is a brand-new one. */
  async start(world = GREETED) {
    await this.close();
    this.host = await startHost({ zip: this.zip, world });
    this.traffic = this.host.traffic;
    return this;
  }

  async close() {
    await this.context?.close();
    await this.host?.close();
    this.context = this.host = undefined;
  }

  exportWorld() {
    return this.host.exportWorld();
  }

  get pages() {
    return this.#pages.filter((page) => !page.isClosed());
  }

  /** Opens a tab as "gm", "gm2", "alice" or "bob". `scene` is an id, or "none" for a client with no canvas. */
  async join(user = "gm", { theme = "dark", scene = "" } = {}) {
    this.context ??= await this.browser.newContext({ viewport: this.viewport });
    const page = await this.context.newPage();
    page.on("request", (request) => request.resourceType() === "script" && this.#loading.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => setTimeout(() => this.#loading.delete(request), COMPILING_MS));
    page.on("close", () => this.#loading.clear());
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack || error.message}`));
    page.on("console", (entry) => {
      if (entry.type() === "error") this.errors.push(`${user}: ${entry.text()} (${entry.location().url})`);
    });
    const query = { user, v: this.generation, theme, ...(scene && { scene }), ...(this.strict && { strict: "" }) };
    await page.goto(`${this.host.url}/?${new URLSearchParams(query).toString()}`);
    await page.evaluate(() => standIn.started);
    this.#pages.push(page);
    await this.quiet();
    return page;
  }

  async reload(page) {
    await page.reload();
    await page.evaluate(() => standIn.started);
  }

  /** Closes a tab, and waits until the others know. */
  async leave(page) {
    const before = this.host.sequence();
    await page.close();
    while (this.host.sequence() === before) await new Promise((resolve) => setTimeout(resolve, 5));
    await this.quiet();
  }

  /** Waits until every client has heard every write, and has no request, script or render under way. */
  async quiet() {
    for (let calm = 0; calm < 2;) {
      const sequence = this.host.sequence();
      const settled = await Promise.all(this.pages.map((page) => page.evaluate(hasSettled, sequence)));
      calm = settled.every(Boolean) && this.#loading.size === 0 && sequence === this.host.sequence() ? calm + 1 : 0;
    }
  }

  /** The writes that an action causes on all clients, by document type: `{ Actor: 1, ChatMessage: 1 }`. */
  async countWrites(action) {
    await this.quiet();
    const from = this.traffic.log.length;
    await action();
    await this.quiet();
    return this.traffic.counts(from);
  }

  /** Sets the faces that the next dice rolled on a page will show. */
  async rigDice(page, ...faces) {
    await page.evaluate((list) => void standIn.rigDice(list), faces.flat());
  }

  async seedDice(page, seed) {
    await page.evaluate((value) => standIn.seedDice(value), seed);
  }

  /** Builds the sample encounter, and returns the page of the GM who built it. */
  async seedSample() {
    const gm = await this.join("gm");
    await gm.evaluate(() => standIn.seedSample());
    await this.quiet();
    return gm;
  }

  /** The errors so far, which then no longer fail the test. */
  async takeErrors() {
    await this.quiet();
    return this.errors.splice(0);
  }
}

async function hasSettled(sequence) {
  await new Promise((resolve) => setTimeout(resolve, 4));
  return standIn.hasSettled(sequence);
}
