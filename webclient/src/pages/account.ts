import { act, onPress } from "../action.ts";
import { api } from "../api.ts";
import { el, find, findAll } from "../dom.ts";
import { t } from "../i18n.ts";
import { toast } from "../toast.ts";
import "#messages/account";

const form = find("#rename");
const name = find<HTMLInputElement>("#name");
const dialog = document.querySelector<HTMLDialogElement>("#account dialog");

// Another tab may sign in or out while this one stays open, so every action names the account that it shows.
const query = { account: find("#account").dataset.account ?? "" };

/** Runs a button's work, and leaves the reason for a refusal beside it. */
function offer(button: HTMLElement, work: () => Promise<void>): void {
  const notice = find("[role=alert]", button.closest(".stack") ?? document);
  button.addEventListener("click", () => notice.replaceChildren());
  onPress(button, work, (reason) => notice.replaceChildren(reason));
}

function refuse(reason: string): void {
  find("#refusal").textContent = reason;
  name.setAttribute("aria-invalid", String(reason !== ""));
}

async function rename(): Promise<void> {
  const { player } = await api("PATCH", "/me", { query, body: { name: name.value } });
  if (player) {
    name.value = player.name;
    query.account = player.id;
  }
  toast(t("account.saved"));
}

name.addEventListener("input", () => refuse(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refuse("");
  void act(find("button", form), rename, refuse);
});

for (const button of findAll("[data-sign-out]")) {
  offer(button, async () => {
    await api("POST", "/logout", { query, body: { everywhere: button.dataset.signOut === "everywhere" } });
    location.reload();
  });
}

if (dialog) {
  find("#delete").addEventListener("click", () => dialog.showModal());
  offer(find("#confirm"), async () => {
    await api("DELETE", "/me", { query });
    location.assign("/account?deleted");
  });
  offer(find("#export"), async () => {
    await api("GET", "/me", { query }); // a refused download would give no reason
    el("a", { href: `/api/v1/me/export?${new URLSearchParams(query)}`, download: true }).click();
  });
}

if (location.search === "?deleted") {
  history.replaceState(null, "", "/account");
  toast(t("account.deleted"));
}
