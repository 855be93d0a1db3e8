// Opening a puzzle's file, by a button or by dropping it on the text box.

import { find } from "../dom.ts";
import { t } from "../i18n.ts";
import "#messages/import";

const largestFile = 64 * 1024;

/** Windows editors save UTF-16, which File.text() would garble. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export function acceptFiles(box: HTMLElement, fill: (text: string) => void, refuse: (reason: string) => void): void {
  const picker = find<HTMLInputElement>("[type=file]");

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > largestFile) return refuse(t("import.file-too-large"));
    try {
      fill(decode(new Uint8Array(await file.arrayBuffer())));
    } catch {
      refuse(t("import.file-unreadable"));
    }
  }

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
}
