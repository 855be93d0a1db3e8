// A party's pages show what the server holds.

import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { command, post } from "./support/people.ts";
import { known, rename, visit } from "./support/play.ts";

async function hostParty(host: Page, settings: object, ...members: Page[]): Promise<string> {
  const { code } = await post(host, "/parties", settings);
  for (const member of members) await post(member, `/parties/${code}/join`);
  return code;
}

test("the host's form shows only what was saved", async ({ page, server }) => {
  const code = await hostParty(page, {});
  const saved = async () => (await page.request.get(`/api/v1/parties/${code}`)).json();
  const lock = page.getByLabel("Lock the party");
  await page.goto(`/p/${code}`);

  await page.getByLabel("Rounds", { exact: true }).fill("");
  await lock.click();
  await expect.poll(saved).toMatchObject({ locked: true, rounds: 5 });
  await expect(page.getByLabel("Rounds", { exact: true })).toHaveValue("5");

  await page.getByLabel("Rounds", { exact: true }).fill("99");
  await page.request.patch(`/api/v1/parties/${code}`, { data: { handicap: true } });
  await expect(page.getByLabel("Handicaps")).toBeChecked();
  await expect(page.getByLabel("Rounds", { exact: true })).toHaveValue("99");
  await page.keyboard.press("Tab");
  await expect(page.locator("#settings-error")).toContainText("from 1 to 50");

  await server.stop();
  await lock.click();
  await expect(page.locator("#settings-error")).toContainText("cannot be reached");
  await expect(lock).toBeChecked();
});

test("a member who renames themselves is told that the host's name for them stands", async ({
  page,
  visitor,
  server,
}) => {
  const member = await visitor(phone);
  const code = await hostParty(page, {}, member);
  await page.request.patch(`/api/v1/parties/${code}/members/2`, { data: { name: "Table 4" } });
  await member.goto(`/p/${code}`);
  await member.locator("[data-member='2']").click();
  await member.locator("#member-name").fill("Sam");
  await member.keyboard.press("Enter");
  await expect(member.locator("#member-error")).toContainText("the one that the host gave you");

  const { game } = await post(page, `/parties/${code}/start`);
  await member.waitForURL(`/g/${game}?party`);
  await server.advance(3);
  await visit(member, game);
  await member.locator("#open-settings").click();
  await member.locator("#open-name").click();
  await member.locator("#new-name").fill("Sammy");
  await member.keyboard.press("Enter");
  await expect(member.locator("#rename-error")).toContainText("the one that the host gave you");
});

test("the podium has everyone who is tied for it", async ({ page, visitor, server }) => {
  const names = ["Ana", "Ben", "Cleo", "Dara", "Eli"];
  const players = await Promise.all(names.map(() => visitor()));
  for (const [i, player] of players.entries()) await rename(player, names[i] ?? "");
  const code = await hostParty(page, { rounds: 1, playing: false }, ...players);
  const { game } = await post(page, `/parties/${code}/start`, { puzzle: known.puzzle });
  await server.advance(3);
  for (const [i, count] of [9, 6, 3, 3, 1].entries()) {
    await command(
      players[i] ?? page,
      game,
      { type: "move", n: 1, cells: known.sea.slice(0, count), mark: "sea" },
      "ack",
    );
  }
  await post(page, `/parties/${code}/end-round`);

  for (const address of [`/p/${code}`, `/p/${code}/screen`]) {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(address);
    await expect(page.locator("#podium bdi")).toHaveText(["Ana", "Ben", "Cleo", "Dara"]);
    await expect(page.locator("#podium [data-rank='3'] bdi")).toHaveCount(2);
    await expectAccessible(page);
  }
});

test("a host is told in their own language why a pasted puzzle cannot be read", async ({ visitor }) => {
  const host = await visitor({ locale: "km" });
  await host.goto(`/p/${await hostParty(host, {})}`);
  await host.locator("#own-puzzle").fill("4.3.1............2.........3.......2");
  await host.locator("#advance").click();
  await expect(host.locator("#toasts")).toContainText(/\p{Script=Khmer}/u);
});
