import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "./support/fixtures.ts";
import { create, solve } from "./support/people.ts";

test("behind a proxy that takes no WebSockets, the game says so", async ({ page, server }) => {
  const proxy = createServer((asked, answer) => {
    const { upgrade: _, connection: __, ...headers } = asked.headers;
    const passed = request(server.url + asked.url, { method: asked.method, headers }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    asked.pipe(passed.on("error", () => answer.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  try {
    await page.goto(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}/g/${await create(page)}`);
    await expect(page.locator("#notice")).toContainText("blocks the live connection");
  } finally {
    proxy.close().closeAllConnections();
  }
});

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

  await page.goto(`${url}/daily`);
  const daily = await (await page.request.post(`${url}/api/v1/games`, { data: { mode: "daily", size: 6 } })).json();
  await solve(page, daily.id);
  await page.reload();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Share" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("http://192.168.1.5:8080/daily?size=6");
});
