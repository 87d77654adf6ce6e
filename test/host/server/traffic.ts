import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../shared/objects.ts";

/** Counts writes, and delays or fails them as a test asks. */
export class Traffic {
  /** Every write that was stored, as { action, type, user, ids }. */
  log = [];
  #faults = { delay: 0, failRate: 0 };
  #random = seededRandom(1);
  #doomed = [];

  /** `delay` is the milliseconds that each write waits, or a [least, most] range. No argument clears the faults. */
  setFaults({ seed = 1, delay = 0, failRate = 0 } = {}) {
    this.#faults = { delay, failRate };
    this.#random = seededRandom(seed);
  }

  /** Fails the next write, or the next to a type of document, after letting `skip` of them through. */
  failNextWrite(type, { skip = 0 } = {}) {
    this.#doomed.push({ type, skip });
  }

  async admit(type) {
    const [least, most = least] = [this.#faults.delay].flat();
    if (most) await sleep(least + this.#random() * (most - least));
    const doom = this.#doomed.find((entry) => (entry.type ?? type) === type);
    const doomed = doom?.skip === 0;
    if (doomed) this.#doomed.splice(this.#doomed.indexOf(doom), 1);
    else if (doom) doom.skip -= 1;
    if (doomed || this.#random() < this.#faults.failRate) throw new Error(`The server could not save the ${type}`);
  }

  /** The number of writes to each type of document, from a position in the log. */
  counts(from = 0) {
    const counts = {};
    for (const { type } of this.log.slice(from)) counts[type] = (counts[type] ?? 0) + 1;
    return counts;
  }
}
