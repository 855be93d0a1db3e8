package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// idleGuestLifetime is how long after their last game a guest is kept who never
// made a move, unless they have something to come back to.
const idleGuestLifetime = 30 * oneDay

// pruneAccounts deletes what has expired: logins, sign-ins, places in the queue,
// the leaderboards of past days and weeks, and guests who never moved.
func (s *Store) pruneAccounts(ctx context.Context) (err error) {
	now := s.now()
	remove := func(table, key, which string, values ...any) {
		statement := fmt.Sprintf("DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d) AND %[3]s", table, key, which, pruneRows)
		for more := true; more; {
			done := s.db.WithContext(ctx).Exec(statement, slices.Concat(values, values)...)
			more, err = done.RowsAffected == pruneRows, errors.Join(err, done.Error)
		}
	}
	remove("logins", "token_hash", "expires_at <= ?", now.UnixMilli())
	remove("sign_ins", "state", "expires_at <= ?", now.UnixMilli())
	remove("queue", "player_id", "polled_at <= ?", now.Add(-oneDay).UnixMilli())
	for _, period := range []ranking.Period{ranking.Today, ranking.ThisWeek} {
		// A day's grace, for a node whose clock is behind.
		const past = "leaderboard > ? AND leaderboard < ?"
		from, to := string(period)+"/", period.Prefix(now.Add(-oneDay))
		remove("standings", "player_id, leaderboard", past, from, to)
		remove("tallies", "leaderboard, span, low, slot", past, from, to)
	}
	return errors.Join(err, s.pruneGuests(ctx, now.Add(-idleGuestLifetime).UnixMilli()))
}

// pruneGuests searches outside the writer, which on SQLite the journal waits behind.
func (s *Store) pruneGuests(ctx context.Context, cutoff int64) error {
	const idle = `NOT signed_in AND created_at <= @cutoff
		AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = players.id AND (moves > 0 OR state = 'solved' OR finished_at > @cutoff))
		AND NOT EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game_id WHERE player_id = players.id AND (open OR ended_at > @cutoff))
		AND NOT EXISTS (SELECT 1 FROM party_members WHERE player_id = players.id)
		AND NOT EXISTS (SELECT 1 FROM puzzles WHERE player_id = players.id)
		AND NOT ((named OR EXISTS (SELECT 1 FROM follow_links WHERE player_id = players.id))
			AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id))`
	var ids []string
	if err := s.read.WithContext(ctx).Raw(`SELECT id FROM players WHERE `+idle, sql.Named("cutoff", cutoff)).Scan(&ids).Error; err != nil {
		return err
	}
	for some := range slices.Chunk(ids, pruneStep) {
		if err := s.db.WithContext(ctx).Exec(`DELETE FROM players WHERE id IN @ids AND `+idle, sql.Named("ids", some), sql.Named("cutoff", cutoff)).Error; err != nil {
			return err
		}
	}
	return nil
}
