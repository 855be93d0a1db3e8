// What a banned player and the others are told.

import { expect, test } from "./support/fixtures.ts";
import { ban, create, post, signIn, solve } from "./support/people.ts";
import { card, start, visit } from "./support/play.ts";

const BANNED = "A moderator has banned";

test("a ban that ends a match is not called an absence", async ({ page, visitor, server }) => {
  const rude = await visitor();
  await signIn(page, "Ana");
  await signIn(rude, "Rude");
  await post(page, "/match");
  const { game } = await post(rude, "/match");
  for (const player of [page, rude]) await visit(player, game);
  await expect(page.locator("#lobby")).toBeHidden();
  await server.advance(3);
  for (const player of [page, rude]) await expect(player.getByRole("grid")).toBeVisible();

  await ban(server, rude);
  await expect(page.locator("#decided")).toContainText("You won! A player was taken out", { useInnerText: true });
  await expect(rude.locator("#banner-why")).toContainText(BANNED);
  await rude.reload();
  await expect(rude.locator("#banner-why")).toContainText(BANNED);
});

test("a banned member is not told that the host removed them", async ({ page, visitor, server }) => {
  const rude = await visitor();
  const { code } = await post(page, "/parties");
  await post(rude, `/parties/${code}/join`);
  await rude.goto(`/p/${code}`);
  await expect(rude.locator("#members .lane")).toHaveCount(2);
  await ban(server, rude);
  await expect(rude.locator("#join-error")).toContainText(BANNED);
  await rude.reload();
  await expect(rude.locator("#join-error")).toContainText(BANNED);
});

test("an open challenge drops the name of a player who is banned", async ({ page, visitor, server }) => {
  const rude = await visitor();
  await signIn(rude, "Rude");
  const solved = await create(rude);
  await solve(rude, solved);
  await start(page, { ghost: { game: solved, player: "p1" } });
  await expect(card(page, "ghost")).toContainText("Rude");
  await ban(server, rude);
  await expect(card(page, "ghost")).toContainText("Former player");
  await expect(page.getByRole("main")).not.toContainText("Rude");
});
