let running = 0;

/** Counts a request or a render as unfinished work until it settles. */
export async function track(promise) {
  running += 1;
  try {
    return await promise;
  } finally {
    running -= 1;
  }
}

export const isIdle = () => running === 0;

/** Wraps a redraw so that any number of calls in one task cause a single run after it. */
export function batched(redraw) {
  let next;
  return () => {
    next ??= track(
      new Promise((resolve) => setTimeout(resolve)).then(() => {
        next = undefined;
        return redraw();
      }),
    );
    return next;
  };
}
