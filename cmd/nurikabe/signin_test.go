package main

import (
	"net"
	"path/filepath"
	"strings"
	"testing"
)

func TestBadSignInSettingsNameTheirFlag(t *testing.T) {
	for _, c := range []struct{ variable, args, flag string }{
		{"NURIKABE_GITHUB_CLIENT_ID", "", "--github-client-secret"},
		{"NURIKABE_GOOGLE_CLIENT_SECRET", "", "--google-client-id"},
		{"NURIKABE_DISCORD_CLIENT_ID", "", "--discord-client-secret"},
		{"NURIKABE_OIDC_CLIENT_SECRET", "--oidc-client-id=id", "--oidc-issuer"},
		{"NURIKABE_OIDC_ISSUER", "--oidc-client-id=id --oidc-client-secret=secret", "--oidc-issuer"},
		{"NURIKABE_OIDC_NAME", "--oidc-issuer=https://id.example", "--oidc-client-id"},
		{"NURIKABE_DEMO_LOGIN", "--base-url=http://localhost.example", "--demo-login"},
	} {
		t.Run(c.variable, func(t *testing.T) {
			t.Setenv(c.variable, "true")
			args := []string{"serve", "--addr=127.0.0.1:0", "--database", filepath.Join(t.TempDir(), "test.db")}
			if got := invoke(t, "", append(args, strings.Fields(c.args)...)...); got.code != exitFailure || !strings.Contains(got.stderr, c.flag) {
				t.Errorf("got %+v, want a word of %s", got, c.flag)
			}
		})
	}
}

func TestDemoLoginNeedsALoopbackListener(t *testing.T) {
	for ip, allowed := range map[string]bool{"127.0.0.1": true, "::1": true, "0.0.0.0": false, "::": false, "192.0.2.1": false} {
		if _, err := (signInFlags{DemoLogin: true}).config(&net.TCPAddr{IP: net.ParseIP(ip)}); (err == nil) != allowed {
			t.Errorf("%s: got %v", ip, err)
		}
	}
}
