package account

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// maxWays bounds an account's passkeys and providers.
const maxWays = 20

var (
	errWayTaken    = fault.New(fault.WayTaken, "that sign-in belongs to another account here, and nothing was changed")
	errLastWay     = fault.New(fault.LastWay, "that is your only way to sign in: add another first")
	errTooManyWays = fault.New(fault.TooManyWays, "an account has at most %d ways to sign in: remove one first", maxWays)
	errSignedOut   = fault.New(fault.NoLogin, "this browser is not signed in to an account")
)

// Way is one way to sign in to an account.
type Way struct {
	ID        string    `json:"id"`
	Kind      string    `json:"kind"`               // recovery, card, passkey or provider
	Name      string    `json:"name,omitempty"`     // the provider's, or that of the device on which a passkey was made
	CreatedAt time.Time `json:"createdAt,omitzero"` // absent for a provider
	Off       bool      `json:"off,omitempty"`      // the site no longer has this provider

	row any // what to delete to remove it
}

// Access is how an account can be reached.
type Access struct {
	Ways    []Way    `json:"ways"`
	Devices []Device `json:"devices"` // the newest first
	// CanAddOwn says whether the site lets this account have a recovery code and passkeys.
	CanAddOwn bool `json:"canAddOwn"`
}

// Access lists an account's ways in and its devices. b is the browser that asks.
func (s *Accounts) Access(ctx context.Context, playerID string, b Browser) (Access, error) {
	ways, err := s.ways(s.DB.Read(ctx), playerID)
	if err != nil {
		return Access{}, err
	}
	logins, err := s.loginsOf(s.DB.Read(ctx), playerID)
	devices := kit.Map(logins, func(l login) Device {
		return Device{l.deviceID(), l.Device, db.Time(l.CreatedAt), l.TokenHash == b.Token}
	})
	return Access{ways, devices, s.canAddOwn(ways)}, err
}

func (s *Accounts) ways(conn *gorm.DB, playerID string) ([]Way, error) {
	codes, err := db.All[code](conn.Where("player_id = ? AND kind <> ?", playerID, deviceCode))
	if err != nil {
		return nil, err
	}
	keys, err := db.All[passkey](conn.Where("player_id = ?", playerID).Order("created_at, id"))
	if err != nil {
		return nil, err
	}
	identities, err := db.All[Identity](conn.Where("player_id = ?", playerID).Order("provider, subject"))
	ways := kit.Map(codes, func(c code) Way {
		return Way{ID: string(c.Kind), Kind: string(c.Kind), CreatedAt: db.Time(c.CreatedAt), row: &c}
	})
	for _, key := range keys {
		ways = append(ways, Way{ID: key.ID, Kind: "passkey", Name: key.Device, CreatedAt: db.Time(key.CreatedAt), row: &key})
	}
	return append(ways, kit.Map(identities, s.wayOf)...), err
}

func (s *Accounts) wayOf(i Identity) Way {
	way := Way{ID: i.hash(), Kind: "provider", Name: i.Provider, Off: i.Provider != demoRealm || !s.config.DemoLogin, row: &i}
	if at := slices.IndexFunc(s.providers, func(p Provider) bool { return p.realm == i.Provider }); at >= 0 {
		way.Name, way.Off = s.providers[at].Name, false
	}
	return way
}

// canAddOwn keeps the providers the only door of a site that has closed sign-up. An
// account that gained a recovery code or passkey before that can still replace it.
func (s *Accounts) canAddOwn(ways []Way) bool {
	return s.SignUpOpen() || slices.ContainsFunc(ways, func(w Way) bool { return w.Kind == string(recoveryCode) || w.Kind == "passkey" })
}

func (s *Accounts) checkOwnWays(tx *gorm.DB, p player.Player) error {
	ways, err := s.ways(tx, p.ID)
	if err != nil || s.canAddOwn(ways) {
		return err
	}
	return errSignUpOff
}

// changeAccount runs change with b's account locked. A browser that has just been
// signed out changes nothing, even if its request was on its way.
func (s *Accounts) changeAccount(ctx context.Context, b Browser, change func(tx *gorm.DB, p player.Player) error) error {
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		const ofLogin = "signed_in AND id = (SELECT player_id FROM logins WHERE token_hash = ?)"
		p, err := db.One[player.Player](db.Locking(tx, db.ToChange).Where(ofLogin, b.Token))
		if err != nil {
			return fault.Replace(err, fault.NotFound, errSignedOut)
		}
		if _, err := db.One[login](tx.Where("token_hash = ?", b.Token)); err != nil { // it may have ended during the wait for the lock
			return fault.Replace(err, fault.NotFound, errSignedOut)
		}
		return change(tx, p)
	})
}

// addWay stores a passkey or an identity for p, who is locked.
func (s *Accounts) addWay(tx *gorm.DB, p player.Player, b Browser, row any) error {
	ways, err := s.ways(tx, p.ID)
	if err != nil {
		return err
	}
	if len(ways) >= maxWays {
		return errTooManyWays
	}
	fresh, err := db.InsertNew(tx, row)
	if err != nil {
		return err
	}
	if !fresh {
		return errWayTaken
	}
	return s.takeOver(tx, p, b)
}

// AddIdentity lets a proved identity open b's account. It refuses one that opens another.
func (s *Accounts) AddIdentity(ctx context.Context, b Browser, identity Identity) error {
	return s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		identity.PlayerID = p.ID
		has, err := db.Optional[Identity](tx.Where("provider = ? AND subject = ? AND player_id = ?", identity.Provider, identity.Subject, p.ID))
		if err != nil || has != nil {
			return err
		}
		if err := s.addWay(tx, p, b, &identity); err != nil {
			return err
		}
		banned, err := takeBan(tx, identity)
		if !banned {
			return err
		}
		return s.SetBanned(tx, p, true)
	})
}

// RemoveWay takes a way in from b's account, unless no other would work.
func (s *Accounts) RemoveWay(ctx context.Context, b Browser, wayID string) error {
	defer s.DB.WipeSoon()
	return s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		ways, err := s.ways(tx, p.ID)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(ways, func(w Way) bool { return w.ID == wayID })
		switch {
		case at < 0:
			return fault.New(fault.NotFound, "your account has no such way to sign in")
		case !slices.ContainsFunc(ways, func(w Way) bool { return w.ID != wayID && !w.Off }):
			return errLastWay
		case p.Banned && ways[at].Kind == "provider": // or it could open a new account
			return p.CheckNotBanned()
		}
		return tx.Delete(ways[at].row).Error
	})
}
