import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures.ts";
import { post } from "./support/people.ts";
import { button } from "./support/play.ts";

test.use(phone);

test("a host's press starts the round, though a saved setting moves the button meanwhile", async ({ page }) => {
  const { code } = await post(page, "/parties", { size: 6 });
  await page.goto(`/p/${code}`);
  const start = button(page, "Start round 1");
  await start.hover({ position: { x: 20, y: 5 } });
  const top = (await start.boundingBox())?.y ?? 0;
  await page.mouse.down();
  await page.request.patch(`/api/v1/parties/${code}`, { data: { handicap: true }, failOnStatusCode: true });
  await expect.poll(async () => (await start.boundingBox())?.y).toBeGreaterThan(top + 5);
  await page.mouse.up();
  await page.waitForURL(/\/g\//);
});

/** Has a link slide under the menu's button as soon as that is pressed. Returns where the button was. */
async function slippery(page: Page): Promise<{ x: number; y: number }> {
  await page.goto("/learn");
  return page.locator("[aria-controls=site-menu]").evaluate((menu: HTMLElement) => {
    const link = document.querySelector(".masthead [href='/daily']") as HTMLElement;
    const { x, y, width, height } = menu.getBoundingClientRect();
    menu.addEventListener("pointerdown", () => {
      link.style.translate = `${x - link.getBoundingClientRect().x}px`;
      menu.style.translate = "0 100px";
    });
    return { x: x + width / 2, y: y + height / 2 };
  });
}

test("a tap goes to the control that was touched, and not to one that takes its place", async ({ page }) => {
  const { x, y } = await slippery(page);
  await page.touchscreen.tap(x, y);
  await expect(page.locator("#site-menu")).toBeVisible();
  await expect(page).toHaveURL("/learn");
});

test("a press that is dragged off its control does nothing", async ({ page }) => {
  const { x, y } = await slippery(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 30, y + 300);
  await page.mouse.up();
  expect(await page.locator("#site-menu").isVisible()).toBe(false);
});

test("a tap that Playwright takes back, since it missed, leaves the page's timers working", async ({ page }) => {
  await page.goto("/learn");
  const menu = page.locator("[aria-controls=site-menu]");
  await menu.evaluate((menu: HTMLElement) => {
    const dodge = () => menu.style.setProperty("translate", "0 100px");
    addEventListener("pointerover", dodge, { capture: true, once: true });
  });
  await menu.tap();
  await expect(page.locator("#site-menu")).toBeVisible();
  expect(await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 0, "fired")))).toBe("fired");
});
