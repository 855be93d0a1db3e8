package store

import (
	"context"
	"errors"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// idleGuestLifetime is how long a guest is kept who has no game, no result and
// no name of their own choosing.
const idleGuestLifetime = 30 * oneDay

// pruneAccounts deletes what has expired: logins, sign-ins, places in the queue,
// the leaderboards of past days and weeks, and guests who left nothing behind.
func (s *Store) pruneAccounts(ctx context.Context) (err error) {
	now := s.now()
	remove := func(rows string, values ...any) {
		err = errors.Join(err, s.db.WithContext(ctx).Exec("DELETE FROM "+rows, values...).Error)
	}
	remove(`logins WHERE expires_at <= ?`, now.UnixMilli())
	remove(`sign_ins WHERE expires_at <= ?`, now.UnixMilli())
	remove(`queue WHERE polled_at <= ?`, now.Add(-oneDay).UnixMilli())
	for _, period := range []ranking.Period{ranking.Today, ranking.ThisWeek} {
		// A day's grace, for a node whose clock is behind.
		for _, table := range []string{"standings", "tallies"} {
			remove(table+` WHERE leaderboard > ? AND leaderboard < ?`, string(period)+"/", period.Prefix(now.Add(-oneDay)))
		}
	}
	return errors.Join(err, s.pruneGuests(ctx, now.Add(-idleGuestLifetime).UnixMilli()))
}

// pruneGuests searches outside the writer, which on SQLite the journal waits behind.
func (s *Store) pruneGuests(ctx context.Context, cutoff int64) error {
	const idle = `NOT signed_in AND created_at <= ?
		AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = players.id)
		AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = players.id)
		AND NOT (named AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id))`
	var ids []string
	if err := s.read.WithContext(ctx).Raw(`SELECT id FROM players WHERE `+idle, cutoff).Scan(&ids).Error; err != nil {
		return err
	}
	for some := range slices.Chunk(ids, pruneStep) {
		if err := s.db.WithContext(ctx).Exec(`DELETE FROM players WHERE id IN ? AND `+idle, some, cutoff).Error; err != nil {
			return err
		}
	}
	return nil
}
