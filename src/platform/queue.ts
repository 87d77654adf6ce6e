const tails = new Map<string, Promise<unknown>>();

/** Runs this client's tasks on one actor in turn, so that each reads what the last one wrote. */
export function inTurn<Value>(uuid: string, task: () => Promise<Value>): Promise<Value> {
  const result = (tails.get(uuid) ?? Promise.resolve()).then(task, task);
  tails.set(uuid, result);
  const forget = () => tails.get(uuid) === result && tails.delete(uuid);
  result.then(forget, forget);
  return result;
}

/** The one user who does an actor's housekeeping: the active GM, or else the first of its owners who is online. */
export function isSteward(actor: Actor.Implementation): boolean {
  const owner = () => game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return (game.users.activeGM ?? owner())?.id === game.user.id;
}

/** A document id that follows from a text, so that two clients that create the same thing collide. */
export function idFrom(text: string): string {
  const hash = (seed: number) => {
    let value = seed;
    for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 16_777_619);
    return (value >>> 0).toString(16).padStart(8, "0");
  };
  return hash(0x81_1c_9d_c5) + hash(0x01_00_01_93);
}
