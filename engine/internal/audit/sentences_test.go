package audit

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// sentence is a message of the web client, and what must be true for it to be shown.
// The English is repeated here so that whoever rewords it looks at its check too.
type sentence struct {
	english string
	holds   func(scene) bool
}

// sentences has all that the client says of a step.
var sentences = map[string]sentence{
	"hint.finished-island-look":   {"Count the cells of this island.", showsOneIsland},
	"hint.finished-island-why":    {"The {{.clue}} has all its cells, so sea surrounds it.", proved},
	"hint.between-islands-look":   {"These islands are close. What keeps them apart?", showsIslandsBesideTheCell},
	"hint.between-islands-why":    {"An island cell here would join two clues, so it is sea.", proved},
	"hint.island-exit-look":       {"This island must grow. Which way can it go?", proved},
	"hint.island-exit-why":        {"This island must grow, and it has only one way out.", proved},
	"hint.avoid-pool-look":        {"Look at the corner that these sea cells make.", proved},
	"hint.avoid-pool-why":         {"Sea here would complete a 2×2 block, so it is island.", proved},
	"hint.sea-exit-look":          {"How can this part of the sea join the rest?", proved},
	"hint.sea-exit-why":           {"This part of the sea has only one way to join the rest.", proved},
	"hint.sea-growth-look":        {"The sea is not large enough yet. Which way can it go?", proved},
	"hint.sea-growth-why":         {"The clues leave more cells for the sea than it has, and it has only one way out.", proved},
	"hint.diagonal-exits-look":    {"The {{.clue}} needs one more cell. What do its two choices share?", proved},
	"hint.diagonal-exits-why":     {"The {{.clue}} needs one more cell. Either choice borders this one, so it is sea.", proved},
	"hint.exact-fit-look":         {"How much room does the {{.clue}} have?", showsOneIsland},
	"hint.exact-fit-why":          {"The {{.clue}} has exactly the room it needs, so it fills it.", proved},
	"hint.too-large-look":         {"Which cell would make the {{.clue}} too large?", proved},
	"hint.too-large-why":          {"An island cell here would make the {{.clue}} too large, so it is sea.", proved},
	"hint.unreachable-look":       {"There is a cell that no clue can reach. Start looking from here.", proved},
	"hint.unreachable-why":        {"No clue can reach this far, so it is sea.", proved},
	"hint.sea-bottleneck-look":    {"Follow this sea. Where could it be cut off?", proved},
	"hint.sea-bottleneck-why":     {"The sea must pass through here to stay in one piece.", proved},
	"hint.island-bottleneck-look": {"Which cell can the {{.clue}} not do without?", proved},
	"hint.island-bottleneck-why":  {"Without this cell the {{.clue}} has too little room, so it is island.", proved},
	"hint.stray-route-look":       {"This island cell needs a clue. How can one get there?", proved},
	"hint.stray-route-why":        {"Only the {{.clue}} can reach that island cell, and every route passes here.", proved},
	"hint.pool-route-look":        {"This 2×2 block needs an island cell. How can one get there?", proved},
	"hint.pool-route-why":         {"Only the {{.clue}} can keep that 2×2 block from being all sea, and every route passes here.", proved},
	"hint.crowded-island-look":    {"Where would another island crowd the {{.clue}}?", proved},
	"hint.crowded-island-why":     {"The {{.clue}} cannot take this cell, and another island here would leave it too little room. It is sea.", proved},
	"hint.overstretched-look":     {"The {{.clue}} is needed over here. What can it then not reach?", proved},
	"hint.overstretched-why":      {"Only the {{.clue}} is in range, but it is needed elsewhere and cannot reach here too. This is sea.", proved},
	"hint.what-if-pool-look":      {"Try a mark around here, and watch for a 2×2 block.", showsTheCellToTry},
	"hint.what-if-pool-why":       {"Were this {{.opposite}}, the sea would end up with a 2×2 block. So it is {{.mark}}.", proved},
	"hint.what-if-split-look":     {"Try a mark around here, and see whether the sea stays in one piece.", showsTheCellToTry},
	"hint.what-if-split-why":      {"Were this {{.opposite}}, the sea would end up cut in two. So it is {{.mark}}.", proved},
	"hint.what-if-island-look":    {"Try a mark around here, and see whether the islands still fit.", showsTheCellToTry},
	"hint.what-if-island-why":     {"Were this {{.opposite}}, an island would end up the wrong size. So it is {{.mark}}.", proved},
	"hint.what-if-join-look":      {"Try a mark around here, and see whether the islands stay apart.", showsTheCellToTry},
	"hint.what-if-join-why":       {"Were this {{.opposite}}, two clues would end up joined. So it is {{.mark}}.", proved},
	"hint.what-if-stray-look":     {"Try a mark around here, and see whether every island cell can still reach a clue.", showsTheCellToTry},
	"hint.what-if-stray-why":      {"Were this {{.opposite}}, an island would end up shut in with no clue. So it is {{.mark}}.", shutsInAStray},
	"hint.what-if-small-sea-look": {"Try a mark around here, and see whether the sea can still grow.", showsTheCellToTry},
	"hint.what-if-small-sea-why":  {"Were this {{.opposite}}, the sea would end up shut in while it is too small. So it is {{.mark}}.", proved},
	"hint.shapes-agree-look":      {"Try every shape that the {{.clue}} can take. What stays the same?", showsOneIsland},
	"hint.shapes-agree-why":       {"Whichever shape the {{.clue}} takes, this is {{.mark}}.", proved},
	"hint.shapes-ruled-out-look":  {"The {{.clue}} has only a few possible shapes. Which of them break a rule?", proved},
	"hint.shapes-ruled-out-why":   {"With every shape of the {{.clue}} that breaks no rule, this is {{.mark}}.", proved},
	"hint.area-count-look":        {"Count the 2×2 blocks here, and the island cells that are left to break them up.", showsCluesAndBlocks},
	"hint.area-count-why":         {"A new island cell breaks up two 2×2 blocks at most. One here would break too few for the rest to make up, so this is sea.", proved},
	"hint.long-chain-look":        {"Try a mark around here, and follow it with every technique you know.", showsTheCellToTry},
	"hint.long-chain-why":         {"Were this {{.opposite}}, a rule would end up broken. So it is {{.mark}}.", proved},
	"hint.many-shapes-look":       {"The {{.clue}} has many possible shapes. What do those that break no rule share?", proved},
	"hint.many-shapes-why":        {"With every shape of the {{.clue}} that breaks no rule, this is {{.mark}}.", proved},
	"hint.deep-chain-look":        {"Try a mark around here. It takes a long way to go wrong.", showsTheCellToTry},
	"hint.deep-chain-why":         {"Were this {{.opposite}}, a long run of forced steps would lead to a broken rule. So it is {{.mark}}.", proved},
	"hint.shape-trials-look":      {"Try each shape of the {{.clue}}, and follow it up.", showsOneIsland},
	"hint.shape-trials-why":       {"With every shape of the {{.clue}} that leads to no broken rule, this is {{.mark}}.", proved},
	"hint.nested-chain-look":      {"Try a mark around here, and follow it with hard steps too.", showsTheCellToTry},
	"hint.nested-chain-why":       {"Were this {{.opposite}}, a chain with a hard step in it would lead to a broken rule. So it is {{.mark}}.", proved},

	"explanation.broken-pool":             {"That makes a 2×2 block of sea.", breaksBy(engine.Pool)},
	"explanation.broken-joined-clues":     {"That joins two clues.", breaksBy(engine.JoinedClues)},
	"explanation.broken-island-too-large": {"That makes an island too large.", breaksBy(engine.IslandTooLarge)},
	"explanation.broken-island-too-small": {"That leaves an island too little room.", breaksBy(engine.IslandTooSmall)},
	"explanation.broken-island-no-clue":   {"That leaves island cells that no clue can reach.", breaksBy(engine.IslandNoClue)},
	"explanation.broken-sea-split":        {"That cuts the sea in two.", breaksBy(engine.SeaSplit)},
	"explanation.broken-sea-too-small":    {"That shuts in the sea while it is too small.", breaksBy(engine.SeaTooSmall)},
	"explanation.suppose":                 {"Suppose that this were {{.mark}}.", supposesTheOpposite},
	"explanation.ghost":                   {"step {{.number}}: {{.mark}}", isDrawn},
	"explanation.shape":                   {"Shape {{.number}} of {{.shapes}}.", isOneOfAllShapes},
	"explanation.in-shape":                {"in this shape", isWholeIsland},
	"explanation.beside-shape":            {"sea beside this shape", isShore},
	"explanation.agrees":                  {"With it, this is {{.mark}}.", isDrawn},
	"explanation.agrees-anyway":           {"It would make this {{.mark}} anyway.", agrees},
	"explanation.agrees-out-of-reach":     {"With it, no clue can reach this, so it is sea.", isOutOfReach},
}

// proved is for a sentence that says no more than its technique's claim.
func proved(c scene) bool { return c.check(c.step) == nil }

func showsOneIsland(c scene) bool {
	return c.isClue(c.step.Reason[0]) && same(c.step.Reason, c.group(c.step.Reason[0]))
}

func showsIslandsBesideTheCell(c scene) bool {
	return len(those(c.step.Reason, c.isClue)) >= 2 && every(c.step.Reason, func(cell int) bool {
		return c.isLand(cell) && within(c.step.Cells, c.exits(c.group(cell)))
	})
}

func showsCluesAndBlocks(c scene) bool {
	clues := those(c.step.Reason, c.isClue)
	var counted []int
	for _, block := range c.blocks() {
		if within(block, c.step.Reason) && c.isUnbrokenBlock(block) && c.onlyFor(block, clues...) {
			counted = append(counted, block...)
		}
	}
	return len(clues) > 0 && len(counted) > 0 && same(c.step.Reason, slices.Concat(clues, counted))
}

func showsTheCellToTry(c scene) bool { return proved(c) && within(c.step.Cells, c.cells) }

func shutsInAStray(c scene) bool {
	return proved(c) && len(c.suppose(c.step).after(c.step.Chain).exits(c.step.Broken.Cells)) == 0
}

func breaksBy(flaw engine.Flaw) func(scene) bool {
	return func(c scene) bool { return c.drawn.breaks(engine.Violation{Flaw: flaw, Cells: c.cells}) }
}

func supposesTheOpposite(c scene) bool { return c.mark == opposite(c.step.Mark) && isDrawn(c) }

// isDrawn holds if the picture puts the mark in cells that were empty.
func isDrawn(c scene) bool {
	return every(c.cells, func(cell int) bool { return c.isEmpty(cell) && c.drawn.marks[cell] == c.mark })
}

// isOneOfAllShapes leaves it to the technique's claim that the list is complete.
func isOneOfAllShapes(c scene) bool {
	return slices.Equal(c.step.Shapes[c.number-1].Cells, c.shape.Cells) && isWholeIsland(c)
}

func isWholeIsland(c scene) bool {
	clue := c.step.Reason[0]
	return same(c.shape.Cells, c.drawn.group(clue)) && c.drawn.lacks(clue) == 0
}

func isShore(c scene) bool { return c.isShore(c.shape) }

func agrees(c scene) bool { return c.agrees(c.step, c.shape) }

func isOutOfReach(c scene) bool {
	return c.step.Mark == engine.Sea && !slices.ContainsFunc(c.step.Cells, c.drawn.isLand) && c.drawn.onlyFor(c.step.Cells)
}
