package web

// A TodayItem is something that waits for a player. Unlike a [Notice], it is not news, and is shown only beside their board.
type TodayItem struct {
	Kind  string `json:"kind"` // daily, streak, homework or friend
	Title string `json:"title"`
	Text  string `json:"text"`
	Link  string `json:"link"` // a path on this site
}

// Today is what waits for a player, in their language.
type Today struct {
	Items []TodayItem `json:"items"`
}

// AddToday adds a source of what waits. It is asked only for a caller who has a login.
func (s *Server) AddToday(source func(*Request) ([]TodayItem, error)) {
	s.today = append(s.today, source)
}

// ReadToday asks every source, in the order in which they were added.
func (s *Server) ReadToday(r *Request) (Today, error) {
	today := Today{[]TodayItem{}}
	if r.Player == nil {
		return today, nil
	}
	for _, source := range s.today {
		items, err := source(r)
		if err != nil {
			return Today{}, err
		}
		today.Items = append(today.Items, items...)
	}
	return today, nil
}
