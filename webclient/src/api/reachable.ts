// Telling a server that is out of reach from one that is slow.

import { ApiError } from "./api.ts";

const DOUBT_AFTER_MS = 1500;
const PROBE_MS = 2500;

/** Whether the server answers in time and can run games. A proxy that hides the address counts as an answer. */
export function reachable(withinMillis: number): Promise<boolean> {
  return fetch("/readyz", { cache: "no-store", signal: AbortSignal.timeout(withinMillis) }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Whether a request failed for want of a server, rather than by its refusal. */
export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && (error.code === "offline" || error.code === "unavailable");
}

/**
 * Settles like the request, but gives undefined if the server is out of reach. On a weak signal that is known
 * long before the request gives up.
 */
export function unlessOutage<T>(request: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const doubt = setTimeout(async () => (await reachable(PROBE_MS)) || resolve(undefined), DOUBT_AFTER_MS);
    request.then(resolve, (error) => (isOutage(error) ? resolve(undefined) : reject(error)));
    request.catch(() => {}).then(() => clearTimeout(doubt));
  });
}
