import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { create, release, signIn, solve } from "./support/people.ts";

// Between them, the two cover both themes, both languages and both layouts.
const looks = {
  "light, English, desktop": { colorScheme: "light", locale: "en" },
  "dark, Khmer, phone": { colorScheme: "dark", locale: "km", ...phone },
} as const;

async function check(page: Page, path: string, press?: string): Promise<void> {
  await test.step(`${path} ${press ?? ""}`, async () => {
    await page.goto(path);
    if (press) await page.locator(press).click();
    await expectAccessible(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, "the page scrolls sideways").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  });
}

for (const [look, options] of Object.entries(looks)) {
  test(`a newcomer's pages are accessible: ${look}`, async ({ visitor }) => {
    const page = await visitor({ ...options, reducedMotion: "reduce" });
    const empty = ["/daily?size=10", "/leaderboards?size=20", "/leaderboards/ratings", "/daily/archive"];
    const open = [
      "/learn",
      "/learn/training",
      "/sprint",
      "/learn/long-chain",
      "/race",
      "/party",
      "/import",
      "/account",
      "/sign-in",
      "/privacy",
    ];
    for (const path of [...open, "/games", "/nowhere", ...empty]) await check(page, path);
    await check(page, "/auth/nobody", "[aria-controls=site-menu]");
    await check(page, "/nowhere", "[aria-controls=board-menu]");
  });

  test(`a regular's pages are accessible: ${look}`, async ({ visitor, server }) => {
    const page = await visitor({ ...options, reducedMotion: "reduce" });
    await signIn(page, "W".repeat(24));
    const game = await create(page, { mode: "daily", size: 8 });
    await solve(page, game);
    release(server, game);
    const { player } = await (await page.request.get("/api/v1/me")).json();
    for (const path of ["/daily", "/leaderboards", `/players/${player.id}`, `/c/${game}/p1`, "/account"]) {
      await check(page, path);
    }
    await check(page, "/account", "#delete");
    await check(page, "/race", "#find");
  });
}
