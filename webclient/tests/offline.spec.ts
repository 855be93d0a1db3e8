import { expect, expectAccessible } from "./support/fixtures.ts";
import { keptBoards, settleIn, test } from "./support/offline.ts";
import { signIn } from "./support/people.ts";
import {
  button,
  click,
  expectCells,
  expectSea,
  giveUp,
  journal,
  known,
  solutionOf,
  solve,
  start,
} from "./support/play.ts";

test("a commuter finishes a board in a tunnel, plays a kept one, and is heard on the way out", async ({
  page,
  network,
}) => {
  const id = await start(page);
  await settleIn(page);
  await click(page, [4]);
  network.set("gone");
  await click(page, [5]);
  await page.reload();
  await expectSea(page, [4, 5]);
  await page.goto("/daily");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No connection");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await expect(page).toHaveURL(`/g/${id}`);
  await expectSea(page, [4, 5]);
  await click(page, known.sea.slice(2));
  await expect(page.locator("#notice")).toContainText("Solved! It counts once you are back online");

  await page.locator("#notice").getByRole("button", { name: "Next puzzle" }).click();
  await expect(page).toHaveURL(/offline\?game=/);
  const [first = 0] = await solutionOf(page);
  await click(page, [first]);
  await page.goto("/");
  await expectSea(page, [first]);
  await solve(page);
  for (const part of ["#clock", "#mistakes", "#score", "#replay", "#share"])
    await expect(page.locator(part)).toBeHidden();
  expect(await keptBoards(page)).toBe(9);

  network.set("up");
  await expect(page.locator("#toasts")).toContainText("has reached the server");
  expect(await journal(page, id)).toEqual(known.sea.map((cell) => `${cell} #`));
  await page.locator("#again").click();
  await expect(page).toHaveURL(/\/g\//);
  await expect.poll(() => keptBoards(page)).toBe(10);
});

test("the site installs, and with a signal that hangs opens a kept board, with errors, in one tab at a time", async ({
  page,
  context,
  network,
}) => {
  await page.goto("/learn");
  await settleIn(page);
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Nurikabe Race", display: "kStandalone" });

  network.set("silent");
  await page.goto("/");
  await expect(page).toHaveURL(/offline\?game=/);
  network.set("gone");
  const sea = await solutionOf(page);
  const blanks = await page.locator("[role=gridcell]:empty").count();
  await page.getByRole("grid").evaluate((grid) => {
    for (const cell of grid.querySelectorAll<HTMLElement>("[data-mark=empty]")) cell.click();
  });
  await expect(page.locator("[data-mark=sea]")).toHaveCount(blanks);
  await expect(page.locator("[data-error]")).not.toHaveCount(0);
  await expect(page.locator("#note")).toContainText("full, but not solved");
  await expect(button(page, "Hint")).toBeHidden();

  const newer = await context.newPage();
  await newer.goto(page.url());
  await expect(page.locator("#notice")).toContainText("another tab");
  await giveUp(newer);
  await newer.locator("#show-solution").click();
  await expectSea(newer, sea);

  await newer.evaluate(() => localStorage.removeItem("nurikabe.kept-boards"));
  await newer.locator("#again").click();
  await expect(newer.locator("#toasts")).toContainText("no board is left");
});

test("a new worker takes over under a game with an unsent move, and an old tab still loads its tools", async ({
  page,
  context,
  network,
}) => {
  await page.routeWebSocket(/\/ws\?/, (near) => {
    near.connectToServer();
    near.onMessage(() => {});
  });
  const id = await start(page);
  await settleIn(page);
  await click(page, [4]);
  // Another language has other scripts, as another version has.
  const newer = await context.newPage();
  await newer.goto("/learn");
  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (document.title = "new")),
  );
  await newer.getByRole("contentinfo").locator("[lang=km]").click();
  await expect(page).toHaveTitle("new");

  network.set("gone");
  await button(page, "More tools").click();
  await expect(button(page, "Reach")).toBeVisible();
  await page.close();
  await newer.goto("/");
  await expect(newer.locator("html")).toHaveAttribute("lang", "km");
  await expectSea(newer, [4]);
  network.set("up");
  await expect(newer.locator("#notice")).toBeHidden();
  await giveUp(newer);
  expect(await journal(newer, id)).toEqual(["4 #"]);
});

test("the next account on a device finds nothing of the last one's offline", async ({ page, network }) => {
  await signIn(page, "Sophea");
  const id = await start(page);
  await settleIn(page);
  await click(page, [4]);
  await page.goto("/account");
  await page.request.post("/api/v1/logout");
  await signIn(page, "Dara");
  await page.goto("/learn");

  network.set("gone");
  await page.goto("/account");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No connection");
  await page.goto(`/g/${id}`);
  await expect(page.locator("#notice")).toContainText("Reconnecting");
  await expect(page.getByRole("grid")).toBeHidden();
  await page.goto("/");
  await expect(page).toHaveURL(/offline\?game=/);
  await expectCells(page, "[data-mark=sea]", []);
  const kept = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return { paths: requests.flat().map(({ url }) => new URL(url).pathname), stored: JSON.stringify(localStorage) };
  });
  expect(new Set(kept.paths.map((path) => path.split("/")[1]))).toEqual(new Set(["assets"]));
  expect(kept.stored).not.toContain("Sophea");
});

test("no socket is tried during an outage, since Firefox would delay the next", async ({ page, network }) => {
  await start(page);
  let [sockets, probes] = [0, 0];
  page.on("websocket", () => sockets++);
  page.on("requestfailed", (request) => request.url().endsWith("/readyz") && probes++);
  network.set("gone");
  await expect.poll(() => probes).toBeGreaterThanOrEqual(3);
  network.set("up");
  await expect(page.locator("#notice")).toBeHidden();
  expect(sockets).toBe(1);
});

test("mistakes count offline, and any page sends the marks", async ({ page, network }) => {
  const id = await start(page);
  await settleIn(page);
  await click(page, [7]);
  network.set("gone");
  await click(page, [8, 1, 2, 20]);
  await expect(page.locator("#mistakes")).toHaveText("1");
  await page.reload();
  await expect(page.locator("#mistakes")).toHaveText("1");
  await page.goto("/games");
  await expect(page.locator("#on-device li")).toContainText("5 marks");

  network.set("up");
  await page.goto("/learn");
  const onServer = async () => (await (await page.request.get(`/api/v1/games/${id}`)).json()).players[0];
  await expect.poll(onServer).toMatchObject({ marked: 5, mistakes: 1 });
});

test("every unfinished offline board is listed, with a connection and without", async ({ page, network }) => {
  await page.goto("/learn");
  await settleIn(page);
  network.set("gone");
  for (let count = 0; count < 5; count++) {
    await page.goto("/offline");
    await page.locator("[role=gridcell]:empty").first().click();
  }
  for (const state of ["gone", "up"] as const) {
    network.set(state);
    await page.goto("/games");
    await expect(page.locator("#on-device li")).toHaveCount(5);
  }
  await expect(page.locator(".empty")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Continue" }).last().click();
  await expect(page.locator("[data-mark=sea]")).toHaveCount(1);
});

test("a cleared cache is filled again, and a proxy's error gives way to the site's own page", async ({
  page,
  network,
}) => {
  await page.goto("/learn");
  await settleIn(page);
  const cached = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0] ?? "")).keys()).length);
  const files = await cached();
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await expect.poll(cached).toBe(files);
  await settleIn(page);

  network.set("bad-gateway");
  await page.goto("/leaderboards");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No connection");
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});
