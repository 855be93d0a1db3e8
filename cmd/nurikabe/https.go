package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"golang.org/x/net/idna"

	"github.com/nurikabe-race/nurikabe/realtime"
	"github.com/nurikabe-race/nurikabe/realtime/admin"
)

const httpsPort = 443

type httpsFlags struct {
	Domain        string `env:"NURIKABE_DOMAIN" placeholder:"NAME" help:"Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept."`
	ACMEDirectory string `name:"acme-directory" env:"NURIKABE_ACME_DIRECTORY" placeholder:"URL" help:"Another issuer than Let's Encrypt."`
	Certificates  string `env:"NURIKABE_CERTIFICATES" placeholder:"FOLDER" help:"Where to keep certificates (default: certificates/ beside the SQLite file)."`
}

// validate also puts the domain in the form that certificates use.
func (f *httpsFlags) validate() error {
	if f.Domain == "" {
		if f.ACMEDirectory != "" {
			return errors.New("--acme-directory: it needs --domain")
		}
		return nil
	}
	name, err := idna.Lookup.ToASCII(strings.TrimSuffix(f.Domain, "."))
	if err != nil || !certmagic.SubjectQualifiesForCert(name) || net.ParseIP(name) != nil {
		return fmt.Errorf("--domain: %q is not a name such as nurikabe.example.org, with no https:// and no port", f.Domain)
	}
	f.Domain = name
	if f.ACMEDirectory == "" {
		if !strings.Contains(name, ".") || !certmagic.SubjectQualifiesForPublicCert(name) {
			return fmt.Errorf("--domain: Let's Encrypt certifies only public names, and %s is none; on a home network use --addr :8080 instead", name)
		}
		return nil
	}
	if directory, err := url.Parse(f.ACMEDirectory); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return errors.New("--acme-directory: expected an https:// address")
	}
	return nil
}

// baseURL takes the one that the host gave, if any, as when a router maps another port to the listener's.
func (f *httpsFlags) baseURL(given string, listening net.Addr) (string, error) {
	if f.Domain == "" {
		return given, nil
	}
	if given == "" {
		return strings.TrimSuffix(fmt.Sprintf("https://%s:%d", f.Domain, listening.(*net.TCPAddr).Port), ":443"), nil
	}
	if base, err := url.Parse(given); err == nil && base.Scheme == "https" {
		if name, _ := idna.Lookup.ToASCII(base.Hostname()); name == f.Domain {
			return given, nil
		}
	}
	return "", fmt.Errorf("--base-url: with --domain it must begin with https://%s, and can be left out", f.Domain)
}

// serve serves the site with a certificate that it gets and renews, until the site is shut down.
func (f *httpsFlags) serve(ctx context.Context, site *http.Server, listener net.Listener, node realtime.Config) error {
	folder := cmp.Or(f.Certificates, filepath.Join(filepath.Dir(admin.DefaultBackups(node.Database)), "certificates")) // with Postgres, in the working folder
	if err := checkWritable(folder); err != nil {
		return fmt.Errorf("--certificates: %w", err)
	}
	var manager *certmagic.Config
	silent := zap.NewNop()
	cache := certmagic.NewCache(certmagic.CacheOptions{
		Logger: silent, GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return manager, nil },
	})
	defer cache.Stop()
	manager = certmagic.New(cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: folder}, Logger: silent, OnEvent: logCertificates(f.Domain, node.Logger),
		DefaultServerName: f.Domain, OCSP: certmagic.OCSPConfig{DisableStapling: true},
	})

	listening := listener.Addr().(*net.TCPAddr)
	host := listening.IP.String()
	if listening.IP.IsUnspecified() {
		host = ""
	}
	plain := listenForHTTP(ctx, host, listening.Port, node.Logger)
	issuer := certmagic.NewACMEIssuer(manager, certmagic.ACMEIssuer{
		CA: f.ACMEDirectory, Agreed: true, Logger: silent,
		ListenHost: host, AltTLSALPNPort: listening.Port, DisableHTTPChallenge: plain == nil,
	})
	manager.Issuers = []certmagic.Issuer{issuer}
	if plain != nil {
		redirect := httpServer(issuer.HTTPChallengeHandler(redirectTo(node.BaseURL)), node.Logger)
		defer redirect.Close()
		go func() { _ = redirect.Serve(plain) }() // the site itself works without it
	}

	// This loads a stored certificate at once, and asks for a new one in the background.
	if err := manager.ManageAsync(ctx, []string{f.Domain}); err != nil {
		return fmt.Errorf("--certificates: %w", err)
	}
	secure := manager.TLSConfig()
	secure.NextProtos = append([]string{"h2", "http/1.1"}, secure.NextProtos...)
	return site.Serve(tls.NewListener(listener, secure))
}

// checkWritable finds at the start what would otherwise fail with no word, in the background.
func checkWritable(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	probe, err := os.MkdirTemp(folder, "")
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

// listenForHTTP opens port 80 beside port 443, and otherwise returns nil.
func listenForHTTP(ctx context.Context, host string, securePort int, log *slog.Logger) net.Listener {
	if securePort != httpsPort {
		return nil
	}
	plain, err := listen(ctx, "port 80", net.JoinHostPort(host, "80"))
	if err != nil {
		log.Warn("http:// addresses will not be redirected to https://", "error", err)
	}
	return plain
}

func redirectTo(baseURL string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.TrimPrefix(r.URL.RequestURI(), "/")
		http.Redirect(w, r, strings.TrimSuffix(baseURL, "/")+path, http.StatusMovedPermanently)
	})
}

func logCertificates(domain string, log *slog.Logger) func(context.Context, string, map[string]any) error {
	return func(ctx context.Context, event string, data map[string]any) error {
		switch err, _ := data["error"].(error); {
		case event == "cert_obtaining":
			log.Info("asking for a certificate", "domain", domain)
		case event == "cert_obtained":
			log.Info("got a certificate", "domain", domain, "renewal", data["renewal"])
		case event == "cert_failed" && ctx.Err() == nil:
			log.Error("no certificate: "+certificateAdvice(err), "domain", domain, "renewal", data["renewal"], "error", err)
		}
		return nil
	}
}

func certificateAdvice(err error) string {
	problem, _ := errors.AsType[acme.Problem](err)
	switch problem.Type {
	case acme.ProblemTypeDNS:
		return "the issuer cannot find the domain; give it an A or AAAA record with this machine's public address"
	case acme.ProblemTypeConnection:
		return "the issuer cannot connect to the domain; its DNS records must lead to this machine, and port 443 must be open to the internet"
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS:
		return "the issuer did not find this server at the domain; its DNS records must lead straight to this machine, with no proxy in between"
	case acme.ProblemTypeRateLimited:
		return "the issuer has been asked too often; wait, and keep the certificates folder across restarts"
	case acme.ProblemTypeCAA:
		return "the domain's CAA record does not allow this issuer"
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return "this machine does not trust the issuer's own certificate; install its root, or name it in SSL_CERT_FILE"
	}
	if _, network := errors.AsType[net.Error](err); network {
		return "this machine cannot reach the issuer"
	}
	return "the issuer refused"
}
