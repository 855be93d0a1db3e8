import type { Page } from "@playwright/test";
import pasteWords from "../locales/en/import.json" with { type: "json" };
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { signIn } from "./support/people.ts";
import {
  button,
  card,
  click,
  expectCells,
  expectSea,
  giveUp,
  heard,
  join,
  known,
  rename,
  setOff,
  solutionOf,
  solve,
  start,
  visit,
} from "./support/play.ts";
import { additionsTo } from "./support/records.ts";

async function host(page: Page, request: object = { puzzle: known.puzzle }): Promise<string> {
  await rename(page, "Heron");
  return start(page, { mode: "race", ...request });
}

test("two race to the end while a third watches, and one reloads midway", async ({ page: heron, visitor }) => {
  const [otter, watcher] = [await visitor(phone), await visitor()];
  const id = await host(heron, { size: 6, difficulty: "easy" });
  await otter.goto(await heron.getByLabel("Link to this race").inputValue());
  await otter.getByLabel("Your name").first().fill("Otter");
  await button(otter, "Join the race").click();
  await expect(heron.locator("#seats li")).toHaveText([/Heron/, /Otter/]);

  const counted = await additionsTo(heron.locator("#countdown"));
  await button(heron, "I’m ready").click();
  await button(otter, "I’m ready").click();
  await expect(heard(heron)).toContainText(/1\s*Go!/);
  expect(await counted()).toMatch(/1$/);
  await expect(heron.getByRole("gridcell").first()).toBeFocused();
  const sea = await solutionOf(heron);
  expect(await solutionOf(otter)).toEqual(sea);

  await click(heron, sea.slice(0, 5));
  await click(otter, sea.slice(-3));
  await expect(card(otter, "p1").getByRole("progressbar")).toHaveAttribute("aria-valuenow", "5");
  await expect(otter.locator(".board")).toHaveCount(1);
  await expect(otter.locator("#hint")).toBeHidden();

  // A latecomer gets the boards as they stand, then each move.
  await visit(watcher, id);
  await expectSea(card(watcher, "p1"), sea.slice(0, 5));
  await expectSea(card(watcher, "p2"), sea.slice(-3));
  await expect(watcher.getByRole("grid")).toHaveCount(0);
  await expect(heron.locator("#watchers")).toHaveText("1");
  const [left, right] = [await card(watcher, "p1").boundingBox(), await card(watcher, "p2").boundingBox()];
  expect(right?.y).toBe(left?.y);

  await otter.reload();
  await expectSea(otter, sea.slice(-3));
  await click(otter, sea.slice(0, 1));
  await expectSea(card(watcher, "p2"), [...sea.slice(0, 1), ...sea.slice(-3)]);

  await solve(heron);
  await expect(heron.locator("#banner-title")).toHaveText("You won!");
  await expect(heard(otter)).toContainText(/Heron.* has finished/);
  await expect(otter.locator("#decided")).toContainText(/Heron.* won.*First to solve it/);
  await expect(watcher.locator("#banner-title")).toHaveText(/Heron.* won/);
  await expect(watcher.locator("#replay")).toBeVisible();
  await expectSea(card(heron, "p2"), [...sea.slice(0, 1), ...sea.slice(-3)]);
  await expect(otter.locator(".board")).toHaveCount(1);

  await solve(otter);
  await expect(otter.locator("#banner-why")).toContainText("You came #2");
  await expect(watcher.locator("#standings .place")).toHaveText(["1", "2"]);
  await expectSea(card(watcher, "p2"), sea);
  for (const page of [otter, watcher]) await expectAccessible(page);
});

test("the host chooses the board, which clears readiness, and can remove a player", async ({ page, visitor }) => {
  const guest = await visitor();
  const id = await host(page, { size: 6, difficulty: "easy" });
  await expect.poll(() => page.locator("#qr").evaluate((qr: HTMLImageElement) => qr.naturalWidth)).toBeGreaterThan(0);
  await join(guest, id, "<b>Otter</b>");
  await expect(guest.locator("#host-form")).toBeHidden();
  await button(guest, "I’m ready").click();
  await expect(page.locator("#seats [data-player=p2]")).toHaveText("<b>Otter</b>Ready");
  await expectAccessible(page);

  await page.getByLabel("8×8").check();
  await page.locator("#host-form").getByLabel("Medium").check();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("Race · 8×8 · Medium");
  await expect(button(guest, "I’m ready")).toBeVisible();

  await page.getByText("Race a puzzle of your own").click();
  await page.locator("[name=puzzle]").fill("https://puzz.link/p?nurikabe/3/3/j2j");
  await button(page, "Use it").click();
  await expect(page.locator("#host-error")).toContainText("solution");
  await page.locator("[name=puzzle]").fill("hello");
  await button(page, "Use it").click();
  await expect(page.locator("#host-error")).toContainText(pasteWords["import.unreadable"]);
  await page.locator("[name=puzzle]").fill(known.puzzle);
  await button(page, "Use it").click();
  await expect(guest.getByRole("heading", { level: 1 })).toContainText("6×6");

  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(page.locator("#seats li")).toHaveCount(1);
  await expect(guest.locator("#toasts")).toHaveText("The host has removed you.");
  await button(guest, "Join the race").click();
  await expect(guest.locator("#join-form button")).not.toHaveAttribute("aria-busy");
  await expect(guest.locator("#ready")).toBeHidden();
});

test("a host who leaves hands the lobby over, and a new name reaches everyone", async ({ page, visitor }) => {
  const guest = await visitor();
  await join(guest, await host(page), "Otter");
  await guest.locator("#seats").getByRole("button", { name: "Change your name" }).click();
  await guest.locator("#new-name").fill("ភេ");
  await button(guest, "Save").click();
  await expect(page.locator("#seats [data-player=p2] .name")).toHaveText("ភេ");
  const toasts = await additionsTo(page.locator("#toasts"));
  await button(page, "Leave").click();
  await expect(guest.locator("#host-form")).toBeVisible();
  await expect(button(page, "Join the race")).toBeVisible();
  expect(await toasts()).toBe("");
});

test("a player who changes their name stays ready", async ({ page, visitor }) => {
  const guest = await visitor();
  await join(guest, await host(page), "Otter");
  await button(guest, "I’m ready").click();
  await expect(page.locator("#seats [data-player=p2]")).toHaveText("OtterReady");
  await guest.locator("#seats").getByRole("button", { name: "Change your name" }).click();
  await guest.locator("#new-name").fill("Stoat");
  await button(guest, "Save").click();
  await expect(page.locator("#seats [data-player=p2]")).toHaveText("StoatReady");
  await button(page, "I’m ready").click();
  await expect(guest.locator("#lobby")).toBeHidden();
});

test("with the boards hidden, watchers and finishers get only counts until the end", async ({ page, visitor }) => {
  const [guest, watcher] = [await visitor(), await visitor()];
  const id = await host(page);
  await page.getByLabel("Watchers and finishers see all boards").uncheck();
  await expect
    .poll(async () => (await (await page.request.get(`/api/v1/games/${id}`)).json()).game.showBoards)
    .toBe(false);
  await join(guest, id, "Otter");
  await visit(watcher, id);
  await setOff(page, guest);
  await click(guest, [1, 2, 7, 8]);
  await giveUp(page);
  await expect(card(watcher, "p1")).toContainText("Gave up");
  await expect(card(watcher, "p2").locator(".mistake-count")).toContainText("1");
  await expect(watcher.locator("#note")).toContainText("hidden until this race is over");
  await expect(watcher.locator(".board")).toHaveCount(0);
  await expect(card(page, "p2").locator(".board")).toHaveCount(0);
  await giveUp(guest);
  await expectCells(card(watcher, "p2"), "[data-error]", [1, 2, 7, 8]);
});

test("a rematch keeps everyone in one game, even when they click at once", async ({ page, visitor }) => {
  const [guest, watcher] = [await visitor(), await visitor()];
  const id = await host(page);
  await join(guest, id, "Otter");
  await setOff(page, guest);
  await visit(watcher, id);
  await giveUp(page);
  await giveUp(guest);
  await Promise.all([page.locator("#rematch").click(), guest.locator("#rematch").click()]);
  await button(watcher, "Go to the rematch").click();
  for (const viewer of [page, guest, watcher]) await expect(viewer.locator("#seats li")).toHaveCount(2);
  expect(page.url()).not.toContain(id);
  expect([guest.url(), watcher.url()]).toEqual([page.url(), page.url()]);
});

test("the start brings the board into view, and a racer who drops out is shown as away", async ({ page, visitor }) => {
  const guest = await visitor(phone);
  await join(guest, await host(page), "Otter");
  await guest.locator("#ready").click();
  await button(guest, "Game menu").click();
  await button(guest, "Controls").click();
  await expect(guest.locator("#help")).toBeVisible();
  await setOff(page);
  await expect(guest.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  await expect(guest.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(page);
  await guest.goto("/learn");
  await expect(card(page, "p2")).toContainText("Away");
  await guest.goBack();
  await expect(card(page, "p2")).toContainText("0/18");
});

test("a rated match starts by itself, and the banner shows the change of rating", async ({ page, visitor }) => {
  const rival = await visitor();
  await signIn(page, "Heron");
  await signIn(rival, "Otter");
  for (const player of [page, rival]) await player.goto("/race?match");
  await expect(page.getByRole("grid")).toBeVisible();
  await click(page, (await solutionOf(page)).slice(0, 1));
  await expect(card(rival, "p1").or(card(rival, "p2")).getByText(/^1\//)).toBeVisible();
  await giveUp(rival);
  await expect(page.locator("#decided")).toContainText(/You won!.*Otter.* gave up/);
  await expect(page.locator("#decided")).toContainText(/Rating \d+ \(\+\d+\)/);
  await expect(rival.locator("#banner-title")).toHaveText(/Heron.* won/);
  await solve(page);
  await expect(page.locator("#banner-honours")).toContainText(/Rating \d+ \(\+\d+\)/);
  await expect(rival.locator("#banner-honours")).toContainText(/Rating \d+ \(−\d+\)/);
});

test("a full lobby keeps Ready on a phone's screen, and a local link says so", async ({ visitor, playwright }) => {
  const page = await visitor(phone);
  const id = await host(page);
  for (let seat = 2; seat <= 16; seat++) {
    const guest = await playwright.request.newContext();
    await guest.post(new URL(`/api/v1/games/${id}/join`, page.url()).href);
    await guest.dispose();
  }
  await expect(page.locator("#seats li")).toHaveCount(16);
  await expect(button(page, "I’m ready")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("This link works only on this computer")).toBeVisible();
});
