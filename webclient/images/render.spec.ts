// Link previews and home screens take no SVG. `npm run images` draws their PNGs again after a change of design.
import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const images = [
  { from: "images/preview.svg", to: "static/preview.png", width: 1200, height: 630 },
  { from: "static/logo.svg", to: "static/logo.png", width: 180, height: 180 },
  // Android may cut an app's icon to a circle.
  { from: "static/logo.svg", to: "static/app-192.png", width: 192, height: 192, margin: "15%" },
  { from: "static/logo.svg", to: "static/app-512.png", width: 512, height: 512, margin: "15%" },
];

for (const { from, to, width, height, margin = "0" } of images) {
  test(to, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.setContent(`<body style="margin: ${margin}; display: grid; background: #1b6f8f">${readFileSync(from)}`);
    await page.screenshot({ path: to });
  });
}
