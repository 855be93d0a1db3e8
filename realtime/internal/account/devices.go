package account

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Browser is the sender of a request.
type Browser struct {
	Token  string // the hash of its login, which may be nobody's
	Device string // such as "Firefox, Android"
}

func browserOf(r *http.Request) Browser { return Browser{loginOf(r), deviceName(r.UserAgent())} }

// Each list has a mark in the User-Agent and its name. Browsers quote each other's marks, so the order matters.
var (
	browserMarks = [][2]string{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"},
		{"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemMarks = [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "ChromeOS"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

// deviceName keeps just enough of a User-Agent for a player to tell their devices apart.
func deviceName(userAgent string) string {
	var names []string
	for _, marks := range [][][2]string{browserMarks, systemMarks} {
		if at := slices.IndexFunc(marks, func(mark [2]string) bool { return strings.Contains(userAgent, mark[0]) }); at >= 0 {
			names = append(names, marks[at][1])
		}
	}
	return strings.Join(names, ", ")
}

// Device is a browser that is signed in to an account.
type Device struct {
	ID        string    `json:"id"`
	Name      string    `json:"name"` // such as "Firefox, Android"; empty if unknown
	CreatedAt time.Time `json:"createdAt"`
	Current   bool      `json:"current"` // it is the caller's
}

func (l login) deviceID() string { return digest("device " + l.TokenHash)[:16] }

func (s *Accounts) loginsOf(conn *gorm.DB, playerID string) ([]login, error) {
	return db.All[login](conn.Where("player_id = ? AND expires_at > ?", playerID, s.Now().UnixMilli()).Order("created_at DESC, token_hash"))
}

// maxDevices bounds an account's logins. One more ends the one that has been idle longest.
const maxDevices = 50

func (s *Accounts) dropIdleDevice(tx *gorm.DB, p player.Player) error {
	idle, err := db.Value[string](tx.Raw(`SELECT token_hash FROM logins WHERE player_id = ? ORDER BY expires_at DESC LIMIT 1 OFFSET ?`, p.ID, maxDevices-1))
	if idle == "" {
		return err
	}
	return s.SignOut(tx, p, idle)
}

// SignOutDevice ends one login of b's account.
func (s *Accounts) SignOutDevice(ctx context.Context, b Browser, deviceID string) error {
	return s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		logins, err := s.loginsOf(tx, p.ID)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(logins, func(l login) bool { return l.deviceID() == deviceID })
		if at < 0 {
			return fault.New(fault.NotFound, "that device is not signed in to your account")
		}
		return s.SignOut(tx, p, logins[at].TokenHash)
	})
}
