import { act } from "../action.ts";
import { ApiError, errorText } from "../api.ts";
import { el, find, findAll } from "../dom.ts";
import { t } from "../i18n.ts";
import { openGame } from "../new-game.ts";
import "#messages/import";

const largestFile = 64 * 1024;

const form = find<HTMLFormElement>("#import");
const box = find<HTMLTextAreaElement>("textarea", form);
const picker = find<HTMLInputElement>("[type=file]", form);
const refusal = find("#refusal");

function refuse(...reason: (Node | string)[]): void {
  refusal.replaceChildren(...reason);
  box.setAttribute("aria-invalid", String(reason.length > 0));
}

function fill(text: string): void {
  box.value = text;
  refuse();
  box.focus();
}

/** Windows editors save UTF-16, which File.text() would garble. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > largestFile) return refuse(t("import.file-too-large"));
  try {
    fill(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    refuse(t("import.file-unreadable"));
  }
}

async function submit(mode: "solo" | "race"): Promise<void> {
  if (!box.value.trim()) return refuse(t("import.blank"));
  refuse();
  try {
    await openGame({ mode, puzzle: box.value });
  } catch (error) {
    // Only the server knows which line or character is at fault, and it says so in English.
    const unreadable = error instanceof ApiError && error.code === "bad-puzzle";
    if (unreadable) refuse(el("strong", {}, t("import.unreadable")), el("p", { lang: "en" }, error.message));
    else refuse(errorText(error));
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter as HTMLButtonElement;
  void act(button, () => submit(button.value === "race" ? "race" : "solo"));
});
box.addEventListener("input", () => refuse());
box.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  void open(file);
});
find("#open-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  await open(picker.files?.[0]);
  picker.value = "";
});
for (const card of findAll(".formats .card")) {
  find("button", card).addEventListener("click", () => fill(find("pre", card).textContent ?? ""));
}
