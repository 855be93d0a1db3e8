// The list of a party's members with their points, and the dialog that changes one of them.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Body } from "../api/rest.ts";
import { mention, nameOf } from "../game/players.ts";
import { el, find, findAll, icon } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { ask } from "./ask.ts";
import { type Lane, Lanes } from "./lanes.ts";
import type { Member, Party } from "./party.ts";
import { standingLanes } from "./standings.ts";
import "#messages/game";
import "#messages/party";

export function memberList(code: string): (party: Party, you: number) => void {
  const open = memberDialog(code);
  let edit = (_member: number) => {};
  const lanes = new Lanes(find("#members"), (row, key) => {
    const button = el("button", { type: "button", class: "button quiet square", "data-member": key }, icon("pencil"));
    row.appendChild(button).onclick = () => edit(Number(key));
  });

  return (party, you) => {
    const members = new Map(party.members.map((member) => [member.member, member]));
    const isHost = you === party.host;
    const ranked = standingLanes(party);
    const others = party.members
      .filter(({ member }) => !ranked.some(({ key }) => key === member))
      .map((member): Lane => ({ key: member.member, name: nameOf(member), place: 0, share: 0, value: "" }));
    lanes.draw(
      [...ranked, ...others].map((lane) => ({
        ...lane,
        look: lane.key === you ? "own" : undefined,
        badges: [
          lane.key === you && !isHost && t("game.you"),
          lane.key === party.host && t("party.host"),
          !members.get(Number(lane.key))?.playing && t("party.watching"),
        ].filter((badge) => badge !== false),
      })),
    );
    for (const button of findAll("#members button")) {
      const member = members.get(Number(button.dataset.member));
      // The hidden button still takes up space, so that the points line up.
      button.style.visibility = isHost || member?.member === you ? "" : "hidden";
      if (member) button.ariaLabel = t("party.edit", { name: mention(member) });
    }
    edit = (number) => {
      const member = members.get(number);
      if (member) open(member, number === you, isHost);
    };
  };
}

function memberDialog(code: string): (member: Member, own: boolean, isHost: boolean) => void {
  const dialog = find<HTMLDialogElement>("#member");
  const form = find<HTMLFormElement>("#member-form");
  const name = find<HTMLInputElement>("#member-name");
  const playing = find<HTMLInputElement>("#member-playing");
  const problem = find("#member-error");

  /** Runs the work and closes the dialog, unless there is an error to read. */
  function run(control: Element, work: () => Promise<unknown>): void {
    setText(problem, "");
    const andClose = async () => {
      await work();
      if (!problem.textContent) dialog.close();
    };
    act(control, andClose, (text) => setText(problem, text));
  }

  return (member, own, isHost) => {
    const path = { code, member: member.member };
    const change = (body: Body<"PATCH", "/parties/{code}/members/{member}">) =>
      api("PATCH", "/parties/{code}/members/{member}", { path, body });
    setText(find("#member-title"), nameOf(member));
    setText(problem, "");
    name.value = member.name;
    playing.checked = member.playing;
    show(find("#member-fields"), !member.computer);
    show(find("#make-host"), isHost && !own && !member.computer);
    show(find("#remove"), isHost && !own);

    form.onsubmit = (event) => {
      event.preventDefault();
      run(find(".primary", form), async () => {
        const renamed = name.value.trim() !== member.name;
        if (renamed && own) await api("PATCH", "/me", { body: { name: name.value } });
        // A host who renames themselves drops any name that an earlier host gave them.
        const alias = renamed && isHost && { name: own ? "" : name.value.trim() };
        const { members } = await change({ playing: playing.checked, ...alias });
        const overruled = own && renamed && members.find((now) => now.member === member.member)?.renamed;
        if (overruled) setText(problem, t("game.name-by-host"));
      });
    };
    find("#make-host").onclick = async () => {
      const sure = await ask(t("party.hand-over-sure", { name: mention(member) }), t("party.hand-over"));
      if (sure) run(find("#make-host"), () => change({ host: true }));
    };
    find("#remove").onclick = async () => {
      const sure = await ask(t("party.remove-sure", { name: mention(member) }), t("party.remove"));
      if (sure) run(find("#remove"), () => api("DELETE", "/parties/{code}/members/{member}", { path }));
    };
    dialog.showModal();
  };
}
