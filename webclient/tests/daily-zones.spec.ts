import { expect, test } from "./support/fixtures.ts";
import { openedGame } from "./support/people.ts";

test("the daily turns at the player's own midnight", async ({ visitor, server }) => {
  await server.advance(3600); // 13:00 UTC on 10 June
  const auckland = await visitor({ timezoneId: "Pacific/Auckland" });
  await auckland.goto("/daily");
  await expect(auckland.locator("#daily")).toHaveAttribute("data-day", "2026-06-11");
  await expect(auckland.locator("#countdown")).toHaveText(/^22:5\d:/);
  await auckland.getByRole("button", { name: "Start 6×6" }).click();
  expect(await openedGame(auckland)).toMatchObject({ kind: "daily", day: "2026-06-11" });

  const losAngeles = await visitor({ timezoneId: "America/Los_Angeles" });
  await losAngeles.goto("/learn");
  await losAngeles.goto("/daily?day=2026-06-11");
  await expect(losAngeles.locator("#daily")).toHaveAttribute("data-day", "2026-06-10");
  await expect(losAngeles.locator("#countdown")).toHaveText(/^17:5\d:/);

  const daily = (query: string) => auckland.request.get(`/api/v1/daily${query}`);
  expect(await (await daily("")).json()).toMatchObject({ day: "2026-06-10" });
  expect(await (await daily("?zone=Pacific/Auckland")).json()).toMatchObject({ day: "2026-06-11" });
  expect(await (await daily("?zone=Nowhere")).json()).toMatchObject({
    error: { message: expect.stringContaining("Nowhere") },
  });
});
