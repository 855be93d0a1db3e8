// The dialogs that show a code.

import type { Schemas } from "../api/rest.ts";
import { showDialog } from "../lib/confirm.ts";
import { el, find, icon } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { isLoopback, linkTo } from "../lib/reach.ts";
import { copy } from "../lib/share.ts";
import "#messages/secret";
import "#styles/secret";

const codeLine = (code: string) => el("p", { class: "code", lang: "en", translate: "no" }, code);

async function showSecret(title: string, content: Node[], done: HTMLElement): Promise<void> {
  const closed = showDialog(title, ...content, done);
  done.closest("dialog")?.classList.add("secret");
  document.body.classList.add("showing-secret");
  await closed;
  document.body.classList.remove("showing-secret");
}

function tool(symbol: string, label: string, use: () => unknown): HTMLElement {
  const button = el("button", { class: "button", type: "button" }, icon(symbol), label);
  button.addEventListener("click", use);
  return button;
}

/** Shows a recovery code until the player says that they have kept it. It cannot be fetched again. */
export async function showRecoveryCode(code: string, name: string): Promise<void> {
  const use = t("secret.recovery-use", { name, address: linkTo("/login") });
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${code}\n\n${use}\n`)}`;
  const tools = el(
    "div",
    { class: "row" },
    tool("download", t("secret.save"), () => el("a", { href: file, download: "nurikabe-recovery-code.txt" }).click()),
    tool("copy", t("secret.copy"), () => copy(code)),
    tool("print", t("secret.print"), () => print()),
  );
  const done = el("button", { class: "button primary" }, t("secret.kept"));
  const content = [el("p", {}, t("secret.recovery-text")), codeLine(code), el("p", { class: "small" }, use), tools];
  const shown = showSecret(t("secret.recovery"), content, done);
  find(".secret").addEventListener("cancel", (event) => event.preventDefault()); // a stray Escape would lose the code
  await shown;
}

export async function showDeviceCode({ code, seconds, link, qr }: Schemas["AccountDeviceCode"]): Promise<void> {
  const { host, hostname } = new URL(link);
  const content = el(
    "div",
    { class: "stack", "aria-live": "polite" },
    el("p", {}, t("secret.device-text", { address: `${host}/login` })),
    el("img", { src: qr, alt: t("secret.device-qr") }),
    codeLine(code),
    el("p", { class: "small" }, t("secret.device-rules", { minutes: seconds / 60 })),
    el("p", { class: "notice small" }, isLoopback(hostname) ? t("secret.device-loopback") : ""),
  );
  setTimeout(() => content.replaceChildren(el("p", {}, t("secret.device-expired"))), seconds * 1000);
  await showSecret(t("secret.device"), [content], el("button", { class: "button" }, t("secret.done")));
}
