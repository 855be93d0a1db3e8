import { expect, test } from "./support/fixtures.ts";

test("invitations and the projector give an address that phones reach, or warn", async ({ page, startServer }) => {
  const openScreen = async (site: string) => {
    const party = await (await page.request.post(`${site}/api/v1/parties`, { data: {} })).json();
    await page.goto(`${site}/p/${party.code}/screen`);
  };
  await openScreen("");
  await expect(page.getByText("works only on this computer")).toBeVisible();

  const { url } = await startServer(["--base-url", "http://192.168.1.5:8080"]);
  await openScreen(url);
  await expect(page.locator(".welcome")).toContainText("192.168.1.5:8080/party");
  await expect(page.getByText("works only on this computer")).toBeHidden();
  const race = await (await page.request.post(`${url}/api/v1/games`, { data: { mode: "race", size: 6 } })).json();
  await page.goto(`${url}/g/${race.id}`);
  await expect(page.locator("#invite-link")).toHaveValue(`http://192.168.1.5:8080/g/${race.id}`);
});
