// Tells an unreachable server from a slow one.

import { ApiError } from "./api.ts";

const CHECK_AFTER_MS = 1500;
const PROBE_MS = 2500;

/** Whether /readyz answers in time. A 4xx counts as reachable, since a proxy may block that path. */
export function reachable(withinMillis: number): Promise<boolean> {
  return fetch("/readyz", { cache: "no-store", signal: AbortSignal.timeout(withinMillis) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Whether a request failed because the server is unreachable or down, and not because it was refused. */
export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && (error.code === "offline" || error.code === "unavailable");
}

/**
 * Waits for the request, but returns undefined if the server is unreachable. A slow request starts a check of /readyz,
 * so a weak signal is detected long before the request times out.
 */
export function unlessOutage<T>(request: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const check = setTimeout(async () => (await reachable(PROBE_MS)) || resolve(undefined), CHECK_AFTER_MS);
    request.then(resolve, (error) => (isOutage(error) ? resolve(undefined) : reject(error)));
    request.catch(() => {}).then(() => clearTimeout(check));
  });
}
