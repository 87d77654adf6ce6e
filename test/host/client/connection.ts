import { track } from "./activity.ts";
import { guarded } from "./faults.ts";
import { session } from "./session.ts";

const socket = new WebSocket(`ws://${location.host}/socket/${session.user}`);
const waiting = new Map();
const handlers = new Map();
let backlog = [];
let lastId = 0;

export const connection = { sequence: 0 };

/** The world as it stood on connecting. Later news waits for `startListening`. */
export const greeting = new Promise((resolve, reject) => {
  socket.addEventListener("close", ({ reason }) => reject(new Error(`The server closed the connection. ${reason}`)));
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.event === "hello") resolve(message.data);
    if (backlog && message.event) backlog.push(message);
    else receive(message);
  });
});

socket.addEventListener("close", () => {
  if (!backlog) ui.notifications.error("The server has stopped, so nothing more can be saved.", { permanent: true });
});

function receive({ event, data, id, error, sequence }) {
  const result = event ? guarded(`Handling a ${event}`, () => handlers.get(event)?.(data)) : data;
  connection.sequence = sequence ?? connection.sequence;
  const asker = waiting.get(id);
  waiting.delete(id);
  if (error) asker.reject(new Error(error));
  else asker?.resolve(result);
}

export const onServerEvent = (event, handler) => handlers.set(event, handler);

export function startListening() {
  const missed = backlog;
  backlog = undefined;
  for (const message of missed) receive(message);
}

export function ask(request, data) {
  lastId += 1;
  const id = lastId;
  socket.send(JSON.stringify({ id, request, data }));
  return track(new Promise((resolve, reject) => waiting.set(id, { resolve, reject })));
}
