import { ApiError } from "../api/api.ts";

/** Settles like a request that brings a pasted puzzle. If that is unreadable, the cause is in the page's language. */
export async function withPuzzle<T>(puzzle: string | undefined, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad-puzzle" && puzzle)) throw error;
    const { check, verdictText } = await import("./verdict.ts");
    throw new ApiError(error.status, "unreadable-puzzle", verdictText(await check(puzzle)));
  }
}
