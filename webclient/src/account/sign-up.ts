import { api } from "../api/api.ts";
import { showRecoveryCode } from "./secret.ts";

/** Makes the visitor an account, and returns once they have kept its recovery code. */
export async function keepName(name: string): Promise<void> {
  const { recoveryCode } = await api("POST", "/me/account", { body: { name } });
  await showRecoveryCode(recoveryCode, name.trim());
}
