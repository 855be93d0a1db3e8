import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { create, playerOf, signIn, solve } from "./support/people.ts";
import { nurikabe } from "./support/server.ts";

test("a report leads to a rename, a ban and a log", async ({ page, visitor, server }) => {
  const [rude, reporter] = [await visitor(), await visitor(phone)];
  await signIn(page, "Warden");
  const { player } = await (await page.request.get("/api/v1/me")).json();
  nurikabe(["moderate", "--database", server.database, "appoint", player.id]);
  await signIn(rude, "<i>Rude</i>");
  const daily = await create(rude, { mode: "daily" });
  await solve(rude, daily);
  const race = await create(rude, { mode: "race" });

  await reporter.goto(`/report?game=${race}`);
  await reporter.getByRole("button", { name: "Report name" }).tap();
  await expect(reporter.getByRole("button", { name: "Reported" })).toBeDisabled();
  await expectAccessible(reporter);
  await reporter.goto(`/g/${race}`);
  await expect(reporter.getByRole("main")).toContainText("<i>Rude</i>");

  await page.goto("/account");
  await page.getByRole("link", { name: "Moderation" }).click();
  await expect(page.locator("#reported li")).toContainText(["<i>Rude</i> Name · 1 report"]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rename" }).click();
  await page.getByRole("textbox", { name: "New name" }).fill("Polite");
  await page.keyboard.press("Enter");
  await expect(page.locator("#reported li")).toHaveCount(0);
  await expect(reporter.getByRole("main")).toContainText("Polite");

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  await rude.goto("/learn");
  await expect(rude.locator("#notices")).toContainText("A moderator has changed your name to Polite");
  await page.locator("#log").getByRole("link", { name: "Polite" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Polite");
  await page.goBack();
  await page.locator("#log").getByRole("button", { name: "Ban" }).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await playerOf(rude), "after a stray Enter").not.toHaveProperty("banned");
  await page.locator("#log").getByRole("button", { name: "Ban" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Ban" }).click();
  await expect(page.locator("#log tbody tr")).toContainText([
    /Warden.*Ban/s,
    /Rename.*Rude.*→.*Polite/s,
    /The host.*Appoint/s,
  ]);
  await expect(reporter.getByText("Polite").filter({ visible: true })).toHaveCount(0);
  await rude.goto("/account");
  await expect(rude.getByText("A moderator has banned this account")).toBeVisible();
});
