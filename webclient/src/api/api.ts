import { hasMessage, t } from "../lib/i18n.ts";
import type { Answer, Input, Method, Refusal, Route } from "./rest.ts";
import { accountMeant, noteGuest } from "./viewer.ts";
import "#messages/error";
import "#messages/site";

/** A refusal by the server, or with status 0 and the code "offline", a request that got no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** Narrows down some codes. */
    readonly reason?: string,
  ) {
    super(message);
  }
}

/** Longer than the server's own limit, so that a long wait for a board ends with its answer. */
const timeoutMillis = 30_000;

interface AnyInput {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

/** The address of a route below /api/v1. Every request and socket takes it from here, so each names the page's account. */
export function apiAddress(route: string, { path = {}, query = {} }: AnyInput = {}): string {
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name] ?? ""));
  const pairs = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `/api/v1${filled}?${new URLSearchParams([...pairs, ["account", accountMeant()]])}`;
}

/**
 * Calls the REST API, as in `api("PATCH", "/games/{id}", { path: { id }, body: { size: 8 } })`.
 * Every failure is an ApiError.
 */
export async function api<M extends Method, R extends Route<M>>(
  method: M,
  route: R,
  ...input: object extends Input<M, R> ? [Input<M, R>?] : [Input<M, R>]
): Promise<Answer<M, R>> {
  const { body, ...parameters } = (input[0] ?? {}) as AnyInput;
  let response: Response;
  let text: string;
  try {
    response = await fetch(apiAddress(route, parameters), {
      method,
      signal: AbortSignal.timeout(timeoutMillis),
      ...(body !== undefined && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
    noteGuest(response);
    text = await response.text();
  } catch {
    throw new ApiError(0, "offline", t("site.offline"));
  }
  let answer: unknown;
  try {
    answer = text ? JSON.parse(text) : undefined;
  } catch {
    // A proxy's error page, or a network's sign-in page.
    throw new ApiError(response.status, "unavailable", t("site.failed"));
  }
  if (response.ok) return answer as Answer<M, R>;
  const refusal: (Refusal["error"] & { reason?: string }) | undefined = (answer as Partial<Refusal> | undefined)?.error;
  const { code = "unavailable", message = t("site.failed"), reason } = refusal ?? {};
  throw new ApiError(response.status, code, message, reason);
}

/** What to tell the player about a failure: its code's translation, or else the server's own words. */
export function errorText(error: unknown): string {
  // Every browser names the module when an import() fails, as it does in a tab that is older than the server.
  if (error instanceof TypeError && /module/.test(error.message)) return t("site.not-loaded");
  if (!(error instanceof ApiError)) return t("site.failed");
  const key = [`error.${error.code}-${error.reason}`, `error.${error.code}`].find(hasMessage);
  return key ? t(key) : error.message;
}
