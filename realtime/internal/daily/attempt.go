package daily

import (
	"cmp"
	"slices"
)

// Attempt is a player's one game of a daily.
type Attempt struct {
	PlayerID  string `gorm:"primaryKey"`
	Day       string `gorm:"primaryKey"`
	Size      int    `gorm:"primaryKey;autoIncrement:false"`
	GameID    string
	StartedAt int64
}

// Superseded takes the attempts of a guest and of the account that the guest
// joins. Where both tried one daily the earlier attempt counts, and it returns
// the later.
func Superseded(attempts []Attempt) (later []Attempt) {
	sorted := slices.SortedFunc(slices.Values(attempts), func(a, b Attempt) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), a.Size-b.Size, cmp.Compare(a.StartedAt, b.StartedAt), cmp.Compare(a.GameID, b.GameID))
	})
	for i := 1; i < len(sorted); i++ {
		if sorted[i].Day == sorted[i-1].Day && sorted[i].Size == sorted[i-1].Size {
			later = append(later, sorted[i])
		}
	}
	return later
}
