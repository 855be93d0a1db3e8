// The host's list of those whom they have removed, each with a way back in.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import { mention, nameOf } from "../game/players.ts";
import { el, find } from "../lib/dom.ts";
import { show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import type { Member, Party } from "./party.ts";
import "#messages/party";

/** The party's feed is public and does not name them, so they are fetched when they may have changed. */
export function removedList(code: string): (party: Party, isHost: boolean) => void {
  let listed: Member[] = [];
  let known: number[] | undefined;
  let asked = 0;

  const draw = whenChanged((members: Member[]) => {
    show(find("#removed"), members.length);
    find("#removed ul").replaceChildren(...members.map((member) => row(code, member)));
  });

  async function refresh(): Promise<void> {
    const turn = ++asked;
    const party = await api("GET", "/parties/{code}", { path: { code } }).catch(() => undefined);
    if (turn !== asked) return;
    if (!party) known = undefined; // so that the next change asks again
    listed = party ? (party.removed ?? []) : listed;
    draw(listed);
  }

  return ({ members }, isHost) => {
    const present = members.map(({ member }) => member);
    const someoneLeft = known?.some((number) => !present.includes(number)) ?? true;
    known = isHost ? present : undefined;
    listed = listed.filter(({ member }) => isHost && !present.includes(member));
    draw(listed);
    if (isHost && someoneLeft) void refresh();
  };
}

function row(code: string, member: Member): HTMLElement {
  const label = t("party.readmit-name", { name: mention(member) });
  const button = el("button", { type: "button", class: "button small", "aria-label": label }, t("party.readmit"));
  onPress(button, async () => {
    await api("POST", "/parties/{code}/members/{member}/readmit", { path: { code, member: member.member } });
  });
  return el("li", { class: "row" }, el("bdi", {}, nameOf(member)), button);
}
