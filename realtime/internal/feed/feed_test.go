package feed_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"gorm.io/gorm"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

func TestFollowersOnEveryNodeSeeWhatIsCommittedAndNothingElse(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Guest("Ana")
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		var heard [2]chan string
		for i, node := range c.Nodes {
			heard[i] = make(chan string, 10)
			running.Go(func() { node.Feed.Run(ctx) })
			topic := feed.Topic{Key: "name", Read: func(ctx context.Context) (any, error) {
				p, err := player.Find(node.DB.Read(ctx), ana.ID)
				return p.Name, err
			}}
			defer node.Feed.Follow(topic, feed.Follower{Send: func(m []byte) { heard[i] <- string(m) }, Gone: func() { heard[i] <- "gone" }})()
		}
		expect := func(want string) {
			t.Helper()
			c.Equal("the next message on each node", []string{<-heard[0], <-heard[1]}, []string{want, want})
		}
		change := func(statement string, outcome error) {
			_ = c.DB.Transact(ctx, func(tx *gorm.DB) error {
				c.OK(errors.Join(tx.Exec(statement).Error, c.Feed.Hint(tx, "name")))
				return outcome
			})
		}
		expect(`"Ana"`)
		change(`UPDATE players SET name = 'Never'`, errors.New("rolled back"))
		change(`UPDATE players SET name = 'Ana'`, nil)
		change(`UPDATE players SET name = 'Anna'`, nil)
		expect(`"Anna"`)
		change(`DELETE FROM players`, nil)
		expect("gone")
	})
}
