// Calls the server, with the session's token.

const TOKEN = "azar.token";
const PATIENCE_MILLIS = 45_000;
const RETRY_MILLIS = 3_000;

/** A browser with no network can still reach its own machine, so only a change counts. */
let wentOffline = false;
let wake = () => {};
addEventListener("offline", () => {
  wentOffline = true;
});
addEventListener("online", tryNow);

export function hasSession() {
  return localStorage.getItem(TOKEN) !== null;
}

/** @param {string} token */
export function keepSession(token) {
  localStorage.setItem(TOKEN, token);
}

export function forgetSession() {
  localStorage.removeItem(TOKEN);
}

/**
 * Returns undefined if no answer came, or if the server failed.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<{ status: number, json: unknown } | undefined>}
 */
export async function call(method, path, body) {
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${localStorage.getItem(TOKEN)}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
    });
    const { status } = response;
    return status >= 500 ? undefined : { status, json: status === 204 || (await response.json()) };
  } catch {
    return undefined;
  }
}

/**
 * Calls until an answer comes. The story's requests are safe to repeat.
 * @param {() => void} onWait
 * @param {Parameters<typeof call>} request
 */
export async function callUntilAnswered(onWait, ...request) {
  for (;;) {
    const answer = wentOffline ? undefined : await call(...request);
    if (answer) {
      return answer;
    }
    onWait();
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      setTimeout(wake, RETRY_MILLIS);
    });
  }
}

export function tryNow() {
  wentOffline = false;
  wake();
}

/** @param {unknown} json the body of a failed request */
export function causeOf(json) {
  return /** @type {{ error: string }} */ (json).error;
}
