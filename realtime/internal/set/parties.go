package set

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// supplyParty gives a new party a round for each puzzle of the set that its host has named.
func (s *Sets) supplyParty(tx *gorm.DB, p *party.Party, r party.CreateRequest) error {
	if r.Set == "" {
		return nil
	}
	set, err := open(tx, &player.Player{ID: p.Members[0].PlayerID}, r.Set)
	if err != nil {
		return err
	}
	if set.sealed(s.Now()) {
		return errSealed
	}
	p.Settings.Rounds = *cmp.Or(r.Rounds, &set.Puzzles)
	return tx.Exec(`INSERT INTO set_parties (party_id, set_id) VALUES (?, ?)`, p.ID, set.ID).Error
}

// roundBoard deals the set's puzzles in a party's first series. A round past the last, or
// whose puzzle is in live play elsewhere, gets a new board.
func (s *Sets) roundBoard(ctx context.Context, p *party.Party) (*game.Board, error) {
	if p.Series > 1 {
		return nil, nil
	}
	next, err := db.Optional[storedPuzzle](s.DB.Read(ctx).Where("set_id = (SELECT set_id FROM set_parties WHERE party_id = ?) AND number = ?", p.ID, len(p.Rounds)+1))
	if next == nil {
		return nil, err
	}
	// Nobody is exempt as a contest's owner, since all who race see the solution.
	if err := s.games.CheckNotLive(ctx, play.Asker{Purpose: play.ToRace}, next.Board); err != nil {
		return nil, fault.Replace(err, fault.LivePuzzle, nil)
	}
	next.Board.Imported = true // anyone with the set's link may have seen it, so the round is unranked
	return &next.Board, nil
}
