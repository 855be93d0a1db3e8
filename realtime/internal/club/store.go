package club

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

const selectMembers = `SELECT id, name, alias, organiser, carded AND managed AS carded, managed, removed, banned
	FROM club_members JOIN players ON id = player_id WHERE club_id = ?`

// shownName is the SQL for a club's name, in a query that joins its namer. Others see none that a
// moderator has hidden, or whose author is banned.
const shownName = `CASE WHEN hidden OR COALESCE(namer.banned, FALSE) THEN '' ELSE clubs.name END`

const joinNamer = ` LEFT JOIN players namer ON namer.id = clubs.player_id `

// Read returns the club of an id, or [ErrNotFound]. It checks nobody's right to see it.
func Read(conn *gorm.DB, id string) (*Club, error) {
	row, err := db.One[struct {
		Name, Invite string
		CreatedAt    int64
	}](conn.Raw(`SELECT `+shownName+` AS name, invite, clubs.created_at FROM clubs`+joinNamer+`WHERE clubs.id = ?`, id))
	if err != nil {
		return nil, fault.Replace(err, fault.NotFound, ErrNotFound)
	}
	members, err := db.All[Member](conn.Raw(selectMembers+` ORDER BY number`, id))
	nameApart(members)
	return &Club{id, row.Name, row.Invite, db.Time(row.CreatedAt), members}, err
}

// nameApart gives members their aliases, and tells equal names apart as a party does.
func nameApart(members []Member) {
	named := make([]party.Member, len(members))
	for i, m := range members {
		named[i] = party.Member{Number: i, OwnName: m.Name, Alias: m.Alias, Removed: !m.present()}
	}
	names := party.Names(named)
	for i, m := range members {
		members[i].Name = cmp.Or(names[i], m.Alias, m.Name)
	}
}

// Standing returns a player's membership, or why they may not see the club. It reads no other member.
func Standing(conn *gorm.DB, id, playerID string) (Member, error) {
	m, err := db.Optional[Member](conn.Raw(selectMembers+` AND player_id = ?`, id, playerID))
	if err != nil {
		return Member{}, err
	}
	if err := m.check(); err != nil {
		return Member{}, err
	}
	m.Name = cmp.Or(m.Alias, m.Name)
	return *m, nil
}

// Organiser is [Standing] for what only an organiser may do.
func Organiser(conn *gorm.DB, id, playerID string) (Member, error) {
	m, err := Standing(conn, id, playerID)
	if err != nil {
		return m, err
	}
	if !m.Organiser {
		return m, errNotOrganiser
	}
	return m, nil
}

// Open reads a club for a member.
func (s *Clubs) Open(ctx context.Context, caller *player.Player, id string) (*Club, error) {
	conn := s.DB.Read(ctx)
	if _, err := Standing(conn, id, player.IDOf(caller)); err != nil {
		return nil, err
	}
	c, err := Read(conn, id)
	if err != nil {
		return nil, err
	}
	return c, c.CheckMember(caller.ID)
}

// lock is [Read], and keeps others from changing the club or its points until tx ends.
// Players and parties are locked before it.
func lock(tx *gorm.DB, id string) (*Club, error) {
	if _, err := db.All[string](db.Locking(tx, db.ToChange).Table("clubs").Select("id").Where("id = ?", id)); err != nil {
		return nil, err
	}
	return Read(tx, id)
}

// lockToEnd is [lock] for a change that may end the club, and its parties with it.
func lockToEnd(tx *gorm.DB, id string) (*Club, error) {
	if _, err := lockParties(tx, id); err != nil {
		return nil, err
	}
	return lock(tx, id)
}

// organise lets an organiser change a club.
func (s *Clubs) organise(ctx context.Context, caller *player.Player, id string, change func(tx *gorm.DB, c *Club) error) error {
	return s.organiseUnder(ctx, lock, caller, id, change)
}

// organiseUnder is [Clubs.organise] with a choice of locks: hold is [lock] or [lockToEnd].
func (s *Clubs) organiseUnder(
	ctx context.Context, hold func(*gorm.DB, string) (*Club, error), caller *player.Player, id string, change func(tx *gorm.DB, c *Club) error,
) error {
	if _, err := Organiser(s.DB.Read(ctx), id, player.IDOf(caller)); err != nil { // keeps others' requests off the writer
		return err
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		c, err := hold(tx, id)
		if err != nil {
			return err
		}
		if err := c.CheckOrganiser(caller.ID); err != nil {
			return err
		}
		return change(tx, c)
	})
}

func insertMember(tx *gorm.DB, clubID string, m Member) error {
	return tx.Exec(`INSERT INTO club_members (club_id, player_id, number, alias, organiser, carded, removed)
		VALUES (@club, @player, (SELECT COALESCE(MAX(number), 0) + 1 FROM club_members WHERE club_id = @club), @alias, @organiser, @carded, FALSE)`,
		db.Args{"club": clubID, "player": m.ID, "alias": m.Alias, "organiser": m.Organiser, "carded": m.Carded}).Error
}

// Listing names a club.
type Listing struct {
	ID        string `json:"id"`
	Name      string `json:"name"` // empty if a moderator has hidden it
	Organiser bool   `json:"organiser,omitempty"`
}

// List is a player's clubs, the oldest first.
type List struct {
	Clubs []Listing `json:"clubs"`
}

// Own returns the caller's clubs.
func (s *Clubs) Own(ctx context.Context, caller *player.Player) (List, error) {
	if caller == nil || caller.Banned || !caller.SignedIn {
		return List{[]Listing{}}, nil
	}
	own, err := db.All[Listing](s.DB.Read(ctx).Raw(`SELECT clubs.id, `+shownName+` AS name, organiser FROM club_members m
		JOIN clubs ON clubs.id = club_id`+joinNamer+`WHERE m.player_id = ? AND NOT removed ORDER BY clubs.created_at, clubs.id`, caller.ID))
	return List{own}, err
}
