// Where a player makes, renews and revokes their follow link.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import { copy } from "../lib/share.ts";
import { toast } from "../lib/toast.ts";
import "#messages/follow";

export function ownFollowLink(): void {
  const root = find<HTMLDetailsElement>("#follow");
  const box = find<HTMLInputElement>("input", root);
  const [make, copyButton] = [find("#follow-make"), find("#follow-copy")];

  function show(token: string | undefined): void {
    box.value = token ? linkTo(`/follow/${token}`) : "";
    make.hidden = Boolean(token);
    for (const part of findAll("#follow-link, #follow-renew, #follow-revoke")) part.hidden = !token;
  }

  async function renew(): Promise<void> {
    show((await api("POST", "/me/follow")).token);
    copyButton.focus();
  }

  // Another tab may have made a link since this page loaded. Reuse it, since it may have been shared already.
  onPress(make, async () => {
    const { token } = await api("GET", "/me/follow");
    if (token) show(token);
    else await renew();
  });
  onPress(find("#follow-renew"), async () => {
    await renew();
    toast(t("follow.renewed"));
  });
  onPress(find("#follow-revoke"), async () => {
    await api("DELETE", "/me/follow");
    show(undefined);
    make.focus();
    toast(t("follow.revoked"));
  });
  onPress(copyButton, () => copy(box.value));
  box.addEventListener("focus", () => box.select());
  show(root.dataset.token);
  if (location.hash === "#follow") root.open = true;
}
