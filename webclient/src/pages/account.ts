import { wireAccess, wireChange } from "../account/access.ts";
import { wireButton } from "../account/controls.ts";
import { keepName } from "../account/sign-up.ts";
import { act } from "../api/action.ts";
import { api, apiAddress } from "../api/api.ts";
import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import { toast } from "../lib/toast.ts";
import "#messages/account";

const form = find("#rename");
const name = find<HTMLInputElement>("#name");
const dialog = document.querySelector<HTMLDialogElement>("#account dialog");

/**
 * A flag that tells the next page to confirm the deletion. It is not in the URL, since anyone could be sent that link.
 */
const justDeleted = new Stored<boolean>("just-deleted", () => sessionStorage);

function refuse(reason: string): void {
  find("#refusal").textContent = reason;
  name.setAttribute("aria-invalid", String(reason !== ""));
}

async function rename(): Promise<void> {
  const { player } = await api("PATCH", "/me", { body: { name: name.value } });
  if (player) name.value = name.defaultValue = player.name;
  document.querySelector("#renamed")?.remove();
  toast(t("account.saved"));
}

name.addEventListener("input", () => refuse(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refuse("");
  void act(find("button", form), rename, refuse);
});

wireChange("#keep", () => keepName(name.value));
wireAccess();

if (dialog) {
  find("#delete").addEventListener("click", () => dialog.showModal());
  wireButton(find("#confirm"), async () => {
    await api("DELETE", "/me");
    justDeleted.set(true);
    location.reload();
  });
  wireButton(find("#export"), async () => {
    await api("GET", "/me"); // a refused download would give no reason
    el("a", { href: apiAddress("/me/export"), download: true }).click();
  });
}

if (justDeleted.get()) {
  justDeleted.set(undefined);
  toast(t("account.deleted"));
}
