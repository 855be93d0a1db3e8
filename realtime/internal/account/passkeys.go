package account

// A passkey is the public half of a credential that a player's device keeps.
type passkey struct {
	ID         string
	PlayerID   string
	Credential string
	Device     string
	CreatedAt  int64 `gorm:"autoCreateTime:false"`
}
