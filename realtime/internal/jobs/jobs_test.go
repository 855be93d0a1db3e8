package jobs_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
)

func runOnBothNodes(c *Site) {
	var nodes sync.WaitGroup
	for _, node := range c.Nodes {
		nodes.Go(func() { _ = node.Jobs.RunDue(c.T.Context()) })
	}
	nodes.Wait()
}

func TestARepeatingJobRunsOnOneNodeInEachInterval(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		var runs atomic.Int64
		for _, node := range c.Nodes {
			node.Jobs.Every("count", time.Hour, func(context.Context) error { runs.Add(1); return nil })
			c.OK(node.Jobs.Prepare(t.Context()))
		}
		for _, want := range []int64{1, 1, 2, 2, 3} {
			runOnBothNodes(c)
			c.Equal("runs", runs.Load(), want)
			c.Pass(30 * time.Minute)
		}
	})
}

func TestAScheduledJobWaitsForItsTimeAndIsRepeatedUntilItSucceeds(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		var runs atomic.Int64
		for _, node := range c.Nodes {
			node.Jobs.Handle("close", func(_ context.Context, item string) error {
				c.Equal("the item", item, "set")
				if runs.Add(1) == 1 {
					return errors.New("not yet")
				}
				return nil
			})
		}
		c.OK(jobs.Schedule(c.Writer(), "close", "set", c.Now().Add(time.Minute)))
		for _, want := range []int64{0, 1, 2, 2} {
			runOnBothNodes(c)
			runOnBothNodes(c)
			c.Equal("runs", runs.Load(), want)
			c.Pass(time.Minute)
		}
		c.Equal("jobs left", c.Rows("jobs WHERE name = 'close'"), 0)
	})
}
