// For tests with the service worker, and a network that they can cut.

import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures.ts";
import { Network } from "./network.ts";

export const test = base.extend<{ network: Network }>({
  serviceWorkers: "allow",
  network: async ({ server }, use) => {
    const network = await Network.to(server.url);
    await use(network);
    network.close();
  },
  baseURL: ({ network }, use) => use(network.url),
});

export function keptBoards(page: Page): Promise<number> {
  return page.evaluate(() => JSON.parse(localStorage.getItem("nurikabe.kept-boards") ?? "[]").length);
}

/** Waits for all that a first visit keeps, and then empties the browser's ordinary cache, as time would. */
export async function settleIn(page: Page): Promise<void> {
  await expect.poll(() => keptBoards(page)).toBe(10);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}
