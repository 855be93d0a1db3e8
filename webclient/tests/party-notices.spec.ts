import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { post, signIn } from "./support/people.ts";
import { button, click, expectSea, start } from "./support/play.ts";

test("members follow their party from any page, unless they are in another game", async ({ page, visitor }) => {
  const [reader, solver] = [await visitor(phone), await visitor(phone)];
  const { code } = await post(page, "/parties", { size: 6 });
  const sockets: string[] = [];
  reader.on("websocket", (socket) => sockets.push(socket.url()));
  await reader.request.patch("/api/v1/me", { data: { name: "Heron" } });
  await reader.goto("/leaderboards", { waitUntil: "networkidle" });
  expect(sockets).toEqual([]);

  for (const member of [reader, solver]) await post(member, `/parties/${code}/join`);
  await reader.reload();
  await start(solver);
  await click(solver, [4]);
  await expectSea(solver, [4]);
  const { game } = await post(page, `/parties/${code}/start`);
  await reader.waitForURL(`/g/${game}?party`);
  await expect(solver.locator("#notices")).toContainText("Round 1 of your party is on.");
  await expect(solver.locator("#notices a")).toHaveAttribute("href", `/p/${code}`);
  await expectAccessible(solver);

  await button(solver, "Dismiss").click();
  await expect(solver.locator("#notices")).toBeEmpty();
  // Whoever leaves a running round is reminded of it, and not taken back.
  await reader.goto("/learn");
  await expect(reader.locator("#notices")).toContainText("Round 1");
  await post(page, `/parties/${code}/end-round`);
  await expect(reader.locator("#notices")).toBeEmpty();
  await expect(reader).toHaveURL("/learn");
});

test("notices cover neither the board nor the header of a phone", async ({ page, visitor }) => {
  const pupil = await visitor(phone);
  await signIn(page, "Wise Pelican");
  await signIn(pupil, "Calm Otter");
  const { id: club, invite } = await post(page, "/clubs", { name: "Year 5" });
  await post(pupil, "/clubs/join", { invite });
  await start(pupil);
  const board = await pupil.getByRole("grid").boundingBox();

  await post(page, "/sets", {
    title: "Homework",
    club,
    generate: [{ count: 1, size: 6 }],
    closes: "2026-06-12T12:00:00Z",
  });
  await post(page, "/parties", { club, size: 6 });
  const shown = pupil.locator("#notices p:visible");
  await expect(shown).toHaveText([/has a party on/, /Homework/]);
  await expect(shown.first()).toBeInViewport({ ratio: 1 });
  expect(await pupil.getByRole("grid").boundingBox()).toEqual(board);
  expect((await shown.first().boundingBox())?.y).toBeGreaterThan((board?.y ?? 0) + (board?.height ?? Infinity));

  await pupil.goto("/learn");
  await expect(shown).toHaveText([/has a party on/]);
  await expect(shown).toBeInViewport({ ratio: 1 });
  await pupil.locator("[aria-controls=site-menu]").tap();
  await expect(pupil.locator("#site-menu")).toBeVisible();
  await pupil.keyboard.press("Escape");
  await button(pupil, "Dismiss").tap();
  await expect(shown).toHaveText([/Homework/]);
});
