package player

import (
	"context"
	"slices"

	"gorm.io/gorm"
)

// A Table declares what becomes of a player's rows in one table. Every table that
// names a player must be declared, by the feature that owns it.
type Table struct {
	Name string
	// Merge gives a guest's rows to the account that the guest signs in to. Both are
	// locked. Rows that it leaves, or all if it is nil, are erased with the guest.
	Merge func(tx *gorm.DB, guestID, accountID string) error
	// Export has, by title, the queries whose rows go into a player's export. Each takes the
	// player's id, and leaves out what is secret or another player's.
	Export map[string]string
	// NotExported says why Export is empty.
	NotExported string
	// Erase runs before the player's row is deleted, for what foreign keys do not do.
	Erase func(tx *gorm.DB, p Player) error
	// Keeps is an SQL condition on players.id. An idle guest who meets it is not pruned.
	// @cutoff is the time before which a guest counts as idle.
	Keeps string
}

// HandOver is the Merge of a table in which the rows of two players cannot clash.
func HandOver(table string) func(tx *gorm.DB, guestID, accountID string) error {
	return func(tx *gorm.DB, guestID, accountID string) error {
		return tx.Exec(`UPDATE `+table+` SET player_id = ? WHERE player_id = ?`, accountID, guestID).Error
	}
}

// A Change is something that happens to a player, and that other features must follow.
type Change int

// The changes.
const (
	Renamed            Change = iota
	RenamedByModerator        // no other name of theirs may stay on show
	BanChanged
	SignedIn  // perhaps with a guest merged in
	SignedOut // of one login or more
	Deleting  // the player's rows are still there
)

// Registry holds what the features have declared about players. It is filled while
// the server is wired, and only read afterwards.
type Registry struct {
	tables       []Table
	listeners    []func(tx *gorm.DB, p Player, c Change) error
	beforeDelete []func(ctx context.Context, p Player) error
}

// Declare adds tables.
func (r *Registry) Declare(tables ...Table) { r.tables = append(r.tables, tables...) }

// Tables returns the tables, the last declared first. So a feature is merged and erased
// before those that it is built on.
func (r *Registry) Tables() []Table {
	tables := slices.Clone(r.tables)
	slices.Reverse(tables)
	return tables
}

// OnChange has listen called in the transaction of each change, with the player locked and as they now are.
func (r *Registry) OnChange(listen func(tx *gorm.DB, p Player, c Change) error) {
	r.listeners = append(r.listeners, listen)
}

// Changed tells the listeners.
func (r *Registry) Changed(tx *gorm.DB, p Player, c Change) error {
	for _, listen := range r.listeners {
		if err := listen(tx, p, c); err != nil {
			return err
		}
	}
	return nil
}

// BeforeDelete has prepare called ahead of a deletion's transaction.
func (r *Registry) BeforeDelete(prepare func(ctx context.Context, p Player) error) {
	r.beforeDelete = append(r.beforeDelete, prepare)
}

// PrepareDelete calls what [Registry.BeforeDelete] was given.
func (r *Registry) PrepareDelete(ctx context.Context, p Player) error {
	for _, prepare := range r.beforeDelete {
		if err := prepare(ctx, p); err != nil {
			return err
		}
	}
	return nil
}
