package audit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// Which sentences the web client shows for a step, and over which picture. The
// examples in testdata hold the client to this script.

// scene is one sentence with all that it refers to.
type scene struct {
	key       string
	*position           // on which the step is made
	drawn     *position // that, with the marks of the picture
	step      solver.Step
	shape     solver.Shape
	cells     []int // "this" or "here"
	mark      engine.Mark
	number    int
}

// frame is one picture of a step.
type frame struct {
	number  int // written before the caption, unless it is 0
	drawn   *position
	caption []scene
	spoken  []scene // what a screen reader says of the drawn cells
}

// checkTold reports the first false thing that a player is told of a step.
func (s *position) checkTold(step solver.Step) error {
	if err := s.check(step); err != nil {
		return err
	}
	for _, c := range s.scenes(step) {
		sentence, ok := sentences[c.key]
		switch {
		case !ok:
			return fmt.Errorf("there is no sentence %s", c.key)
		case !sentence.holds(c), strings.Contains(sentence.english, "{{.clue}}") && !c.showsIsland(c.step):
			return fmt.Errorf("%q is false of %v in %v: %+v", c.text(), c.cells, c.drawn.marks.Rows(s.Width), c.step)
		}
	}
	return nil
}

func (s *position) scenes(step solver.Step) []scene {
	scenes := []scene{s.look(step), s.why(step)}
	for _, f := range s.frames(step) {
		scenes = slices.Concat(scenes, f.caption, f.spoken)
	}
	return scenes
}

func (s *position) scene(key string, step solver.Step, drawn *position) scene {
	return scene{key: key, position: s, drawn: drawn, step: step, cells: step.Cells, mark: step.Mark}
}

func (s *position) look(step solver.Step) scene {
	c := s.scene("hint."+string(step.Technique)+"-look", step, s)
	c.cells = set(step.Reason)
	if step.Broken != nil {
		c.cells = set(slices.Concat(step.Cells, step.Reason))
	}
	return c
}

func (s *position) why(step solver.Step) scene {
	return s.scene("hint."+string(step.Technique)+"-why", step, s)
}

// frames returns the pictures that lead up to a step's conclusion.
func (s *position) frames(step solver.Step) (frames []frame) {
	if step.Broken != nil {
		return s.chainFrames(step)
	}
	for i := range step.Shapes {
		frames = append(frames, s.shapeFrame(step, i))
	}
	return frames
}

func (s *position) chainFrames(step solver.Step) []frame {
	drawn := s.suppose(step)
	suppose := s.scene("explanation.suppose", step, drawn)
	suppose.mark = opposite(step.Mark)
	links := slices.Concat([]solver.Step{{Cells: step.Cells, Mark: suppose.mark}}, step.Chain)
	ghosts := s.ghosts(links, drawn.after(step.Chain))
	frames := []frame{{1, drawn, []scene{suppose}, ghosts[:1]}}
	for i, link := range step.Chain {
		why := drawn.why(link)
		drawn = drawn.with(link.Mark, link.Cells...)
		frames = append(frames, frame{i + 2, drawn, []scene{why}, ghosts[:i+2]})
	}
	broken := []scene{drawn.broken(step.Broken)}
	return append(frames, frame{0, drawn, broken, slices.Concat(ghosts, broken)})
}

func (s *position) shapeFrame(step solver.Step, i int) frame {
	shape := step.Shapes[i]
	drawn := s.withShape(shape).after(shape.Chain)
	say := func(name string) scene {
		c := s.scene("explanation."+name, step, drawn)
		c.shape, c.number = shape, i+1
		return c
	}
	f := frame{drawn: drawn, caption: []scene{say("shape")}}
	f.spoken = slices.Concat([]scene{say("in-shape"), say("beside-shape")}, s.ghosts(shape.Chain, drawn))
	switch {
	case shape.Broken != nil:
		broken := drawn.broken(shape.Broken)
		f.caption, f.spoken = append(f.caption, broken), append(f.spoken, broken)
		if step.Technique == solver.ShapesAgree {
			f.caption = append(f.caption, say("agrees-anyway"))
		}
	case step.Mark == engine.Sea && !within(step.Cells, shape.Sea):
		f.caption = append(f.caption, say("agrees-out-of-reach"))
	default:
		f.caption = append(f.caption, say("agrees"))
	}
	return f
}

func (s *position) ghosts(links []solver.Step, drawn *position) (ghosts []scene) {
	for i, link := range links {
		c := s.scene("explanation.ghost", link, drawn)
		c.number = i + 1
		ghosts = append(ghosts, c)
	}
	return ghosts
}

func (s *position) broken(v *engine.Violation) scene {
	return scene{key: "explanation.broken-" + string(v.Flaw), position: s, drawn: s, cells: v.Cells}
}

func (s *position) after(chain []solver.Step) *position {
	for _, link := range chain {
		s = s.with(link.Mark, link.Cells...)
	}
	return s
}

// text returns the sentence as an English player reads it.
func (c scene) text() string {
	clue := "?"
	if len(c.step.Reason) > 0 && c.Clues[c.step.Reason[0]] != engine.AnySize {
		clue = strconv.Itoa(c.Clues[c.step.Reason[0]])
	}
	return strings.NewReplacer(
		"{{.clue}}", clue, "{{.mark}}", c.mark.String(), "{{.opposite}}", opposite(c.mark).String(),
		"{{.number}}", strconv.Itoa(c.number), "{{.shapes}}", strconv.Itoa(len(c.step.Shapes)),
	).Replace(sentences[c.key].english)
}
