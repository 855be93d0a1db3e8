// Link previews and home screens take no SVG. `npm run images` draws their PNGs again after a change of design.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const images = [
  { from: "images/preview.svg", to: "static/preview.png", width: 1200, height: 630 },
  { from: "static/logo.svg", to: "static/logo.png", width: 180, height: 180 },
];

for (const { from, to, width, height } of images) {
  test(to, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.setContent(`<body style="margin: 0; display: grid; background: #1b6f8f">${readFileSync(from)}`);
    await page.screenshot({ path: to });
  });
}
