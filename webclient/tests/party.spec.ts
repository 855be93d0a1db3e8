import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { post } from "./support/people.ts";
import { button, cells, solutionOf, where } from "./support/play.ts";
import { holdDepartures } from "./support/records.ts";

/** With NURIKABE_TEST_SCREENSHOT=1, this test also writes docs/party.png. */
const forReadme = Boolean(process.env.NURIKABE_TEST_SCREENSHOT);

const names = (page: Page, list: string) => page.locator(`${list} .lane-name`);
const lane = (page: Page, name: string) => page.locator(".lane:visible", { hasText: name }).first();

async function join(page: Page, name: string): Promise<void> {
  await page.locator("#join-name").fill(name);
  await page.locator("#join button").click();
}

/** Shades some of the cells, or all of them, that are not shaded yet. */
async function shade(page: Page, sea: number[], count = sea.length): Promise<void> {
  await expect(page.getByRole("grid")).toBeVisible();
  const shaded = await where(page, "[data-mark=sea]");
  const rest = sea.filter((cell) => !shaded.includes(cell)).slice(0, count);
  await cells(page).evaluateAll((all: HTMLElement[], rest) => {
    for (const cell of rest) all[cell]?.click();
  }, rest);
}

async function writeReadmePicture(canvas: Page, pages: Page[]): Promise<void> {
  for (const page of pages) {
    await page.reload(); // only the server's clock has jumped
    await expect(page.locator(".lane:visible, [role=grid]").first()).toBeVisible();
    await page.waitForLoadState("networkidle");
  }
  const shots = await Promise.all(pages.map((page) => page.screenshot({ animations: "disabled" })));
  const style = "height:450px;border:5px solid #12303f;border-radius:14px";
  const images = shots.map((shot) => `<img style="${style}" src="data:image/png;base64,${shot.toString("base64")}">`);
  await canvas.setContent(`<div style="display:flex;gap:14px;width:max-content">${images.join("")}</div>`);
  const path = fileURLToPath(new URL("../../docs/party.png", import.meta.url));
  await canvas.locator("div").screenshot({ path, omitBackground: true });
}

test("a party plays three rounds, with a latecomer, a leaver and a restart", async ({ visitor, server }) => {
  const host = await visitor(phone);
  const heron = await visitor(phone);
  const otter = await visitor({ ...phone, locale: "km", colorScheme: "dark" });
  const egret = await visitor(phone);
  const screen = await visitor({ viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" });
  const start = async (round: number) => {
    await button(host, `Start round ${round}`).click();
    await expect(screen.locator("#headline")).toHaveText(`Round ${round} of 3`);
    await server.advance(3);
    return solutionOf(heron);
  };

  await host.goto("/party");
  await host.locator("#host-name").fill("Wise Tern");
  await host.locator("[name=rounds]").fill("3");
  await host.locator("#host-plays").uncheck();
  await button(host, "Create the party").click();
  await host.waitForURL(/\/p\/\w+$/);
  const link = host.url();
  const code = link.slice(-6);

  await test.step("people join by the code and by the link", async () => {
    await screen.goto(`${link}/screen`);
    await expect(screen.locator(".welcome .party-code")).toHaveText(code);
    await heron.goto("/party");
    await heron.locator("#code").fill("bbbbbb");
    await button(heron, "Go to the party").click();
    await expect(heron.locator("#enter [role=alert]")).toContainText("No party has that code");
    await heron.locator("#code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
    await button(heron, "Go to the party").click();
    await join(heron, "Swift Heron");
    await expect(lane(host, "Swift Heron")).toBeVisible();
    await otter.goto(link);
    await join(otter, "swift heron");
    await host.getByRole("button", { name: /swift heron \(2\)/ }).click();
    await host.locator("#member-name").fill("Calm Otter");
    await button(host, "Save").click();
    await expect(names(screen, "#lanes")).toHaveText(["Swift Heron", "Calm Otter"]);
    for (const page of [screen, host]) await expect(page.getByRole("heading", { name: "2 have joined" })).toBeVisible();
    await expectAccessible(host);
  });

  await test.step("round 1 takes in a latecomer, and ends when all are done", async () => {
    const sea = await start(1);
    await server.advance(41);
    await shade(otter, sea);
    await expect(screen.locator("#news")).toContainText(/Calm Otter.* is first/);
    await expect(screen.locator("#board .board-cell")).toHaveCount(36);
    await expect(screen.locator("[data-mark=sea]")).toHaveCount(0);
    await egret.goto(link);
    await join(egret, "Misty Egret");
    await shade(egret, sea, 5);
    await expect(heron.locator("#decided")).toContainText("every board still earns points");
    await shade(heron, sea);
    await expect(lane(screen, "Swift Heron")).toHaveAttribute("data-place", "2");
    await shade(egret, sea);
    await expect(heron.locator("#own-result")).toContainText(/place 2 .* 924 points/);
    await expect(screen.locator("[data-mark=sea]")).toHaveCount(sea.length);
    await expect(screen.locator("#lanes .lane-value")).toHaveText(["1000", "924", "859"]);
    await expectAccessible(screen);
  });

  await test.step("round 2 outlives a kill, and waits two minutes for a leaver", async () => {
    await host.locator("#computers [value='1']").click();
    await expect(lane(screen, "Computer")).toBeVisible();
    const sea = await start(2);
    await shade(egret, sea, 6);
    await shade(heron, sea, 12);
    await expect(lane(screen, "Misty Egret")).not.toContainText(/\b0%/);
    await server.advance(34);
    await shade(otter, sea);
    await expect(screen.locator("#news")).toContainText("is first");
    if (forReadme)
      await writeReadmePicture(await visitor({ viewport: { width: 1500, height: 500 } }), [screen, heron, host]);
    await egret.goto("about:blank");
    await server.stop("SIGKILL");
    await expect(screen.locator("#offline")).toBeVisible();
    await shade(heron, sea);
    await server.start();
    await expect(lane(screen, "Swift Heron")).toHaveAttribute("data-place", "2");
    await expect(screen.locator("#more")).toContainText(/Waiting for .*Egret.* to come back/);
    await server.advance(120);
    await expect(heron.locator("#own-result")).toContainText("with 1848 points");
    await egret.goto(link);
    await expect(egret.locator("#own-result")).toContainText(/unfinished board earned [1-9]/);
  });

  await test.step("round 3 has handicaps, and the host ends it", async () => {
    await host.locator("[name=handicap]").check();
    const sea = await start(3);
    await expect(egret.locator("[data-mark=sea]").first()).toBeVisible();
    await shade(heron, sea);
    await expect(screen.locator("#news")).toContainText("is first");
    await button(host, "End the round").click();
    await host.getByRole("dialog").getByRole("button", { name: "End the round" }).click();
    await expect(screen.locator("#podium li").first()).toHaveText("Swift Heron12848");
    await expect(screen.locator("#news")).toContainText(/Swift Heron.* wins!/);
    await expect(otter.locator("#podium bdi").nth(1)).toHaveText("Calm Otter");
    await expectAccessible(otter);
    expect(await otter.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  });

  await test.step("the same link serves a new series", async () => {
    await button(host, "New series").click();
    await button(host, "Begin the new series").click();
    await expect(heron.locator("#headline")).toHaveText("Waiting room");
    await expect(screen.locator(".welcome")).toBeVisible();
  });
});

test("news of the party does not restart a racer's slow way to the results", async ({ page, server }) => {
  const { code } = await post(page, "/parties", { size: 6, difficulty: "easy" });
  const order = (action: string) => post(page, `/parties/${code}/${action}`);
  const status = page.locator(".party-strip p");
  await page.clock.install();
  const { game } = await order("start");
  await page.goto(`/g/${game}?party`);
  await expect(status).toHaveText("Round 1 of 5");
  const departures = await holdDepartures(page);

  await server.advance(3);
  await order("end-round");
  await expect(status).toHaveText("After round 1 of 5");
  await order("start");
  await expect(status).toHaveText("Round 2 of 5");
  await page.clock.fastForward(2500);
  expect(await departures()).toEqual([`${server.url}/p/${code}`]);
});
