package daily

// Attempt is a player's one game of a daily.
type Attempt struct {
	PlayerID  string `gorm:"primaryKey"`
	Day       string `gorm:"primaryKey"`
	Size      int    `gorm:"primaryKey;autoIncrement:false"`
	GameID    string
	StartedAt int64
}

// Try is what has become of an attempt.
type Try struct {
	GameID   string
	OpenedAt int64 // when its clues were first shown, or 0
	Ranked   bool  // it has a result that counts, or will once a moderator releases it
}

// Superseded takes a guest's try at one daily and that of the account which the
// guest joins, and returns the one that stops counting. A ranked result stays.
// Otherwise the try that was opened first counts, so that neither is a second look.
func Superseded(guest, account Try) Try {
	switch {
	case account.Ranked, guest.OpenedAt == 0, account.OpenedAt != 0 && account.OpenedAt <= guest.OpenedAt:
		return guest
	default:
		return account
	}
}
