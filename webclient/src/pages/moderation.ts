import { act, onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Body } from "../api/rest.ts";
import { find, findAll } from "../lib/dom.ts";
import { subjectOf } from "../moderation/subject.ts";

type Action = Body<"POST", "/moderation/actions">;

const dialog = find<HTMLDialogElement>("#moderation dialog");
const form = find<HTMLFormElement>("form", dialog);

async function moderate(body: Action): Promise<void> {
  await api("POST", "/moderation/actions", { body });
  location.reload();
}

function refuse(reason: string): void {
  find("[role=alert]", dialog).textContent = reason;
}

function askForName(action: Action): void {
  form.reset();
  refuse("");
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = find<HTMLInputElement>("input", form).value.trim();
    void act(find("button", form), () => moderate({ ...action, name }), refuse);
  };
  dialog.showModal();
}

find("#cancel").addEventListener("click", () => dialog.close());

for (const item of findAll("[data-target]")) {
  for (const button of findAll<HTMLButtonElement>("button", item)) {
    const action = button.value as Action["action"];
    // A ban applies to the player, whether the case is about a name, a title or a result.
    const subject = action === "ban" ? ({ kind: "name", target: item.dataset.player ?? "" } as const) : subjectOf(item);
    if (action === "rename") button.addEventListener("click", () => askForName({ action, ...subject }));
    else onPress(button, () => moderate({ action, ...subject }));
  }
}
