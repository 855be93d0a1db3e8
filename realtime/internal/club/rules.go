package club

import (
	"cmp"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

const (
	// MaxMembers is the most members of a club, with its organisers.
	MaxMembers = 500
	maxRows    = 2000 // with those who were removed
)

// ErrNotFound is for a club that does not exist, and for anyone who never was its member.
var ErrNotFound = fault.New(fault.NotFound, "there is no such club, or you are not in it")

var (
	errNotOrganiser  = fault.New(fault.NotOrganiser, "only an organiser of the club can do that")
	errRemoved       = &fault.Error{Code: fault.Removed, Reason: "club", Message: "an organiser has removed you from this club"}
	errNoMember      = fault.New(fault.NoSuchPlayer, "the club has no such member")
	errFull          = fault.New(fault.ClubFull, "a club has room for %d members", MaxMembers)
	errCrowded       = fault.New(fault.ClubFull, "a club has room for %d members, with those who were removed", maxRows)
	errLastOrganiser = fault.New(fault.LastOrganiser, "a club needs an organiser: make another member one first")
)

// Club is a club with all who are or were in it.
type Club struct {
	ID      string
	Name    string // empty if a moderator has hidden it
	Invite  string
	Founded time.Time
	Members []Member // in order of joining
}

// Member is a player in a club.
type Member struct {
	ID        string
	Name      string // what the club calls them
	Alias     string // the name that an organiser gave them
	Organiser bool
	Carded    bool // the club made their account, and they have not taken it over
	Managed   bool // some club did
	Removed   bool
	Banned    bool
}

func (m Member) present() bool { return !m.Removed && !m.Banned }

// check refuses a member who may not see the club. m is nil for a stranger.
func (m *Member) check() error {
	switch {
	case m == nil:
		return ErrNotFound
	case m.Removed:
		return errRemoved
	default:
		return player.Player{Banned: m.Banned}.CheckNotBanned()
	}
}

func (c *Club) find(playerID string) *Member {
	if i := slices.IndexFunc(c.Members, func(m Member) bool { return m.ID == playerID }); i >= 0 {
		return &c.Members[i]
	}
	return nil
}

// Present returns the members who are neither removed nor banned.
func (c *Club) Present() []Member {
	return slices.DeleteFunc(slices.Clone(c.Members), func(m Member) bool { return !m.present() })
}

// Names returns what the present members are called, by their ids.
func (c *Club) Names() map[string]string {
	names := map[string]string{}
	for _, m := range c.Present() {
		names[m.ID] = m.Name
	}
	return names
}

// Member returns the present member of an id.
func (c *Club) Member(playerID string) (*Member, error) {
	if m := c.find(playerID); m != nil && m.present() {
		return m, nil
	}
	return nil, errNoMember
}

// CheckMember refuses anyone who may not see the club.
func (c *Club) CheckMember(playerID string) error { return c.find(playerID).check() }

// CheckOrganiser refuses anyone but an organiser.
func (c *Club) CheckOrganiser(playerID string) error {
	if err := c.CheckMember(playerID); err != nil {
		return err
	}
	if !c.find(playerID).Organiser {
		return errNotOrganiser
	}
	return nil
}

func (c *Club) checkRoom(newcomers int) error {
	if len(c.Members)+newcomers > maxRows {
		return errCrowded
	}
	return c.checkPlaces(newcomers)
}

// checkPlaces counts a banned member, who comes back if the ban is lifted.
func (c *Club) checkPlaces(wanted int) error {
	for _, m := range c.Members {
		if !m.Removed {
			wanted++
		}
	}
	if wanted > MaxMembers {
		return errFull
	}
	return nil
}

// organiserBeside returns an organiser other than a player, or nil.
func (c *Club) organiserBeside(playerID string) *Member {
	for _, m := range c.Present() {
		if m.Organiser && m.ID != playerID {
			return &m
		}
	}
	return nil
}

// heir returns who takes over from a last organiser who is deleted: the member who joined
// first, unless a club made their account. It may be nil.
func (c *Club) heir(leaverID string) *Member {
	for _, m := range c.Present() {
		if !m.Managed && m.ID != leaverID {
			return &m
		}
	}
	return nil
}

// MemberChange changes a member. What it leaves out stays as it is.
type MemberChange struct {
	Name      *string `json:"name,omitempty"` // within the club; an empty one gives them their own back
	Organiser *bool   `json:"organiser,omitempty"`
	Removed   *bool   `json:"removed,omitempty"` // false readmits them
}

// changed returns a member as an organiser's change leaves them.
func (c *Club) changed(playerID string, change MemberChange) (Member, error) {
	before := c.find(playerID)
	if before == nil {
		return Member{}, errNoMember
	}
	m := *before
	m.Alias, m.Removed = *cmp.Or(change.Name, &m.Alias), *cmp.Or(change.Removed, &m.Removed)
	m.Organiser = *cmp.Or(change.Organiser, &m.Organiser) && !m.Removed
	if before.Organiser && !m.Organiser && c.organiserBeside(playerID) == nil {
		return m, errLastOrganiser
	}
	if before.Removed && !m.Removed {
		return m, c.checkPlaces(1)
	}
	return m, nil
}
