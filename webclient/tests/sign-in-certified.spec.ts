// Sign-in against oidc-provider, a certified OpenID issuer, where the other tests use mocks.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider, { type ClientAuthMethod } from "oidc-provider";
import { expect, test } from "./support/fixtures.ts";

const client = { client_id: "nurikabe", client_secret: "a secret + some signs/=" };

for (const method of ["client_secret_basic", "client_secret_post"] satisfies ClientAuthMethod[]) {
  test(`a player signs in at an issuer that takes ${method}`, async ({ page, startServer }) => {
    const listener = createServer().listen(0, "127.0.0.1");
    await once(listener, "listening");
    const issuer = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    const site = await startServer([], {
      NURIKABE_OIDC_ISSUER: issuer,
      NURIKABE_OIDC_CLIENT_ID: client.client_id,
      NURIKABE_OIDC_CLIENT_SECRET: client.client_secret,
    });
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [`${site.url}/auth/oidc/callback`], token_endpoint_auth_method: method }],
      clientAuthMethods: [method],
      features: { devInteractions: { enabled: false } },
      interactions: { url: (_, { uid }) => `/consent/${uid}` },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    });
    let tokens = 0;
    provider.on("grant.success", () => tokens++);
    listener.on("request", async (request, response) => {
      if (!request.url?.startsWith("/consent/")) return provider.callback()(request, response);
      const grant = new provider.Grant({ accountId: "player", clientId: client.client_id });
      grant.addOIDCScope("openid");
      await provider.interactionFinished(request, response, {
        login: { accountId: "player" },
        consent: { grantId: await grant.save() },
      });
    });

    try {
      await page.goto(`${site.url}/sign-in?return=/account`);
      await page.getByRole("link", { name: "Continue with" }).click();
      await expect(page).toHaveURL(`${site.url}/account`);
      expect((await (await page.request.get(`${site.url}/api/v1/me`)).json()).player).toMatchObject({ signedIn: true });
      expect(tokens).toBe(1);
    } finally {
      listener.close();
      listener.closeAllConnections();
    }
  });
}
