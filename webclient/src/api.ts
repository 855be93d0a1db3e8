import { hasMessage, t } from "./i18n.ts";
import "#messages/error";
import "#messages/site";

/** A refusal by the server, or with status 0 and the code "offline", a request that got no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PATCH" | "DELETE";

const patienceMillis = 20_000;

/** Calls the REST API at a path below /api/v1. Every failure is an ApiError. */
export async function api<T = void>(method: Method, path: string, body?: unknown): Promise<T> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      signal: AbortSignal.timeout(patienceMillis),
      ...(body !== undefined && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
    });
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
  if (response.ok) return answer as T;
  const refusal = (answer as { error?: { code: string; message: string } } | undefined)?.error;
  throw new ApiError(response.status, refusal?.code ?? "unavailable", refusal?.message ?? t("site.failed"));
}

/** What to tell the player about a failure: its code's translation, or else the server's own words. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t("site.failed");
  return hasMessage(`error.${error.code}`) ? t(`error.${error.code}`) : error.message;
}
