import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base, expect, expectAccessible, phone } from "./support/fixtures.ts";
import { create, playerOf } from "./support/people.ts";

const test = base.extend({ server: async ({ startServer }, use) => use(await startServer([])) });

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

test("with no flags, a guest keeps their name, admits a phone, and comes back with the saved code", async ({
  page,
  visitor,
}) => {
  await create(page);
  const guest = await playerOf(page);
  await page.goto("/sign-in?return=/account");
  await press(page, "Keep this name");
  await expect(page.getByRole("dialog")).toContainText(guest.name);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const [recovery = ""] = readFileSync(await download.path(), "utf8").split("\n");
  await press(page, "I have kept it");
  await expect(page).toHaveURL("/account");
  await expect(page.getByRole("button", { name: "Add a passkey" }), "at a numeric address").toBeHidden();

  await press(page, "Sign in another device");
  await expect(page.getByRole("dialog")).toContainText("Other devices cannot open this address");
  const other = await visitor(phone);
  await other.goto(`/login#${await page.locator(".code").textContent()}`);
  await expect(other.getByRole("dialog")).toContainText(guest.name);
  await expect(other).toHaveURL("/login");
  await expectAccessible(other);
  expect(await playerOf(other), "before confirming").toBeNull();
  await press(other, "Sign in");
  await other.waitForURL(/\/g\//);
  expect(await playerOf(other)).toMatchObject({ id: guest.id, signedIn: true });

  await press(page, "Done");
  await press(page, "Sign it out");
  await expect(page.locator("#devices li")).toHaveCount(1);
  expect(await playerOf(other)).toBeNull();

  await press(page, "Sign out");
  await expect(page.getByRole("dialog")).toContainText("recovery code");
  await press(page, "Sign out");
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Your code").fill(recovery.slice(1));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("That code does not work");
  await page.getByLabel("Your code").fill(recovery.toLowerCase().replaceAll("-", " "));
  await page.keyboard.press("Enter");
  await press(page, "Sign in");
  await expect(page.getByLabel("Public name")).toHaveValue(guest.name);
});

test("a passkey is made, signs in, and stops when it is removed", async ({ page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const site = server.url.replace("127.0.0.1", "localhost");
  await page.goto(`${site}/account`);
  await page.getByLabel("Public name").fill("Keyholder");
  await press(page, "Keep this name");
  await press(page, "I have kept it");
  await press(page, "Add a passkey");
  await expect(page.locator("#ways li")).toContainText(["Recovery code", "Passkey"]);
  await press(page, "Add a passkey");
  await expect(page.getByRole("alert")).toContainText("has a passkey for this account already");

  await press(page, "Sign out");
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await press(page, "Use a passkey");
  await expect(page.getByLabel("Public name")).toHaveValue("Keyholder");

  await press(page, "Remove");
  await press(page, "Remove");
  await expect(page.locator("#ways li")).toHaveCount(1);
  await page.goto(`${site}/login`);
  await press(page, "Use a passkey");
  await expect(page.getByRole("alert")).toContainText("has been removed");
});
