// The way into a party: by its code, or by making one.

import { act } from "../api/action.ts";
import { ApiError, api } from "../api/api.ts";
import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { plainCharacters } from "../lib/typed.ts";
import { readSettings } from "../party/settings.ts";
import { lastChoice, showChoice } from "../start/choice.ts";
import "#messages/party";

const enter = find<HTMLFormElement>("#enter");
const create = find<HTMLFormElement>("#create");

function onSubmit(form: HTMLFormElement, findParty: () => Promise<{ code: string }>): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const go = async () => location.assign(`/p/${(await findParty()).code}`);
    act(find("button", form), go, (text) => {
      find("[role=alert]", form).textContent = text;
    });
  });
}

onSubmit(enter, () => {
  // People paste the whole link, too.
  const typed = plainCharacters(find<HTMLInputElement>("#code").value);
  const code = /\/p\/(\w+)/.exec(typed)?.[1] ?? (typed.replace(/\W/g, "") || "-");
  return api("GET", "/parties/{code}", { path: { code } }).catch((error) => {
    // A club's party has a page that offers the sign-in.
    if (error instanceof ApiError && error.code === "not-member") return { code };
    throw error instanceof ApiError && error.status === 404 ? new ApiError(404, "", t("party.no-such")) : error;
  });
});

onSubmit(create, async () => {
  const name = find<HTMLInputElement>("#host-name").value.trim();
  if (name) await api("PATCH", "/me", { body: { name } });
  const playing = find<HTMLInputElement>("#host-plays").checked;
  return api("POST", "/parties", { body: { ...readSettings(create), playing } });
});

showChoice(create, lastChoice());
