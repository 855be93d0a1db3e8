import { api } from "../api/api.ts";
import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { wireButton, wireForm } from "./controls.ts";
import { hasPasskeys, signInByPasskey } from "./passkeys.ts";
import "#messages/secret";

/** Wires the template "code-form". No code signs in until its account's name has been shown and accepted. */
export function wireCodeForm(): void {
  const form = find("#by-code");
  const code = find<HTMLInputElement>("#code");
  const dialog = find<HTMLDialogElement>("#confirm-sign-in");
  const goOn = () => location.replace(form.dataset.return ?? "/");
  let checked = "";

  wireForm(form, async () => {
    const typed = code.value;
    const { name } = await api("POST", "/login/check", { body: { code: typed } });
    checked = typed;
    find("#holder").textContent = t("secret.confirm", { name: `\u2068${name}\u2069` });
    find("[role=alert]", dialog).replaceChildren();
    if (!dialog.open) dialog.showModal();
  });
  wireButton(find("#admit"), async () => {
    await api("POST", "/login", { body: { code: checked } });
    goOn();
  });

  const passkey = find("#by-passkey");
  passkey.hidden = !hasPasskeys;
  wireButton(passkey, () => signInByPasskey().then(goOn));

  const takeFromLink = () => {
    const linked = /^#([\w-]{9,})$/.exec(location.hash)?.[1];
    if (!linked) return;
    code.value = linked;
    history.replaceState(null, "", location.pathname + location.search); // Back must not lead to a card's code
    find("button", form).click();
  };
  takeFromLink();
  addEventListener("hashchange", takeFromLink);
}
