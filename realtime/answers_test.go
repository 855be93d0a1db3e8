package realtime

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func puzzleOf(t *testing.T, snapshot object) (puzzle engine.Puzzle) {
	t.Helper()
	if err := json.Unmarshal([]byte(encode(snapshot["puzzle"])), &puzzle); err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestALiveBoardWithAnyOneClueChangedIsNotChecked(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		n := startNode(t, Config{Database: database, DisableRateLimits: true})
		ana, ben := n.visitor(), n.visitor()
		_, solo := ana.connect(ana.create(`{"size":8}`), `{}`)
		finishedDaily, daily := ana.connect(ana.create(`{"mode":"daily","size":8}`), `{}`)
		giveUpAll([]*line{finishedDaily})
		race := ana.createSmall("race")
		ana.call("PATCH", "/games/"+race, `{"size":8}`)
		startRace(race, ana, ben)
		_, racing := ben.connect(race, `{}`)

		for _, snapshot := range []object{solo, daily, racing} {
			live := puzzleOf(t, snapshot)
			for cell, clue := range live.Clues {
				if clue == 0 {
					continue
				}
				for _, other := range []int{engine.AnySize, clue + 1, 0} {
					changed := engine.Puzzle{Width: live.Width, Height: live.Height, Clues: slices.Clone(live.Clues)}
					changed.Clues[cell] = other
					n.visitor().refused("POST", "/check", encode(object{"puzzle": format.URL(changed)}), 409, "live-puzzle")
				}
			}
		}
	})
}

func TestAPastedPuzzleIsKeptFromThoseWhoRaceOnIt(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		n := startNode(t, Config{Database: database})
		host, racer, stranger := n.visitor(), n.visitor(), n.visitor()
		asRace := encode(object{"mode": "race", "puzzle": smallPuzzle})

		route := host.hostParty(`{}`, racer)
		host.call("POST", route+"/start", smallRound)
		for _, v := range []*visitor{racer, stranger} {
			v.refused("POST", "/check", smallRound, 409, "live-puzzle")
			v.refused("POST", "/check", `{"puzzle":"? . . 2\n. . . .\n. 1 . ."}`, 409, "live-puzzle")
			v.refused("POST", "/games", smallRound, 409, "live-puzzle")
		}
		racer.refused("POST", "/games", asRace, 409, "live-puzzle")
		otherClass := stranger.hostParty(`{}`)
		stranger.call("POST", otherClass+"/start", smallRound)
		stranger.call("POST", otherClass+"/end-round", "")
		host.call("POST", route+"/end-round", "")

		race := host.create(asRace)
		mustHold(t, host.call("POST", "/check", smallRound), `{"verdict":"unique"}`)
		lines := startRace(race, host, racer)
		stranger.refused("POST", "/check", smallRound, 409, "live-puzzle")
		racer.refused("POST", "/games", smallRound, 409, "live-puzzle")
		stranger.createSmall("solo")
		giveUpAll(lines)
		mustHold(t, racer.call("POST", "/check", smallRound), `{"verdict":"unique"}`)
	})
}

func TestAPartysPointsGoByArrival(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, ben, liar := n.named("Ana"), n.named("Ben"), n.named("Liar")
	route := ana.hostParty(`{}`, ben, liar)
	game := ana.call("POST", route+"/start", smallRound).text("game")
	for i, l := range []*line{ana.enterRound(game), ben.enterRound(game), liar.enterRound(game)} {
		l.send(encode(object{"type": "move", "n": 1, "cells": smallSea, "mark": "sea", "ago": i / 2 * 10_000_000}))
		l.next("ack", `{}`)
	}
	mustHold(t, ana.call("GET", route, ""), `{"standings":[{"name":"Ana","points":1000},{"name":"Ben"},{"name":"Liar","points":859}]}`)
}

func TestSolvesMadeWhileTheServerWasDownKeepTheirOrder(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		t.Parallel()
		clock := &shiftedClock{}
		first := startNode(t, Config{Database: database, now: clock.now})
		ana, ben := first.visitor(), first.visitor()
		id := ana.createSmall("race")
		startRace(id, ana, ben)
		first.stop()

		clock.advance(10 * time.Minute)
		back := clock.now() // the clock stands still, so that the wait for Ben cannot run out
		second := startNode(t, Config{Database: database, now: func() time.Time { return back }})
		a, _ := ana.on(second).connect(id, `{}`)
		a.send(encode(object{"type": "move", "n": 1, "cells": smallSea, "mark": "sea", "ago": 60_000}))
		a.until(`{"players":[{"state":"playing","held":true},{}]}`)
		b, _ := ben.on(second).connect(id, `{}`)
		b.send(encode(object{"type": "move", "n": 1, "cells": smallSea, "mark": "sea", "ago": 120_000}))
		a.next("finished", `{"player":"p2","place":1}`)
		a.next("finished", `{"player":"p1","place":2}`)
	})
}

func TestALatecomerToARoundWithASolvedBoardOnShowIsUnranked(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	ana, ben, late := n.visitor(), n.visitor(), n.visitor()
	route := ana.hostParty(`{"size":6,"showBoards":true}`, ben)
	game := ana.call("POST", route+"/start", `{}`).text("game")
	ben.enterRound(game)
	ana.solve(game)
	late.call("POST", route+"/join", "")
	mustHold(t, late.solve(game), `{"place":2,"unranked":"late"}`)
}

func TestAnAnswerSeenInAnotherGameCostsTheDailysRank(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		noon := time.Date(2027, 1, 6, 12, 0, 0, 0, time.UTC)
		n := startNode(t, Config{Database: database, SignIn: SignIn{Demo: true}, now: func() time.Time { return noon }})
		const daily = `{"mode":"daily","size":6}`
		mod, ana := n.moderator(database), n.visitor().signInDemo("Ana")
		held := ana.create(daily)
		mustHold(t, ana.solve(held), `{"unranked":"held"}`)
		mod.call("GET", "/games/"+held+"/replay", "")
		mustHold(t, mod.solve(mod.create(daily)), `{"unranked":"seen"}`)

		laptop, phone := n.visitor().signInDemo("Ben"), n.visitor()
		attempt := laptop.create(daily)
		laptop.connect(attempt, `{}`)
		second, _ := phone.connect(phone.create(daily), `{}`)
		second.send(`{"type":"hint"}`)
		second.next("hint", `{}`)
		phone.signInDemo("Ben")
		mustHold(t, laptop.solve(attempt), `{"unranked":"seen"}`)
	})
}
