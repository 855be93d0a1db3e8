import { api } from "../api/api.ts";
import { find, findAll } from "../lib/dom.ts";
import { wireButton } from "./controls.ts";
import { addPasskey, hasPasskeys } from "./passkeys.ts";
import { showDeviceCode, showRecoveryCode } from "./secret.ts";

/** Wires the buttons that match, each to a change after which the page is read afresh. */
export function wireChange(selector: string, change: (data: DOMStringMap) => Promise<unknown>): void {
  for (const button of findAll(selector)) {
    wireButton(button, async () => {
      await change(button.dataset);
      location.reload();
    });
  }
}

/** Wires the templates "ways" and "devices". */
export function wireAccess(): void {
  for (const button of findAll("#add-passkey")) button.hidden = !hasPasskeys;
  wireChange("#add-passkey", addPasskey);
  wireChange("#new-recovery", async () => {
    const { recoveryCode } = await api("POST", "/me/recovery-code");
    await showRecoveryCode(recoveryCode, find<HTMLInputElement>("#name").defaultValue);
  });
  for (const button of findAll("[data-provider]")) {
    const path = { id: button.dataset.provider ?? "" };
    wireButton(button, async () => location.assign((await api("POST", "/me/providers/{id}", { path })).url));
  }
  wireChange("[data-way]", ({ way = "" }) => api("DELETE", "/me/ways/{id}", { path: { id: way } }));

  wireChange("#add-device", async () => showDeviceCode(await api("POST", "/me/device-code")));
  wireChange("[data-device]", ({ device = "" }) => api("DELETE", "/me/devices/{id}", { path: { id: device } }));
  wireChange("[data-sign-out]", ({ signOut }) =>
    api("POST", "/logout", { body: { everywhere: signOut === "everywhere" } }),
  );
}
