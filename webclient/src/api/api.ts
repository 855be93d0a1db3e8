import { hasMessage, t } from "../lib/i18n.ts";
import type { Answer, Input, Method, Refusal, Route } from "./rest.ts";
import { adoptGuest, pageAccount } from "./viewer.ts";
import "#messages/error";
import "#messages/site";

/** An error response from the server. A request that got no response has status 0 and the code "offline". */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** A more specific cause, which only some codes have. */
    readonly reason?: string,
  ) {
    super(message);
  }
}

/**
 * Longer than the server's own time limit, so that a slow board ends with the server's answer and not with a timeout.
 */
const timeoutMillis = 30_000;

interface AnyInput {
  path?: Record<string, string | number>;
  query?: Record<string, string | string[] | number | undefined>;
  body?: unknown;
}

/** A signal ends the request early, and the server then stops working on it. */
interface Cancellable {
  signal?: AbortSignal;
}

/** The URL of a route below /api/v1. It adds the page's account, so use it for every request and socket. */
export function apiAddress(route: string, { path = {}, query = {} }: AnyInput = {}): string {
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name] ?? ""));
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, String(value)]),
  );
  return `/api/v1${filled}?${new URLSearchParams([...pairs, ["account", pageAccount()]])}`;
}

/**
 * Calls the REST API, as in `api("PATCH", "/games/{id}", { path: { id }, body: { size: 8 } })`.
 * Every failure is an ApiError.
 */
export async function api<M extends Method, R extends Route<M>>(
  method: M,
  route: R,
  ...input: object extends Input<M, R> ? [(Input<M, R> & Cancellable)?] : [Input<M, R> & Cancellable]
): Promise<Answer<M, R>> {
  const { body, signal, ...parameters } = (input[0] ?? {}) as AnyInput & Cancellable;
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, timeoutMillis);
  signal?.addEventListener("abort", end);
  let response: Response;
  let text: string;
  try {
    response = await fetch(apiAddress(route, parameters), {
      method,
      signal: ending.signal,
      ...(body !== undefined && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
    adoptGuest(response);
    text = await response.text();
  } catch {
    if (signal?.aborted) throw new ApiError(0, "cancelled", t("site.stopped-waiting"));
    throw new ApiError(0, "offline", t("site.offline"));
  } finally {
    clearTimeout(timer);
  }
  let answer: unknown;
  try {
    answer = text ? JSON.parse(text) : undefined;
  } catch {
    // A proxy's error page, or a network's sign-in page.
    throw new ApiError(response.status, "unavailable", t("site.failed"));
  }
  if (response.ok) return answer as Answer<M, R>;
  const refusal = (answer as Partial<Refusal> | undefined)?.error;
  const { code = "unavailable", message = t("site.failed"), reason } = refusal ?? {};
  throw new ApiError(response.status, code, message, reason);
}

/** What to tell the player about a failure: its code's translation, or else the server's own words. */
export function errorText(error: unknown): string {
  // A failed import() is a TypeError that mentions "module". It happens offline, and in a tab opened before an upgrade.
  if (error instanceof TypeError && /module/.test(error.message)) return t("site.not-loaded");
  if (!(error instanceof ApiError)) return t("site.failed");
  const key = [`error.${error.code}-${error.reason}`, `error.${error.code}`].find(hasMessage);
  return key ? t(key) : error.message;
}
