package wire

// Update merges what has changed in a game with many seats. It takes the seats
// whose progress has changed, and those of which more has.
func (v View) Update(progress, players []int, withGame bool, watchers int) Frame {
	m := struct {
		Type     string   `json:"type"`
		Progress [][4]int `json:"progress"`
		Players  []Player `json:"players,omitempty"`
		Gone     []string `json:"gone,omitempty"`
		Game     *Game    `json:"game,omitempty"`
		Watchers int      `json:"watchers"`
	}{Type: "update", Progress: [][4]int{}, Watchers: watchers}
	for _, seat := range progress {
		if s := v.State.Seat(seat); s != nil {
			m.Progress = append(m.Progress, [4]int{seat, s.Grid.Marked, s.Grid.Sea, s.Grid.Mistakes})
		}
	}
	for _, seat := range players {
		if s := v.State.Seat(seat); s != nil {
			m.Players = append(m.Players, v.Player(s))
		} else {
			m.Gone = append(m.Gone, PlayerID(seat))
		}
	}
	if withGame {
		m.Game = new(v.Game())
	}
	return encode(m)
}
