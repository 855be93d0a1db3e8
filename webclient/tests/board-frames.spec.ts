// A measurement, not a test: the frames of a drag across a 20×20 board, with the CPU slowed four times.

import { phone, test } from "./support/fixtures.ts";
import { centres, start } from "./support/play.ts";

test.skip(!process.env.NURIKABE_TEST_FRAMES, "Set NURIKABE_TEST_FRAMES=1 to measure a drag's frames.");
test.use(phone);

test("a drag across a 20×20", async ({ page, context }) => {
  await start(page, { size: 20, difficulty: "easy" });
  const snake = Array.from({ length: 200 }, (_, i) => {
    const [row, along] = [Math.floor(i / 20), i % 20];
    return row * 40 + (row % 2 ? 19 - along : along);
  });
  const points = await centres(page, snake);
  const first = await page.locator("[data-mark=empty]").first().boundingBox();
  const chromium = await context.newCDPSession(page);
  // The main thread's own time does not depend on what else the machine is doing.
  await chromium.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await chromium.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;

  for (const rate of [1, 1, 4, 4, 4]) {
    await chromium.send("Emulation.setCPUThrottlingRate", { rate });
    await page.mouse.move((first?.x ?? 0) + 5, (first?.y ?? 0) + 5);
    await page.mouse.down();
    const before = await busy();
    const gaps = await page.locator(".board").evaluate(async (board, points) => {
      const times: number[] = [];
      for (const { x, y } of points) {
        times.push(await new Promise(requestAnimationFrame));
        board.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, pointerId: 1 }));
      }
      return times.slice(1).map((time, i) => time - (times[i] ?? 0));
    }, points);
    const work = (((await busy()) - before) * 1000) / points.length;
    const painted = await page.locator("[data-mark=sea]").count();
    await page.mouse.up();
    await page.keyboard.press("z");
    const perSecond = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    console.log(`${rate}×: ${perSecond.toFixed(1)} frames/s, ${work.toFixed(1)} ms of work each, ${painted} cells`);
  }
});
