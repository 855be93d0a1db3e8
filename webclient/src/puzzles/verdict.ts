// The server's verdict on a puzzle, asked for as its text changes, and put in words.

import { ApiError, api } from "../api/api.ts";
import type { Answer } from "../api/rest.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import { describe } from "./text.ts";
import "#messages/import";
import "#messages/paste";

export type Check = Answer<"POST", "/check">;

const busyTries = 3;
const busyMillis = 1000;

/** Asks the server, and asks again if it is busy with other puzzles. */
export async function check(puzzle: string): Promise<Check> {
  for (let tries = 1; ; tries++) {
    try {
      return await api("POST", "/check", { body: { puzzle } });
    } catch (error) {
      const passing = error instanceof ApiError && ["busy", "rate-limited"].includes(error.code);
      if (!passing || tries === busyTries) throw error;
      await new Promise((resolve) => setTimeout(resolve, busyMillis));
    }
  }
}

export function verdictText({ verdict, puzzle, difficulty, differences = [], fault, withoutMargin }: Check): string {
  if (fault) {
    const key = `paste.${fault.cause}`;
    const cause = hasMessage(key) ? t(key, fault.args as Record<string, string | number>) : "";
    return `${t("import.unreadable")} ${fault.line && cause ? t("paste.line", { line: fault.line, cause }) : cause}`;
  }
  const board = puzzle ? describe(puzzle, difficulty) : "";
  const text = t(`import.verdict-${verdict}`, { board, count: differences.length });
  if (!withoutMargin) return text;
  return `${text} ${t("paste.margin", { width: withoutMargin.width, height: withoutMargin.height })}`;
}
