import { act, onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { Body } from "../api/rest.ts";
import { confirmed } from "../lib/confirm.ts";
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

for (const button of findAll("[data-ban]")) {
  onPress(button, async () => {
    if (await confirmed(button)) await moderate({ action: "ban", kind: "name", target: button.dataset.ban ?? "" });
  });
}

find("#cancel").addEventListener("click", () => dialog.close());

for (const item of findAll("[data-target]")) {
  for (const button of findAll<HTMLButtonElement>("button[value]", item)) {
    const action = button.value as Action["action"];
    const subject = subjectOf(item);
    if (action === "rename") button.addEventListener("click", () => askForName({ action, ...subject }));
    else onPress(button, () => moderate({ action, ...subject }));
  }
}
