package app

import (
	"context"
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/trainer"
)

// Drill makes a position in which to practise a technique. It needs no player and stores nothing.
func (a *App) Drill(ctx context.Context, technique solver.Technique) (trainer.Drill, error) {
	release, err := a.takeWorker(ctx)
	if err != nil {
		return trainer.Drill{}, err
	}
	defer release()
	ctx, cancel := context.WithTimeout(ctx, workerWait)
	defer cancel()
	drill, err := trainer.NewDrill(ctx, technique, rand.Uint64())
	if err != nil && ctx.Err() != nil {
		return drill, errBusy
	}
	return drill, err
}
