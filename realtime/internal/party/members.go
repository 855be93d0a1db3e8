package party

import (
	"cmp"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

const (
	// MaxPlayers is the most members who play, computers included.
	MaxPlayers = 100
	maxMembers = 300 // with those who only watch, and those who were removed
)

var (
	errNotHost  = fault.New(fault.NotHost, "only the party's host can do that")
	errRemoved  = fault.New(fault.Removed, "the host has removed you from this party")
	errLocked   = fault.New(fault.PartyLocked, "the host has locked this party")
	errFull     = fault.New(fault.PartyFull, "a party has room for %d players", MaxPlayers)
	errCrowded  = fault.New(fault.PartyFull, "a party has room for %d members, with those who watch or were removed", maxMembers)
	errNoMember = fault.New(fault.NoSuchPlayer, "the party has no such member")
	errComputer = fault.Invalid("a computer can only be removed")
	errOwnSelf  = fault.Invalid("the host cannot be removed; hand the party over first")
)

// Member is a person or a computer in a party.
type Member struct {
	Number   int
	PlayerID string // empty for a computer
	Computer int    // its level, or 0 for a person
	OwnName  string
	Alias    string // the name that the host gave them
	Playing  bool
	Host     bool // read [Party.Host], which allows for a host who is gone
	Removed  bool
	Barred   bool // banned, or outside a private party
}

func (m Member) present() bool { return !m.Removed && !m.Barred }

// Present returns the members who are neither removed nor barred.
func (p *Party) Present() []Member {
	return slices.DeleteFunc(slices.Clone(p.Members), func(m Member) bool { return !m.present() })
}

func (p *Party) find(match func(Member) bool) *Member {
	if i := slices.IndexFunc(p.Members, match); i >= 0 {
		return &p.Members[i]
	}
	return nil
}

// MemberOf returns a player's membership, or nil unless they are present.
func (p *Party) MemberOf(playerID string) *Member {
	return p.find(func(m Member) bool { return m.present() && m.Computer == 0 && m.PlayerID == playerID })
}

// Member returns the present member of that number.
func (p *Party) Member(number int) (*Member, error) {
	if m := p.find(func(m Member) bool { return m.present() && m.Number == number }); m != nil {
		return m, nil
	}
	return nil, errNoMember
}

// Host returns the host's number, or 0 in a party without people. If the host
// is deleted or barred, the person who joined first stands in.
func (p *Party) Host() int {
	host := p.find(func(m Member) bool { return m.present() && m.Host })
	if host == nil {
		host = p.find(func(m Member) bool { return m.present() && m.Computer == 0 })
	}
	if host == nil {
		return 0
	}
	return host.Number
}

// CheckHost refuses anyone but the host.
func (p *Party) CheckHost(playerID string) error {
	if m := p.MemberOf(playerID); m == nil || m.Number != p.Host() {
		return errNotHost
	}
	return nil
}

// Join makes a player a member who plays. For a member it changes nothing.
func (p *Party) Join(joiner player.Player) error {
	switch former := p.find(func(m Member) bool { return m.PlayerID == joiner.ID }); {
	case joiner.Banned:
		return joiner.CheckNotBanned()
	case former != nil && former.Removed:
		return errRemoved
	case former != nil:
		return nil
	case p.Settings.Locked:
		return errLocked
	default:
		return p.add(Member{PlayerID: joiner.ID, OwnName: joiner.Name})
	}
}

// AddComputer adds the computer of a level, unless the party has it. With one
// of each, the level is enough to find its seat in a round.
func (p *Party) AddComputer(level int) error {
	if p.find(func(m Member) bool { return m.Computer == level }) != nil {
		return nil
	}
	return p.add(Member{Computer: level})
}

func (p *Party) add(m Member) error {
	if len(p.Members) >= maxMembers {
		return errCrowded
	}
	if err := p.checkRoom(); err != nil {
		return err
	}
	p.Joined++
	m.Number, m.Playing = p.Joined, true
	p.Members = append(p.Members, m)
	return nil
}

func (p *Party) checkRoom() error {
	if people, computers := p.Racers(); len(people)+len(computers) >= MaxPlayers {
		return errFull
	}
	return nil
}

// MemberChange changes a member. Its empty fields change nothing.
type MemberChange struct {
	Name    *string `json:"name,omitempty"` // an empty one gives them their own back
	Playing *bool   `json:"playing,omitempty"`
	Host    bool    `json:"host,omitempty"`
}

// Change changes a member for the host. Anyone else may only say whether they
// play. The caller has checked the name.
func (p *Party) Change(playerID string, number int, c MemberChange) error {
	if own := p.MemberOf(playerID); own == nil || own.Number != number || c.Name != nil || c.Host {
		if err := p.CheckHost(playerID); err != nil {
			return err
		}
	}
	m, err := p.Member(number)
	if err != nil {
		return err
	}
	if m.Computer != 0 {
		return errComputer
	}
	if c.Playing != nil && *c.Playing && !m.Playing {
		if err := p.checkRoom(); err != nil {
			return err
		}
	}
	m.Alias, m.Playing = *cmp.Or(c.Name, &m.Alias), *cmp.Or(c.Playing, &m.Playing)
	if c.Host {
		for i := range p.Members {
			p.Members[i].Host = p.Members[i].Number == number
		}
	}
	return nil
}

// Readmit undoes a person's removal, and gives them their points back. They sit out if the party is full.
func (p *Party) Readmit(number int) error {
	m := p.find(func(m Member) bool { return m.Number == number && !m.Barred })
	if m == nil {
		return errNoMember
	}
	if m.Removed {
		m.Playing = m.Playing && p.checkRoom() == nil
		m.Removed = false
	}
	return nil
}

// Remove takes a member and their points out of the standings. A person cannot join again by themselves.
func (p *Party) Remove(number int) error {
	m, err := p.Member(number)
	switch {
	case err != nil:
		return err
	case number == p.Host():
		return errOwnSelf
	case m.Computer != 0:
		p.Members = slices.DeleteFunc(p.Members, func(m Member) bool { return m.Number == number })
	default:
		m.Removed = true
	}
	return nil
}
