// Tabs that are left open while the browser's account changes.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { create, playerOf, post, signIn } from "./support/people.ts";
import { button, click, expectSea, known, start, visit } from "./support/play.ts";

const CHANGED = "changed to another account, so nothing was done";
const SIGNED_OUT = "signed out, so nothing was done";

interface Tab {
  open(page: Page): Promise<unknown>;
  press(page: Page): Promise<void>;
}

const tabs: Record<string, Tab> = {
  daily: {
    open: (page) => page.goto("/daily"),
    press: (page) => page.locator("[data-start]").first().click(),
  },
  race: {
    async open(page) {
      await post(page, "/me/follow");
      await page.goto("/race#follow");
    },
    press: (page) => page.locator("#follow-revoke").click(),
  },
  party: {
    open: (page) => page.goto("/party"),
    async press(page) {
      await page.locator("#host-name").fill("Renamed");
      await button(page, "Create the party").click();
    },
  },
  lobby: {
    open: async (page) => visit(page, await create(page, { mode: "race" })),
    async press(page) {
      await button(page, "Change your name").click();
      await page.locator("#new-name").fill("Renamed");
      await page.keyboard.press("Enter");
    },
  },
  "error page": {
    open: (page) => page.goto("/nowhere"),
    press: (page) => page.locator("#new-game").click(),
  },
};

for (const [name, { open, press }] of Object.entries(tabs)) {
  test(`an open ${name} tab acts neither for the next account nor for a new guest`, async ({ page, context }) => {
    await signIn(page, "First");
    const second = await context.newPage();
    await open(page);
    await open(second);

    await signIn(page, "Second");
    const { token } = await post(page, "/me/follow");
    await press(page);
    await expect(page.getByText(CHANGED)).toBeVisible();
    const me = await (await page.request.get("/api/v1/me")).json();
    expect(me).toMatchObject({ player: { name: "Second" }, unfinished: [] });
    expect((await page.request.get(`/api/v1/follow/${token}`)).ok()).toBe(true);

    await page.request.post("/api/v1/logout");
    await press(second);
    await expect(second.getByText(SIGNED_OUT)).toBeVisible();
    expect(await playerOf(page)).toBeNull();
  });
}

test("a newcomer's tabs share one guest, and stay with that guest", async ({ page, context }) => {
  await page.goto("/account");
  await visit(await context.newPage(), await create(page));
  const guest = await playerOf(page);
  await page.getByLabel("Public name").fill("Newcomer");
  await button(page, "Save").click();
  await expect(page.locator("#toasts")).toHaveText("Name saved.");
  expect(await playerOf(page)).toMatchObject({ id: guest.id, name: "Newcomer" });

  await context.clearCookies();
  await create(page);
  await button(page, "Save").click();
  await expect(page.getByText(CHANGED)).toBeVisible();
});

test("signing out everywhere takes the board from an open game, and says so", async ({ page, visitor }) => {
  const home = await visitor();
  await signIn(page, "Ana");
  await signIn(home, "Ana");
  const game = await start(page);
  await click(page, [4]);
  await home.goto("/account");
  await button(home, "Sign out everywhere").click();

  await expect(page.locator("#notice")).toContainText("This browser has been signed out");
  await click(page, [5]);
  await expectSea(page, [4]);
  await page.locator("#give-up").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#toasts")).toContainText(SIGNED_OUT);
  expect(await (await home.request.get(`/api/v1/games/${game}`)).json()).toMatchObject({ phase: "playing" });
  await button(page, "Reload").click();
  await expect(page.locator("#game")).toHaveAttribute("data-view", "watch");
});

test("moves that one account could not send wait for it, and are not sent as another's", async ({
  page,
  visitor,
  server,
}) => {
  const ben = await visitor();
  await signIn(page, "Ana");
  await signIn(ben, "Ben");
  const game = await start(page, { mode: "coop", puzzle: known.puzzle });
  await post(ben, `/games/${game}/join`);

  await server.stop();
  await expect(page.locator("#notice")).toContainText("Reconnecting");
  await click(page, [4, 5]);
  await expect(page.locator("#notice")).toContainText("2 moves are waiting");
  await page.goto("about:blank");
  await server.start();

  await signIn(page, "Ben");
  await visit(page, game);
  await click(page, [6]);
  await visit(ben, game);
  await expectSea(ben, [6]);

  await signIn(page, "Ana");
  await visit(page, game);
  await expectSea(ben, [4, 5, 6]);
});

test("an address alone does not say that anything was deleted", async ({ page }) => {
  await signIn(page, "Ana");
  await page.goto("/account?deleted");
  expect(await page.locator("#toasts").textContent()).toBe("");
});
