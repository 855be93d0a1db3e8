// What the pages of clubs and sets share.

import { showRecoveryCode } from "../account/secret.ts";
import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import { find, findAll } from "../lib/dom.ts";

export function fieldOf(form: ParentNode, name: string): string {
  return find<HTMLInputElement>(`[name=${name}]`, form).value.trim();
}

/** Names a newcomer, has them make or join a club, and shows the recovery code of an account that this has made. */
export async function enterClub(form: HTMLElement, enter: () => Promise<Schemas["ClubMembership"]>): Promise<void> {
  const name = fieldOf(form, "own-name");
  if (find<HTMLInputElement>("[name=own-name]", form).type !== "hidden") await api("PATCH", "/me", { body: { name } });
  const { id, recoveryCode } = await enter();
  if (recoveryCode) await showRecoveryCode(recoveryCode, name);
  location.assign(`/clubs/${id}`);
}

export function wirePartyButtons(): void {
  for (const button of findAll("[data-new-party]")) {
    const { club, set } = button.dataset;
    onPress(button, async () => {
      const { code } = await api("POST", "/parties", { body: { ...(club && { club }), ...(set && { set }) } });
      location.assign(`/p/${code}`);
    });
  }
}

/** Back from a game, the browser may restore a page as it was before Start. */
export function reloadOnReturn(): void {
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
