// Opening a puzzle's file, by a button or by dropping it on the text box.

import { find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import "#messages/import";

const largestFile = 64 * 1024;

export function acceptFiles(box: HTMLElement, fill: (text: string) => void, refuse: (reason: string) => void): void {
  const picker = find<HTMLInputElement>("[type=file]");

  function open(file: File | undefined): void {
    if (!file) return;
    if (file.size > largestFile) {
      refuse(t("import.file-too-large"));
      return;
    }
    // Unlike File.text(), this honours the byte order mark of UTF-16.
    const reader = new FileReader();
    reader.addEventListener("load", () => fill(String(reader.result)));
    reader.addEventListener("error", () => refuse(t("import.file-unreadable")));
    reader.readAsText(file);
  }

  box.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  });
  find("#open-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });
}
