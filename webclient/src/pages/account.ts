import { act, onPress } from "../action.ts";
import { api } from "../api.ts";
import { find, findAll } from "../dom.ts";
import { t } from "../i18n.ts";
import { toast } from "../toast.ts";
import "#messages/account";

const form = find("#rename");
const name = find<HTMLInputElement>("#name");
const dialog = document.querySelector("dialog");

function refuse(reason: string): void {
  find("#refusal").textContent = reason;
  name.setAttribute("aria-invalid", String(reason !== ""));
}

async function rename(): Promise<void> {
  const { player } = await api("PATCH", "/me", { body: { name: name.value } });
  if (player) name.value = player.name;
  toast(t("account.saved"));
}

name.addEventListener("input", () => refuse(""));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refuse("");
  void act(find("button", form), rename, refuse);
});

for (const button of findAll("[data-sign-out]")) {
  onPress(button, async () => {
    await api("POST", "/logout", { body: { everywhere: button.dataset.signOut === "everywhere" } });
    location.reload();
  });
}

if (dialog) {
  find("#delete").addEventListener("click", () => dialog.showModal());
  onPress(
    find("#confirm"),
    async () => {
      await api("DELETE", "/me");
      location.assign("/account?deleted");
    },
    (reason) => {
      find("[role=alert]", dialog).textContent = reason;
    },
  );
}

if (location.search === "?deleted") {
  history.replaceState(null, "", "/account");
  toast(t("account.deleted"));
}
