import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { button, click, expectSea, start } from "./support/play.ts";

test("members follow their party from any page, unless they are in another game", async ({ page, visitor }) => {
  const [reader, solver] = [await visitor(phone), await visitor(phone)];
  const { code } = await (await page.request.post("/api/v1/parties", { data: { size: 6 } })).json();
  const sockets: string[] = [];
  reader.on("websocket", (socket) => sockets.push(socket.url()));
  await reader.request.patch("/api/v1/me", { data: { name: "Heron" } });
  await reader.goto("/leaderboards", { waitUntil: "networkidle" });
  expect(sockets).toEqual([]);

  for (const member of [reader, solver]) await member.request.post(`/api/v1/parties/${code}/join`);
  await reader.reload();
  await start(solver);
  await click(solver, [4]);
  await expectSea(solver, [4]);
  const { game } = await (await page.request.post(`/api/v1/parties/${code}/start`)).json();
  await reader.waitForURL(`/g/${game}?party`);
  await expect(solver.locator("#notices")).toContainText("Round 1 of your party is on.");
  await expect(solver.locator("#notices a")).toHaveAttribute("href", `/p/${code}`);
  await expectAccessible(solver);

  await button(solver, "Dismiss").click();
  await expect(solver.locator("#notices")).toBeEmpty();
  // Whoever leaves a running round is reminded of it, and not taken back.
  await reader.goto("/learn");
  await expect(reader.locator("#notices")).toContainText("Round 1");
  await page.request.post(`/api/v1/parties/${code}/end-round`);
  await expect(reader.locator("#notices")).toBeEmpty();
  await expect(reader).toHaveURL("/learn");
});
