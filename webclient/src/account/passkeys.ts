// The older browsers that the site serves have passkeys, but not yet WebAuthn's own conversions to and from JSON.

import { ApiError, api } from "../api/api.ts";

/** Browsers allow passkeys only with HTTPS or on localhost, and never at a numeric address. */
export const hasPasskeys = "PublicKeyCredential" in window && !/^[\d.]+$|:/.test(location.hostname);

function decode(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

function encode(bytes: ArrayBuffer): string {
  const text = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Waits for the browser's prompt. It does not tell a cancelled one from a missing passkey, by design. */
async function prompted(asking: Promise<Credential | null>): Promise<PublicKeyCredential> {
  try {
    return (await asking) as PublicKeyCredential;
  } catch (error) {
    const reason = (error as DOMException).name === "InvalidStateError" ? "exists" : "none";
    throw new ApiError(0, "bad-passkey", String(error), reason);
  }
}

function answer({ id, type }: PublicKeyCredential, response: Record<string, ArrayBuffer | null>) {
  const encoded = Object.entries(response).map(([name, bytes]) => [name, bytes && encode(bytes)]);
  return { body: { credential: { id, rawId: id, type, response: Object.fromEntries(encoded) } } };
}

export async function addPasskey(): Promise<void> {
  const options = (await api("POST", "/me/passkeys/options")).publicKey as PublicKeyCredentialCreationOptionsJSON;
  const publicKey: PublicKeyCredentialCreationOptions = {
    rp: options.rp,
    pubKeyCredParams: options.pubKeyCredParams,
    authenticatorSelection: options.authenticatorSelection ?? {},
    challenge: decode(options.challenge),
    user: { ...options.user, id: decode(options.user.id) },
    excludeCredentials: (options.excludeCredentials ?? []).map(({ id }) => ({ type: "public-key", id: decode(id) })),
  };
  const made = await prompted(navigator.credentials.create({ publicKey }));
  const { clientDataJSON, attestationObject } = made.response as AuthenticatorAttestationResponse;
  await api("POST", "/me/passkeys", answer(made, { clientDataJSON, attestationObject }));
}

export async function signInByPasskey(): Promise<void> {
  const options = (await api("POST", "/login/passkey/options")).publicKey as PublicKeyCredentialRequestOptionsJSON;
  const publicKey = { challenge: decode(options.challenge), rpId: options.rpId ?? location.hostname };
  const used = await prompted(navigator.credentials.get({ publicKey }));
  const { clientDataJSON, authenticatorData, signature, userHandle } = used.response as AuthenticatorAssertionResponse;
  await api("POST", "/login/passkey", answer(used, { clientDataJSON, authenticatorData, signature, userHandle }));
}
