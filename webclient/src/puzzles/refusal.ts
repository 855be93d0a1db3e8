import { ApiError } from "../api/api.ts";

/**
 * Waits for a request that carries a pasted puzzle. If the server cannot read the puzzle, the error says why in the
 * page's language.
 */
export async function explainBadPuzzle<T>(puzzle: string | undefined, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "bad-puzzle" && puzzle)) throw error;
    const { check, verdictText } = await import("./verdict.ts");
    throw new ApiError(error.status, "unreadable-puzzle", verdictText(await check(puzzle)));
  }
}
