// What a dropped connection, a slow reader or an unwanted guest does to a game with others.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import { post } from "./support/people.ts";
import {
  button,
  card,
  cells,
  click,
  giveUp,
  join,
  known,
  rename,
  setOff,
  solve,
  start,
  visit,
} from "./support/play.ts";

async function shadeTheRest(page: Page): Promise<void> {
  await click(page, known.sea.slice(1));
}

test("a round waits for those who drop out, and says what came too late", async ({ page: host, visitor, server }) => {
  const [heron, otter, egret] = [await visitor(phone), await visitor(phone), await visitor(phone)];
  const lines = [await Line.of(otter), await Line.of(egret)] as const;
  const { code } = await post(host, "/parties", { playing: false });
  for (const [name, member] of Object.entries({ Heron: heron, Otter: otter, Egret: egret })) {
    await rename(member, name);
    await post(member, `/parties/${code}/join`);
    await member.goto(`/p/${code}`);
  }
  await host.goto(`/p/${code}`);
  await post(host, `/parties/${code}/start`, { puzzle: known.puzzle });
  await server.advance(3);
  for (const racer of [otter, egret]) {
    await expect(racer.getByRole("grid")).toBeVisible();
    await click(racer, known.sea.slice(0, 1));
  }
  for (const seat of ["p2", "p3"]) await expect(card(heron, seat).locator(".status")).toHaveText(/^1\//);
  await solve(heron);
  for (const line of lines) await line.cut();
  for (const page of [host, heron]) {
    await expect(page.locator("#awaited")).toHaveText(/Otter.* and .*Egret.* to come back, for up to [12]:\d\d/);
  }

  for (const racer of [otter, egret]) await shadeTheRest(racer);
  await expect(otter.locator("#notice")).toContainText("unless the game has ended by then");
  await server.advance(60);
  lines[0].mend();
  await expect(otter.locator("#banner-why")).toContainText("You came #2.");
  await server.advance(60);
  await expect(egret.locator("#late")).toBeVisible();
  await expect(otter.locator("#own-result")).toContainText("924 points");
  await expect(otter.locator("#late")).toBeHidden();

  await test.step("a removed member's place goes to the next, until they are let back in", async () => {
    await host.getByRole("button", { name: /^Change .*Heron/ }).click();
    await host.locator("#remove").click();
    await host.getByRole("dialog", { name: "Remove" }).getByRole("button", { name: "Remove" }).click();
    await expect(otter.locator("#own-result")).toContainText("You took place 1");
    await expect(host.locator("#removed")).toContainText("Heron");
    await expectAccessible(host);
    await host.getByRole("button", { name: /^Let back in/ }).click();
    await expect(heron.locator("#own-result")).toContainText("You took place 1");
    await expect(host.locator("#removed")).toBeHidden();
  });
});

test("Ready outlasts a blip, a board can be enlarged, and a rematch waits", async ({ page: host, visitor }) => {
  const [ben, cleo, watcher] = [await visitor(), await visitor(), await visitor({ colorScheme: "dark" })];
  const line = await Line.of(ben);
  const id = await start(host, { mode: "race", puzzle: known.puzzle });
  await join(ben, id, "Ben");
  await join(cleo, id, "Cleo");
  const seat = host.locator("#seats [data-player=p2] .status");
  await button(ben, "I’m ready").click();
  await expect(seat).toHaveText("Ready");
  await line.cut();
  await expect(seat).toHaveText("Away");
  line.mend();
  await expect(seat).toHaveText("Ready");
  await setOff(host, cleo);

  await visit(watcher, id);
  const width = async () => (await card(watcher, "p2").locator(".board").boundingBox())?.width ?? 0;
  const zoom = card(watcher, "p2").getByRole("button", { name: /^Enlarge/ });
  await expect(zoom).toBeVisible();
  const small = await width();
  await zoom.click();
  expect(await width()).toBeGreaterThan(1.25 * small);
  await expectAccessible(watcher);
  await zoom.click();
  expect(await width()).toBe(small);

  for (const racer of [cleo, ben, host]) await giveUp(racer);
  for (const racer of [host, ben]) {
    await racer.locator("#rematch").click();
    await button(racer, "I’m ready").click();
  }
  await expect(ben.locator("#lobby-status")).toHaveText(/Waiting for .*Cleo.* to come over/);
  await button(host, "Start without them").click();
  await expect(ben.locator("#lobby")).toBeHidden();
});

test("a shared board's host removes a player and closes the door", async ({ visitor }) => {
  const [host, pest, stranger] = [await visitor(phone), await visitor(), await visitor()];
  const id = await start(host, { mode: "coop", puzzle: known.puzzle });
  await rename(pest, "Pest");
  await post(pest, `/games/${id}/join`);
  for (const page of [pest, stranger]) await visit(page, id);
  await host.getByLabel("Let nobody new join").check();
  await expect(stranger.getByText("closed this board to newcomers")).toBeVisible();
  await expect(button(stranger, "Join in")).toBeHidden();
  await expectAccessible(host);
  await host.getByRole("button", { name: /^Remove .*Pest/ }).click();
  await host.locator("#confirm-yes").click();
  await expect(pest.locator("#banner-why")).toContainText("The host has removed you.");
  await expect(host.locator("#company")).not.toContainText("Pest");
});

test("a rematch with a computer is one press", async ({ page, server }) => {
  const id = await start(page, { mode: "race", puzzle: known.puzzle });
  await post(page, `/games/${id}/computers`, { level: 1 });
  await setOff(page);
  await giveUp(page);
  await page.locator("#rematch").click();
  await expect(page.locator("#countdown")).not.toBeEmpty();
  await server.advance(3);
  await expect(cells(page).first()).toBeVisible();
  expect(page.url()).not.toContain(id);
});
