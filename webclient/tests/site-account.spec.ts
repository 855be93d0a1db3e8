import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { create, signIn, solve } from "./support/people.ts";

test("a site with a provider, or with sign-up off, offers no other account", async ({ page, startServer }) => {
  const shut = await startServer(["--sign-up", "off"]);
  await page.goto(`${shut.url}/sign-in`);
  await expect(page.getByText("This site makes no new accounts")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("NURIKABE");
  await expectAccessible(page);

  const configured = await startServer([], { NURIKABE_GITHUB_CLIENT_ID: "id", NURIKABE_GITHUB_CLIENT_SECRET: "x" });
  await page.goto(`${configured.url}/sign-in?return=/daily`);
  const link = page.getByRole("link", { name: "Continue with GitHub" });
  await expect(link).toHaveAttribute("href", "/auth/github?return=%2fdaily");
  await expect(page.getByRole("button", { name: "Keep this name" })).toHaveCount(0);
});

test("signing in returns to the page that asked, after a refused name too", async ({ page }) => {
  await page.goto("/leaderboards?size=10&period=week");
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await page.getByPlaceholder("Name").fill("x".repeat(25));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("1 to 24 characters");
  await expect(page.getByPlaceholder("Name")).toHaveValue("x".repeat(25));
  await page.getByPlaceholder("Name").fill("Returner");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/leaderboards?size=10&period=week");
  await expect(page.getByRole("link", { name: "Sign in" })).toHaveCount(0);
});

test("the header's sign-in comes back to the race that one is in", async ({ page }) => {
  const race = `/g/${await create(page, { mode: "race" })}`;
  const header = page.getByRole("banner");
  await page.goto(race);
  await header.getByRole("link", { name: "Sign in" }).click();
  await page.getByPlaceholder("Name").fill("Latecomer");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(race);
  await expect(header.getByRole("link", { name: "Account" })).toBeVisible();
  await expect(header.getByRole("link", { name: "Sign in" })).toHaveCount(0);
});

test("a failed sign-in offers another try and the way back", async ({ page }) => {
  await page.goto("/auth/nobody?return=/learn");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("That sign-in is not offered");
  await expect(page.getByRole("link", { name: "Back to playing" })).toHaveAttribute("href", "/learn");
  await page.getByRole("link", { name: "Try again" }).click();
  await page.getByRole("link", { name: "Carry on as a guest" }).click();
  await expect(page).toHaveURL("/learn");
});

test("a guest can take a name in any script", async ({ page }) => {
  await page.goto("/account");
  const name = page.getByLabel("Public name");
  await name.fill("   ");
  await name.press("Enter");
  await expect(page.getByRole("alert")).toContainText("at least one letter");
  await name.fill("  ចន្ទ្រា   月 ");
  await name.press("Enter");
  await expect(page.locator("#toasts")).toHaveText("Name saved.");
  await page.reload();
  await expect(name).toHaveValue("ចន្ទ្រា 月");
});

test("signing out ends this login, and signing out everywhere ends them all", async ({ visitor }) => {
  const [laptop, tablet, phone] = [await visitor(), await visitor(), await visitor()];
  for (const device of [laptop, tablet, phone]) {
    await signIn(device, "Traveller");
    await device.goto("/account");
  }
  await laptop.getByRole("button", { name: "Sign out", exact: true }).click();
  await expect(laptop.getByText("You are a guest")).toBeVisible();
  await tablet.reload();
  await tablet.getByRole("button", { name: "Sign out everywhere" }).click();
  await expect(tablet.getByText("You are a guest")).toBeVisible();
  await phone.reload();
  await expect(phone.getByText("You are a guest")).toBeVisible();
});

test("an account can be downloaded, and deleted after a second thought", async ({ page }) => {
  await signIn(page, "Leaver");
  const game = await create(page);
  await solve(page, game);
  await page.goto("/account");
  const profile = (await page.getByRole("link", { name: "Your profile" }).getAttribute("href")) ?? "";
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
  expect(readFileSync(await download.path(), "utf8")).toContain(game);

  await page.getByRole("button", { name: "Delete…" }).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await page.request.get(profile)).status()).toBe(200);
  await page.getByRole("button", { name: "Delete…" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.locator("#toasts")).toHaveText("Your data has been deleted.");
  expect((await page.request.get(profile)).status()).toBe(404);
});

test("a page left open never acts on another account", async ({ page, context }) => {
  await signIn(page, "First");
  await page.goto("/account");
  await signIn(await context.newPage(), "Second");
  await page.getByRole("button", { name: "Delete…" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByRole("dialog")).toContainText("changed to another account");
  await page.reload();
  await expect(page.getByLabel("Public name")).toHaveValue("Second");

  await page.request.post("/api/v1/logout");
  for (const name of ["Save", "Sign out everywhere", "Download"]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("alert").filter({ hasText: "signed out, so nothing was done" })).toHaveCount(3);
  expect(await (await page.request.get("/api/v1/me")).json()).toMatchObject({ player: null });
});
