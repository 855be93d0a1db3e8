import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { post, signIn } from "./support/people.ts";
import { button, cell, giveUp, known, solutionOf, solve, think } from "./support/play.ts";

const DAY = 24 * 3600;
const pupils = ["Swift Heron", "Calm Otter", "Misty Egret"];

async function expectFits(page: Page): Promise<void> {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.viewport.width);
}

/** Taps a link, and waits until the next page's script has run. */
async function follow(page: Page, name: string): Promise<void> {
  const link = page.getByRole("link", { name, exact: true });
  const target = await link.evaluate(({ href }: HTMLAnchorElement) => href);
  await link.tap();
  await page.waitForURL(({ href }) => href === target);
}

/** Shades one cell of the sea, stalls for a while, and solves the rest. */
async function solveAfter(page: Page, seconds: number): Promise<void> {
  const [first = 0] = await solutionOf(page);
  await cell(page, first).tap();
  await think(page, seconds);
  await solve(page);
}

/** Puts phones' screens side by side, for the README. */
async function writePicture(canvas: Page, screens: Buffer[]): Promise<void> {
  const images = screens.map(
    (png) =>
      `<img src="data:image/png;base64,${png.toString("base64")}" style="border-radius:18px;outline:3px solid #0f3b50">`,
  );
  await canvas.setContent(`<body style="display:flex;gap:20px;margin:10px;align-items:start">${images.join("")}`);
  await canvas.screenshot({
    path: fileURLToPath(new URL("../../docs/club.png", import.meta.url)),
    omitBackground: true,
  });
}

test("a teacher's week, on phones", async ({ visitor, server }) => {
  const look = { ...phone, timezoneId: "Asia/Phnom_Penh", reducedMotion: "reduce" } as const;
  const [teacher, heron, otter] = [
    await visitor(look),
    await visitor(look),
    await visitor({ ...look, colorScheme: "dark" }),
  ];
  const screens: Buffer[] = [];
  const picture = async (page: Page, place: number) => {
    if (process.env.NURIKABE_TEST_SCREENSHOT) screens[place] = await page.screenshot();
  };
  await teacher.clock.setSystemTime("2026-06-10T12:00:00Z");

  await test.step("she makes a club and its cards, and pupils sign in", async () => {
    await teacher.goto("/race");
    await follow(teacher, "Start a club");
    await teacher.getByLabel("The club’s name").fill("Year 5 Puzzlers");
    await teacher.getByLabel("Your name").fill("Wise Pelican");
    await button(teacher, "Make the club").tap();
    await teacher.getByRole("dialog", { name: "Your recovery code" }).locator(".primary").tap();
    await follow(teacher, "Invite people");
    await teacher.getByLabel("Names, one to a line").fill(`${pupils.join("\n")}\n`);
    await expectFits(teacher);
    await button(teacher, "Make the cards").tap();
    await expect(teacher.locator(".cards h2")).toHaveText(pupils);
    await expectFits(teacher);
    const codes = await teacher.locator(".cards .code").allTextContents();
    await button(teacher, "Done").tap();
    for (const [i, pupil] of [heron, otter].entries()) {
      await pupil.goto("/login");
      await pupil.getByRole("textbox").fill(codes[i]?.toLowerCase() ?? "");
      await pupil.getByRole("textbox").press("Enter");
      await pupil.locator("#admit").tap();
      await pupil.waitForURL(({ pathname }) => pathname !== "/login");
    }
  });
  const club = new URL(teacher.url()).pathname.replace("/members", "");

  await test.step("she pastes homework, of which one line is bad", async () => {
    await teacher.goto(`${club}/sets`);
    await follow(teacher, "New set");
    await teacher.getByLabel("Title").fill("Homework for Friday");
    await teacher.getByLabel("Pasted").check();
    const second = "https://puzz.link/p?nurikabe/4/3/2h2k1h";
    await teacher.getByLabel("Links, one to a line").fill([known.puzzle, "see page 12", second].join("\n"));
    await teacher.getByLabel("Closes", { exact: true }).fill("2026-06-12T19:30");
    await expectFits(teacher);
    await button(teacher, "Make the set").tap();
    await expect(teacher.locator("#left-out li")).toContainText(["Puzzle 2:"]);
    await follow(teacher, "Open the set, with its 2 puzzles");
    await expect(teacher.locator(".caption time")).toHaveText("12 June 2026, 19:30 GMT+7");
    await follow(teacher, "Results");
  });
  const work = (name: string) => teacher.locator("#solvers tr", { hasText: name });

  await test.step("pupils do it, and her page follows", async () => {
    await heron.goto("/learn");
    await follow(heron, "Go there");
    await expectFits(heron);
    await button(heron, "Start 1").tap();
    await solveAfter(heron, 75);
    await button(heron, "Start puzzle 2").tap();
    await expect(heron.getByRole("gridcell")).toHaveCount(12);
    await solveAfter(heron, 8);
    await expect(work("Swift Heron").locator("td")).toHaveText([/\d:\d\d/, /\d:\d\d/, "2"]);

    await otter.goto(club);
    await follow(otter, "Homework for Friday");
    await button(otter, "Start 2").tap();
    await solveAfter(otter, 31);
    await follow(otter, "All puzzles");
    await picture(otter, 1);
    await button(otter, "Start 1").tap();
    await giveUp(otter);
    await expect(otter.getByText("The solutions open when it closes.")).toBeVisible();
    await expect(button(otter, "Show the solution")).toBeHidden();
    await expect(work("Calm Otter")).toContainText("Gave up");
    await expect(work("Swift Heron").getByRole("link", { name: /^Practise/ })).toHaveAttribute("href", /^\/learn\/./);
    await expect(teacher.locator(".stall-map .count").first()).toBeVisible();
    await expectFits(teacher);
    await picture(teacher, 2);
  });

  await test.step("on Friday it has closed by itself, and one pupil races another's daily", async () => {
    await server.advance(2 * DAY + 3600);
    await follow(otter, "All puzzles");
    await expect(otter.locator("#standings tbody .name bdi")).toHaveText(["Swift Heron", "Calm Otter"]);
    await otter.getByText("Solutions", { exact: true }).tap();
    await expect(otter.locator("#solutions svg")).toHaveCount(2);
    await expectFits(otter);

    await heron.goto(`${club}?size=6`);
    await button(heron, "Play today’s 6×6").tap();
    await solveAfter(heron, 140);
    await otter.goto(club); // it opens on the size that the club plays
    await button(otter, "Race Swift Heron").tap();
    await solveAfter(otter, 50);
    await expect(otter.locator("#banner-title")).toContainText("You beat");
    await heron.goto("/learn");
    await expect(heron.locator("#notices")).toContainText("Calm Otter beat your");

    await teacher.goto(`${club}?size=6`);
    await expect(teacher.locator("#season tbody tr")).toHaveText([
      /Swift Heron[\s\d]*18\s*$/,
      /Calm Otter[\s\d]*14\s*$/,
    ]);
    await expectFits(teacher);
    await picture(teacher, 0);
  });

  if (screens.length > 0) await writePicture(await visitor({ viewport: { width: 1140, height: 660 } }), screens);
});

test("a club's party asks for a card, and closes to a pupil who is removed", async ({ page, visitor, server }) => {
  await signIn(page, "Wise Pelican");
  const { id: club } = await post(page, "/clubs", { name: "Year 5" });
  const [card] = (await post(page, `/clubs/${club}/cards`, { names: ["Calm Otter"] })).cards;
  const { code } = await post(page, "/parties", { club, size: 6 });
  await page.goto(`/p/${code}/screen`);

  const pupil = await visitor(phone);
  const gate = pupil.getByRole("heading", { name: "This party is a club’s" });
  await pupil.goto("/party");
  await pupil.locator("#code").fill(code);
  await pupil.locator("#code").press("Enter");
  await expect(gate).toBeVisible();
  await expectFits(pupil);
  await pupil.getByRole("main").getByRole("link", { name: "Sign in" }).tap();
  await pupil.locator("#code").fill(card.code);
  await pupil.locator("#code").press("Enter");
  await pupil.locator("#admit").tap();
  await pupil.waitForURL(`/p/${code}`);
  await pupil.locator("#join button").tap();
  await expect(page.locator("#lanes")).toContainText("Calm Otter");

  await server.stop("SIGKILL");
  for (const each of [page, pupil]) await expect(each.locator("#offline")).toBeVisible();
  await server.start();
  for (const each of [page, pupil]) await expect(each.locator("#offline")).toBeHidden();

  const member = `/api/v1/clubs/${club}/members/${card.id}`;
  await page.request.patch(member, { data: { removed: true }, failOnStatusCode: true });
  await expect(gate).toBeVisible();
  await expect(page.locator("#lanes")).not.toContainText("Calm Otter");
});
