// The one place to share from: a daily's result, a challenge, the game's link and its puzzle.

import { api } from "../api/api.ts";
import type { Snapshot } from "../api/protocol.ts";
import { dailyText } from "../daily/result-text.ts";
import { el, find, icon } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import { copy, share } from "../lib/share.ts";
import type { Session } from "./session.ts";
import "#messages/game";
import "#messages/sheet";

interface Offer {
  kind: "result" | "challenge" | "game";
  about: string;
  text: string;
}

/** Opens on the best thing that there is to share, or on the game's link and its watchers' switches. */
export async function openShareSheet(session: Session, onWatchers: boolean): Promise<void> {
  const { snapshot } = session;
  if (!snapshot) return;
  const offers = [await resultOf(session, snapshot), challengeOf(session, snapshot), linkOf(session, snapshot)].flat();
  const first = offers.at(onWatchers ? -1 : 0);
  const choices = offers.map((offer) => {
    const radio = el("input", { type: "radio", name: "sharing-kind", checked: offer === first });
    radio.addEventListener("change", () => present(offer));
    return el("label", {}, radio, el("span", {}, t(`sheet.${offer.kind}`)));
  });
  find("#sharing-kinds").replaceChildren(...choices);
  show(find("#sharing-kinds"), offers.length > 1);
  find("#sharing-puzzle").replaceChildren(...puzzleLinks(snapshot));
  show(find("#sharing-puzzle"), snapshot.link);
  show(find("#sharing-send"), "share" in navigator && matchMedia("(pointer: coarse)").matches);
  if (first) present(first);
  find<HTMLDialogElement>("#sharing").showModal();
}

function present({ kind, about, text }: Offer): void {
  const field = find<HTMLTextAreaElement>("#sharing-text");
  setText(find("#sharing-about"), about);
  show(find("#sharing-game"), kind === "game");
  field.value = text;
  field.rows = text.split("\n").length + 1;
  const handOver = (how: (text: string) => Promise<void>) => () => {
    find<HTMLDialogElement>("#sharing").close();
    return how(text);
  };
  find("#sharing-copy").onclick = handOver(copy);
  find("#sharing-send").onclick = handOver(share);
}

async function resultOf({ id, me }: Session, { game }: Snapshot): Promise<Offer[]> {
  if (!game.day || !me?.result) return [];
  // With no connection the text goes without the streak.
  const report = await api("GET", "/games/{id}/result", { path: { id } }).catch(() => undefined);
  const unranked = game.kind === "archive" ? game.kind : report?.unranked;
  const extras = { streak: report?.streak, assisted: me.assisted, unranked };
  const text = dailyText({ day: game.day, size: game.width, ...me.result, ...extras });
  return [{ kind: "result", about: t("sheet.result-how"), text }];
}

function challengeOf({ id, me }: Session, { game }: Snapshot): Offer[] {
  if (!me?.result || game.rules.shared) return [];
  return [{ kind: "challenge", about: t("sheet.challenge-how"), text: linkTo(`/c/${id}/${me.player}`) }];
}

function linkOf(session: Session, { game, phase }: Snapshot): Offer {
  const invitation = game.rules.shared ? "game.share-together" : "game.share-race";
  const watching = game.day ? "game.share-daily" : phase === "finished" ? "sheet.game-over" : "game.share-how";
  return { kind: "game", about: t(session.may("invite") ? invitation : watching), text: linkTo(`/g/${session.id}`) };
}

function puzzleLinks({ game, link }: Snapshot): HTMLElement[] {
  if (!link) return [];
  const outside = { id: "puzz-link", href: link, target: "_blank", rel: "noopener noreferrer" };
  const open = el("a", outside, icon("enter"), t("sheet.puzz-link"));
  // The import page would refuse today's daily.
  if (game.kind === "daily") return [open];
  return [
    el("a", { id: "pass-on", href: `/import#${encodeURIComponent(link)}` }, icon("print"), t("sheet.pass-on")),
    open,
  ];
}
