import type { Route } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures.ts";
import { create, openedGame } from "./support/people.ts";
import { click, expectSea, start, think } from "./support/play.ts";

test.describe("on a phone", () => {
  test.use(phone);

  for (const locale of ["en", "km"]) {
    test(`a new game, another size and the daily are in the header, in ${locale}`, async ({ visitor }) => {
      const page = await visitor({ ...phone, locale });
      await page.addInitScript(() => localStorage.setItem("nurikabe.choice", '{"size":20,"difficulty":"hard"}'));
      await page.goto("/learn");
      await expect(page.locator("#board-menu-size")).toHaveText("20×20");
      for (const control of [
        "#new-game",
        "[aria-controls=board-menu]",
        "[href='/daily']",
        "[aria-controls=site-menu]",
      ]) {
        await expect(page.locator(`.masthead ${control}`)).toBeInViewport({ ratio: 1 });
      }
      expect((await page.locator("main").boundingBox())?.y).toBeLessThanOrEqual(48);
    });
  }

  for (const locale of ["en", "km"]) {
    test(`with text twice as large the menus stay on the screen, in ${locale}`, async ({ visitor }) => {
      const page = await visitor({ ...phone, locale });
      await page.goto("/learn");
      const settings = await page.context().newCDPSession(page);
      for (const fontSize of [18, 21, 24, 32]) {
        await settings.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
        await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
        for (const control of ["#new-game", "[aria-controls=board-menu]", "[aria-controls=site-menu]"]) {
          const box = await page.locator(control).evaluate((element) => element.getBoundingClientRect().toJSON());
          expect(box.left >= 0 && box.right <= phone.viewport.width && box.width > 24, control + fontSize).toBe(true);
        }
      }
    });
  }

  test("a tap outside a menu closes it", async ({ page }) => {
    await page.goto("/learn");
    const menu = page.locator("#site-menu");
    await page.getByRole("button", { name: "Menu" }).tap();
    await menu.getByText("Theme").tap();
    await expect(menu).toBeVisible();
    await page.touchscreen.tap(10, 600);
    await expect(menu).toBeHidden();
  });

  test("the menu leads to every other page", async ({ page }) => {
    await page.goto("/learn");
    for (const name of ["Play together", "Leaderboards", "Your own puzzle", "Account", "How to play"]) {
      await page.getByRole("button", { name: "Menu" }).tap();
      await page.locator("#site-menu").getByRole("link", { name }).tap();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    }
  });
});

test("a menu opens, is used and closes by the keyboard", async ({ page }) => {
  await page.goto("/learn");
  const [opener, menu] = [page.getByRole("button", { name: "Menu" }), page.locator("#site-menu")];
  await opener.press("Enter");
  await expect(opener).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Tab");
  await expect(menu.getByRole("link").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await expect(opener).toBeFocused();
  await opener.press("Enter");
  await menu.getByRole("button").last().press("Tab");
  await expect(menu).toBeHidden();
});

test("New game repeats the size, difficulty and style last chosen", async ({ page }) => {
  await page.goto("/learn");
  await page.getByRole("button", { name: "Size and difficulty" }).click();
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByText("Style", { exact: true }).click();
  await page.getByRole("radio", { name: "Symmetric" }).check();
  await page.getByRole("button", { name: "10×10" }).click();
  const first = await openedGame(page);
  expect(first).toMatchObject({ mode: "solo", width: 10, difficulty: "medium" });

  await page.goto("/import");
  await page.getByRole("button", { name: "New game" }).click();
  const second = await openedGame(page);
  expect(second).toMatchObject({ width: 10, difficulty: "medium", style: "symmetric" });
  expect(second).not.toEqual(first);
});

test("New game honours a difficulty alone, and its menu leads back to the board that was left", async ({ page }) => {
  const left = await start(page);
  await click(page, [4, 5]);
  await think(page, 1);
  await page.getByRole("button", { name: "Size and difficulty" }).click();
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page).not.toHaveURL(`/g/${left}`);
  expect(await openedGame(page)).toMatchObject({ width: 6, difficulty: "expert" });
  await page.getByRole("button", { name: "Size and difficulty" }).click();
  await page.getByRole("link", { name: "2 marks" }).click();
  await expectSea(page, [4, 5]);
});

test("a long wait for a board is shown, and a busy server says what to do", async ({ page }) => {
  await page.goto("/learn");
  const asked = new Promise<Route>((resolve) => page.route("**/api/v1/games?*", resolve));
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.locator("#toasts")).toContainText("Making your board");
  await (await asked).fulfill({ status: 503, json: { error: { code: "busy", message: "busy" } } });
  await expect(page.locator("#toasts")).toContainText("pick a smaller one");
});

test("a long wait for a board counts its seconds, and Cancel or Escape ends the request", async ({ page }) => {
  await page.goto("/learn");
  await page.route("**/api/v1/games?*", () => {});
  const toasts = page.locator("#toasts");
  for (const cancel of [
    () => toasts.getByRole("button", { name: "Cancel" }).click(),
    () => page.keyboard.press("Escape"),
  ]) {
    await page.getByRole("button", { name: "New game" }).click();
    await expect(toasts).toContainText(/0:0[2-9]/);
    const ended = page.waitForEvent("requestfailed");
    await cancel();
    await ended;
    await expect(toasts).toHaveText("You stopped waiting for the board.");
  }
});

test("New game says so when there is no connection, and works once there is", async ({ page, context }) => {
  await page.goto("/learn");
  await context.setOffline(true);
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.locator("#toasts")).toContainText("cannot be reached");
  await context.setOffline(false);
  await page.getByRole("button", { name: "New game" }).click();
  expect(await openedGame(page)).toMatchObject({ width: 6 });
});

test("the browser picks the language, and the visitor can overrule it", async ({ visitor }) => {
  const page = await visitor({ locale: "km-KH" });
  await page.goto("/learn");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("របៀបលេង");
  await expect(page.locator("#lesson h3")).toHaveText("ព័ទ្ធលេខ 1");
  await page.getByRole("contentinfo").getByRole("button", { name: "English" }).click();
  await expect(page.locator("#lesson h3")).toHaveText("Wall in the 1");
  await page.goto("/race");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the theme follows the device until the visitor picks one", async ({ page }) => {
  const [sand, night] = ["rgb(248, 241, 226)", "rgb(11, 18, 32)"];
  const html = page.locator("html");
  await page.goto("/learn");
  await expect(html).toHaveCSS("background-color", sand);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveCSS("background-color", night);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(html).toHaveCSS("background-color", sand);
  await page.goto("/race");
  await expect(html).toHaveCSS("background-color", sand);
});

test("nothing moves for someone who asks for reduced motion", async ({ page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.goto("/race?match");
  await expect.poll(animations).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Find an opponent" })).toBeVisible();
});

test("the first Tab offers to skip the header", async ({ page }) => {
  await page.goto("/import");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator("#text")).toBeFocused();
});

test("a dead link gets a page that says what is missing", async ({ page }) => {
  for (const [path, heading] of Object.entries({
    "/nowhere": "Nothing but sea",
    "/g/nothing": "No such game",
    "/g/nothing/replay": "No such game",
    "/c/nothing/p1": "No solve to race",
    "/players/nobody": "No such player",
    "/daily?day=2999-01-01": "No daily for that day",
  })) {
    expect((await page.goto(path))?.ok(), path).toBe(false);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("an invitation has a link preview with an image, and the site has an icon", async ({ page, visitor }) => {
  await page.request.patch("/api/v1/me", { data: { name: `Dara "<b>"` } });
  const crawler = await visitor({ javaScriptEnabled: false });
  await crawler.goto(`/g/${await create(page, { mode: "race" })}`);
  const content = (property: string) => crawler.locator(`meta[property="${property}"]`).getAttribute("content");
  expect(await content("og:title")).toBe(`Dara "<b>" invites you to a race`);

  for (const [address, width] of [
    [await content("og:image"), 1200],
    [await crawler.locator("link[rel=apple-touch-icon]").getAttribute("href"), 180],
    ["/favicon.ico", 180],
  ] as const) {
    const response = await crawler.request.get(address ?? "");
    expect(response.headers()["content-type"]).toBe("image/png");
    expect((await response.body()).readUInt32BE(16)).toBe(width);
  }
});

test("the policy lets no inline script or style run", async ({ page, faults }) => {
  await page.goto("/learn");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    document.body.append(Object.assign(document.createElement("style"), { textContent: "h1 { display: none }" }));
  });
  await expect.poll(() => faults.length).toBe(2);
  faults.length = 0;
  await expect(page).toHaveTitle("How to play · Nurikabe Race");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

for (const newcomers of [false, true]) {
  test.describe(() => {
    test.use({ newcomers });
    for (const locale of ["en", "km"]) {
      test(`the play page is under 60 KB compressed, in ${locale}${newcomers ? ", for a newcomer" : ""}`, async ({
        visitor,
      }) => {
        const page = await visitor({ locale });
        await page.goto("/", { waitUntil: "networkidle" });
        await expect(page.getByRole("grid")).toBeVisible();
        const sizes = await page.evaluate(() =>
          ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
            .map((entry) => entry.transferSize),
        );
        const bytes = sizes.reduce((sum, size) => sum + size);
        console.log(`${locale}: ${bytes} bytes in ${sizes.length} requests`);
        expect(sizes.filter(Boolean).length).toBeGreaterThanOrEqual(5);
        expect(bytes).toBeLessThan(60_000);
      });
    }
  });
}

test("a page is not drawn before its buttons work", async ({ page }) => {
  await create(page);
  const script = new Promise<Route>((resolve) => page.route("**/*.js", resolve, { times: 1 }));
  await page.goto("/account", { waitUntil: "commit" });
  await expect(page.locator("#delete")).toBeAttached();
  const drawn = await page.evaluate(
    () =>
      new Promise((resolve) => {
        requestAnimationFrame(() => resolve(true));
        setTimeout(resolve, 500, false);
      }),
  );
  expect(drawn).toBe(false);

  await (await script).continue();
  await page.locator("#delete").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});
