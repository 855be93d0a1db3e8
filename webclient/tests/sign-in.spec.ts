import type { Page } from "@playwright/test";
import { test as base, expect, seaOf } from "./support/fixtures.ts";
import { type Issuer, startIssuer } from "./support/issuer.ts";
import { gameID, release } from "./support/people.ts";

const test = base.extend<{ issuer: Issuer }>({
  issuer: [
    async ({ faults }, use) => {
      const issuer = await startIssuer();
      await use(issuer);
      await issuer.stop();
      faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes(`request: ${issuer.origin}/`)));
    },
    { timeout: 180_000 }, // the first run compiles it
  ],
  server: async ({ issuer, startServer }, use) => use(await startServer([], issuer.env)),
});

const marked = (page: Page) => page.locator('[role="gridcell"][data-mark="sea"]');
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Opens a new game and marks one cell of its sea. Returns the rest. */
async function beginGame(page: Page): Promise<number[]> {
  const frames: { type: string; puzzle?: Parameters<typeof seaOf>[0] }[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(`${payload}`))));
  await page.goto("/");
  await expect(page.getByRole("grid")).toBeVisible();
  const puzzle = frames.find((frame) => frame.puzzle)?.puzzle;
  if (!puzzle) throw new Error("The board came without a snapshot");
  const [first = 0, ...rest] = seaOf(puzzle);
  await page.getByRole("gridcell").nth(first).click();
  await expect.poll(() => frames.some(({ type }) => type === "ack")).toBe(true);
  return rest;
}

async function beginSignIn(page: Page): Promise<void> {
  await page.goto(`/sign-in?return=${new URL(page.url()).pathname}`);
  await page.getByRole("link", { name: "Continue with Test ID" }).click();
}

async function goToIssuer(page: Page): Promise<void> {
  await beginSignIn(page);
  await expect(page).toHaveTitle("Issuer");
}

async function allow(page: Page, user: string): Promise<void> {
  await page.getByLabel("User").fill(user);
  await page.getByRole("button", { name: "Allow" }).click();
  await page.waitForURL(({ hostname }) => hostname === "127.0.0.1");
}

async function me(page: Page): Promise<{ id: string; name: string; signedIn: boolean }> {
  return (await (await page.request.get("/api/v1/me")).json()).player;
}

test("a guest signs in midway, finishes the game and is on the leaderboard", async ({ page, server }) => {
  const rest = await beginGame(page);
  const [game, guest] = [page.url(), await me(page)];
  await goToIssuer(page);
  await allow(page, "Real Name");
  await expect(page).toHaveURL(game);
  await expect(marked(page)).toHaveCount(1);
  expect(await me(page)).toMatchObject({ id: guest.id, name: guest.name, signedIn: true });
  const cookies = await page.context().cookies(server.url);
  expect(cookies.filter(({ name }) => name !== "nurikabe_zone")).toMatchObject([
    { name: "nurikabe", httpOnly: true, sameSite: "Lax" },
  ]);

  for (const cell of rest) await page.getByRole("gridcell").nth(cell).click();
  const result = () => page.request.get(`/api/v1/games/${gameID(page)}/result`);
  await expect.poll(async () => (await result()).ok()).toBe(true);
  const { size, difficulty } = await (await result()).json();
  release(server, gameID(page));
  await page.goto(`/leaderboards?size=${size}&difficulty=${difficulty}`);
  await expect(page.getByRole("row", { name: guest.name })).toBeVisible();
});

test("a second device joins the account across a restart, and brings its game", async ({ page, visitor, server }) => {
  await page.goto("/learn");
  await goToIssuer(page);
  await allow(page, "ana");

  const phone = await visitor();
  await beginGame(phone);
  const game = phone.url();
  await goToIssuer(phone);
  await server.stop("SIGKILL");
  await server.start();
  await allow(phone, "ana");
  expect(await me(phone)).toEqual(await me(page));

  await page.goto("/");
  await expect(page).toHaveURL(game);
  await expect(marked(page)).toHaveCount(1);
});

test("two tabs sign in at once, each back to its own page", async ({ page, context, server }) => {
  const tabs = { "/daily": page, "/race": await context.newPage() };
  for (const [path, tab] of Object.entries(tabs)) {
    await tab.goto(path);
    await goToIssuer(tab);
  }
  await Promise.all(Object.values(tabs).map((tab) => allow(tab, "ana")));
  for (const [path, tab] of Object.entries(tabs)) await expect(tab).toHaveURL(server.url + path);
  expect(await me(page)).toMatchObject({ signedIn: true });
});

test("a denied or replayed sign-in says so, and loses no game", async ({ page }) => {
  await beginGame(page);
  const game = page.url();
  await goToIssuer(page);
  await page.getByRole("button", { name: "Deny" }).click();
  await expect(heading(page)).toHaveText("Sign-in was cancelled");
  await page.getByRole("link", { name: "Back to playing" }).click();
  await expect(page).toHaveURL(game);
  await expect(marked(page)).toHaveCount(1);

  await goToIssuer(page);
  const callback = page.waitForRequest(/\/auth\/oidc\/callback\?/);
  await allow(page, "ana");
  await page.goto((await callback).url());
  await expect(heading(page)).toHaveText("That sign-in has expired");
  await page.getByRole("link", { name: "Back to playing" }).click();
  await expect(page).toHaveURL(game);
  await expect(marked(page)).toHaveCount(1);
});

const withIssuerDown = test.extend({
  server: async ({ issuer, startServer }, use) => {
    await issuer.stop();
    await use(await startServer([], issuer.env));
  },
});

withIssuerDown("a server whose issuer is down starts, and can be played on", async ({ page }) => {
  await beginGame(page);
  await beginSignIn(page);
  await expect(heading(page)).toHaveText("Sign-in did not work");
  await page.getByRole("link", { name: "Back to playing" }).click();
  await expect(marked(page)).toHaveCount(1);
});
