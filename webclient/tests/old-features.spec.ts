// The client uses nothing that Safari 15.4, Chrome 100 or Firefox 115 lacks. docs/web-client.md says what to use instead.

import { expect, test } from "@playwright/test";
import { filesIn, lacking, type Use } from "./support/compat.ts";
import { usesOfScripts, usesOfStyles, usesOfTemplate } from "./support/features.ts";

/** The bundler rewrites these in style sheets. */
const rewritten = /^css\.(types\.color\.light-dark|properties\.(mask|print-color-adjust|user-select))\b/;

/** A page loses nothing that matters without these. */
const optional = [
  "css.properties.text-wrap",
  "css.properties.forced-color-adjust", // Safari has no forced colours
  "css.properties.cursor",
  "css.properties.resize",
  "css.properties.font-family",
  "css.properties.align-content.start", // only flex boxes lack it
  "css.at-rules.media.forced-colors",
  "css.at-rules.page",
  "html.elements.script.blocking", // without it a page shows a moment before its buttons work
  "html.global_attributes.autofocus",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  "api.InputEvent.isComposing",
];

/** Features that src/site/polyfills.ts adds, and those that the one file named tests for before it uses them. */
const handled: [feature: RegExp, file?: string][] = [
  [/\.Array\.toSorted$/],
  [/\.AbortSignal\.timeout_static$/],
  [/\.Element\.aria(Disabled|Expanded|Invalid|Label|Pressed|ValueMax|ValueNow|ValueText)$/],
  [/wakeLock/i, "src/lib/awake.ts"],
  [/getCoalescedEvents/i, "src/board/pointer.ts"],
  [/userActivation|vibrate/i, "src/game/senses.ts"],
  [/\.share$/, "src/lib/share.ts"],
  [/fullscreen/i, "src/pages/party-screen.ts"],
];

function tooNew(file: string, uses: Use[]): string[] {
  return uses
    .filter(({ feature }) => !optional.some((name) => `${feature}.`.startsWith(`${name}.`)))
    .filter(({ feature }) => !handled.some(([pattern, only = file]) => pattern.test(feature) && only === file))
    .filter(({ feature }) => lacking(feature).length > 0)
    .map(({ feature, line }) => `${file}:${line} ${feature} is not in ${lacking(feature).join(", ")}`);
}

test("the styles use nothing too new", () => {
  const check = (name: string, css: string) =>
    tooNew(
      name,
      usesOfStyles(css).filter(({ feature }) => !rewritten.test(feature)),
    );
  expect(filesIn("styles", ".css").flatMap(({ name, text }) => check(name, text))).toEqual([]);

  const colours = ["a { color: color-mix(in srgb, red, tan); }", "a { b { --c: oklch(1 0 0); } }"];
  const layout = ["a { height: 1dvh; }", "a { scale: 2; }", "a { overflow: clip; }", "@container (width < 1em) {}"];
  for (const css of ["a:has(b) {}", ...colours, ...layout]) {
    expect(check("", css), css).not.toEqual([]);
    expect(check("", `@supports (a: b) { ${css} }`), css).toEqual([]);
  }
});

test("the templates use nothing too new", () => {
  expect(filesIn("templates", ".html").flatMap(({ name, text }) => tooNew(name, usesOfTemplate(text)))).toEqual([]);
  for (const html of ["<div {{if .A}}popover{{end}}>", "<search>"]) {
    expect(tooNew("", usesOfTemplate(html)), html).not.toEqual([]);
  }
});

test("the scripts use nothing too new", () => {
  const files = [...usesOfScripts("."), ...usesOfScripts("src/worker")];
  expect(files.flatMap(([name, uses]) => tooNew(name, uses))).toEqual([]);

  const seen = files.flatMap(([, uses]) => uses.map(({ feature }) => feature));
  const kinds = ["api.ResizeObserver", "api.Element.ariaExpanded", "api.AbortSignal.timeout_static"];
  expect(seen).toEqual(expect.arrayContaining([...kinds, "javascript.builtins.Array.toSorted"]));
});
