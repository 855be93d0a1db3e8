package featuretest

// Club makes a club of its founder and some members, and returns its id.
func (c *Site) Club(founder Member, members ...Member) string {
	c.T.Helper()
	made, err := c.Clubs.Create(c.T.Context(), founder.Player, "Club")
	c.OK(err)
	invited, err := c.Clubs.Invited(c.T.Context(), made.Invite)
	c.OK(err)
	for _, m := range members {
		_, err := c.Clubs.Join(c.T.Context(), m.Player, invited)
		c.OK(err)
	}
	return made.ID
}
