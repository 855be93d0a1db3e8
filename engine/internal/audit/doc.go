// Package audit holds only tests. They hold each step, and every sentence that the
// web client shows of it, against its position, with slow and plain code that
// shares nothing with the deductions.
//
// They check generated boards, published puzzles, and each technique wherever it applies
// on random boards. Another test tells the checker lies, and fails if it accepts one.
//
//	go test ./engine/internal/audit -thorough             # without the flag, a sample
//	go test ./engine/internal/audit -run Examples -update # after a change to a sentence or a picture
//
// A new or reworded English message in the groups hint, explanation, technique, trainer
// or replay fails the tests until it is in one of these lists. Translations are not checked.
//
//   - sentences, if it speaks of a step. Give its English and a function that checks it.
//   - heldElsewhere, if it rests on the solution or on a player's moves. Give its English
//     and the test that holds it.
//   - labels, if it says nothing of a position.
//
// testdata/told.json has steps that together show all of sentences, with the words and
// pictures that were checked. The web client's tests/explanation.spec.ts fails unless it
// shows just those.
package audit
