package account

import (
	"context"
	"net/url"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// challengeLifetime is how long a player has to answer their device's prompt.
const challengeLifetime = 10 * time.Minute

var (
	errStaleChallenge = fault.New(fault.BadPasskey, "the passkey's challenge has expired or was used already")
	errUnknownPasskey = &fault.Error{Code: fault.BadPasskey, Reason: "unknown", Message: "that passkey has been removed, or its account deleted"}
)

// A passkey is the public half of a credential that a player's device keeps.
type passkey struct {
	ID         string
	PlayerID   string
	Credential webauthn.Credential `gorm:"serializer:json"`
	Device     string
	CreatedAt  int64 `gorm:"autoCreateTime:false"`
}

func passkeyID(credentialID []byte) string { return digest("passkey " + string(credentialID)) }

// A passkeyChallenge waits in the database for its answer, so that any node can take that.
type passkeyChallenge struct {
	Hash      string               `gorm:"primaryKey"`
	Session   webauthn.SessionData `gorm:"serializer:json"`
	ExpiresAt int64
}

// keyHolder is a player as [webauthn.User].
type keyHolder struct {
	player.Player
	keys []passkey
}

func (h keyHolder) WebAuthnID() []byte          { return []byte(h.ID) }
func (h keyHolder) WebAuthnName() string        { return h.Name }
func (h keyHolder) WebAuthnDisplayName() string { return h.Name }
func (h keyHolder) WebAuthnCredentials() []webauthn.Credential {
	return kit.Map(h.keys, func(key passkey) webauthn.Credential { return key.Credential })
}

// relyingParty takes the site's address. A passkey belongs to its host name.
func relyingParty(site string) (*webauthn.WebAuthn, error) {
	address, err := url.Parse(site)
	if err != nil || protocol.ValidateRPID(address.Hostname()) != nil {
		return nil, fault.New(fault.BadPasskey, "passkeys need a site with a domain name")
	}
	return webauthn.New(&webauthn.Config{
		RPID: address.Hostname(), RPDisplayName: "Nurikabe Race", RPOrigins: []string{site},
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			ResidentKey: protocol.ResidentKeyRequirementRequired, RequireResidentKey: new(true), // so that no name need be typed
			UserVerification: protocol.VerificationPreferred,
		},
	})
}

func badPasskey(cause error) error {
	return fault.New(fault.BadPasskey, "the passkey was refused: %.200s", cause.Error())
}

func (s *Accounts) keepChallenge(conn *gorm.DB, session *webauthn.SessionData) error {
	return conn.Create(&passkeyChallenge{digest(session.Challenge), *session, s.Now().Add(challengeLifetime).UnixMilli()}).Error
}

// takeChallenge uses a challenge up, whatever then comes of its answer.
func (s *Accounts) takeChallenge(ctx context.Context, challenge string) (webauthn.SessionData, error) {
	taken, err := db.Value[passkeyChallenge](s.DB.Write(ctx).Raw(`DELETE FROM passkey_challenges WHERE hash = ? RETURNING *`, digest(challenge)))
	if err != nil || taken.ExpiresAt > s.Now().UnixMilli() {
		return taken.Session, err
	}
	return taken.Session, errStaleChallenge
}

// beginPasskey returns the options with which a browser makes a passkey for its account.
func (s *Accounts) beginPasskey(ctx context.Context, b Browser, party *webauthn.WebAuthn) (options *protocol.CredentialCreation, err error) {
	err = s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		if err := s.checkOwnWays(tx, p); err != nil {
			return err
		}
		keys, err := db.All[passkey](tx.Where("player_id = ?", p.ID))
		if err != nil {
			return err
		}
		holder := keyHolder{p, keys}
		var session *webauthn.SessionData
		options, session, err = party.BeginRegistration(holder, webauthn.WithExclusions(webauthn.Credentials(holder.WebAuthnCredentials()).CredentialDescriptors()))
		if err != nil {
			return err
		}
		return s.keepChallenge(tx, session)
	})
	return options, err
}

// addPasskey takes the browser's answer to [Accounts.beginPasskey].
func (s *Accounts) addPasskey(ctx context.Context, b Browser, party *webauthn.WebAuthn, answer []byte) error {
	made, err := protocol.ParseCredentialCreationResponseBytes(answer)
	if err != nil {
		return badPasskey(err)
	}
	session, err := s.takeChallenge(ctx, made.Response.CollectedClientData.Challenge)
	if err != nil {
		return err
	}
	// Outside the transaction, since on SQLite moves wait behind that.
	credential, err := party.CreateCredential(keyHolder{Player: player.Player{ID: string(session.UserID)}}, session, made)
	if err != nil {
		return badPasskey(err)
	}
	credential.Attestation = webauthn.CredentialAttestation{} // it can identify the device, and nothing reads it
	return s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		if p.ID != string(session.UserID) {
			return errStaleChallenge
		}
		return s.addWay(tx, p, b, &passkey{passkeyID(credential.ID), p.ID, *credential, b.Device, s.Now().UnixMilli()})
	})
}

// provePasskey checks a browser's answer to a challenge, and returns the passkey that signed it.
// It leaves the signature counter alone, which synced passkeys do not keep.
func (s *Accounts) provePasskey(ctx context.Context, party *webauthn.WebAuthn, answer []byte) (passkey, error) {
	signed, err := protocol.ParseCredentialRequestResponseBytes(answer)
	if err != nil {
		return passkey{}, badPasskey(err)
	}
	session, err := s.takeChallenge(ctx, signed.Response.CollectedClientData.Challenge)
	if err != nil {
		return passkey{}, err
	}
	key, err := findPasskey(s.DB.Read(ctx), passkeyID(signed.RawID))
	if err != nil {
		return key, err
	}
	holder := func(_, _ []byte) (webauthn.User, error) {
		return keyHolder{player.Player{ID: key.PlayerID}, []passkey{key}}, nil
	}
	if _, _, err := party.ValidatePasskeyLogin(holder, session, signed); err != nil {
		return key, badPasskey(err)
	}
	return key, nil
}

func findPasskey(conn *gorm.DB, id string) (passkey, error) {
	key, err := db.One[passkey](conn.Where("id = ?", id))
	return key, fault.Replace(err, fault.NotFound, errUnknownPasskey)
}

func (s *Accounts) signInByPasskey(ctx context.Context, b Browser, newToken string, proved passkey) (player.Player, error) {
	return s.logIn(ctx, b, newToken, func(tx *gorm.DB, guest *player.Player) (player.Player, error) {
		p, err := player.Lock(tx, proved.PlayerID)
		if err != nil {
			return p, fault.Replace(err, fault.NotFound, errUnknownPasskey)
		}
		if _, err := findPasskey(tx, proved.ID); err != nil { // it may have been removed meanwhile
			return p, err
		}
		return p, s.merge(tx, guest, p)
	})
}
