package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"time"
)

// measureBoards asks an idle server for every kind of board, and compares the dearest with another program's.
func (o *options) measureBoards(ctx context.Context, s *server, out io.Writer) error {
	fmt.Fprintf(out, "\nSeconds for a new game, mean and slowest of %d\n\n| Size | Style | Easy | Medium | Hard | Expert |\n|---|---|--:|--:|--:|--:|\n", o.Boards)
	for _, size := range []int{6, 8, 10, 12, 15, 20} {
		if size > o.LargeBoard {
			break
		}
		for _, style := range []string{"classic", "symmetric", "large"} {
			fmt.Fprintf(out, "| %d | %s |", size, style)
			for _, difficulty := range []string{"easy", "medium", "hard", "expert"} {
				cell, err := o.timeKind(ctx, s, fmt.Sprintf(`{"size":%d,"difficulty":%q,"style":%q}`, size, difficulty, style))
				if err != nil {
					return err
				}
				fmt.Fprintf(out, " %s |", cell)
			}
			fmt.Fprintln(out)
		}
	}
	if o.Released == "" {
		return nil
	}
	var spent [2]time.Duration
	for seed := range o.Boards { // the two take turns
		for i, binary := range []string{o.Binary, o.Released} {
			command := exec.CommandContext(ctx, binary, "generate", "--difficulty=expert", "--style=large", fmt.Sprint("--size=", o.LargeBoard), fmt.Sprint("--seed=", seed+1))
			if err := command.Run(); err != nil {
				return fmt.Errorf("%s generate: %w", binary, err)
			}
			spent[i] += (command.ProcessState.UserTime() + command.ProcessState.SystemTime()) / time.Duration(o.Boards)
		}
	}
	fmt.Fprintf(out, "\nAn expert %[1]d×%[1]d with large islands takes %.2f s of CPU, and %.2f s in the released program: %.2f times as much.\n",
		o.LargeBoard, spent[0].Seconds(), spent[1].Seconds(), spent[0].Seconds()/spent[1].Seconds())
	return nil
}

func (o *options) timeKind(ctx context.Context, s *server, kind string) (string, error) {
	var total, slowest time.Duration
	refused := 0
	for range o.Boards {
		took, err := timeRequest(ctx, http.MethodPost, s.api("/games"), "", kind)
		if errors.Is(err, errBusy) {
			refused++
		} else if err != nil {
			return "", err
		}
		total, slowest = total+took, max(slowest, took)
	}
	cell := fmt.Sprintf("%.2f / %.2f", total.Seconds()/float64(o.Boards), slowest.Seconds())
	if refused > 0 {
		cell += fmt.Sprintf(" (%d refused)", refused)
	}
	return cell, nil
}
