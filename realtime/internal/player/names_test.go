package player

import (
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const scotland = "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"

func TestNamesInAnyScript(t *testing.T) {
	for _, name := range []string{
		"Otter", "海", "ぬりかべ", "바다", "អ្នកលេង", "ผู้เล่น", "खिलाड़ी", "لاعب", "שחקן", "Người chơi", "သူငယ်ချင်းကြော်",
		"می\u200cخواهم", "ශ්\u200dරී", "🧑\u200d🚀", "❤\ufe0f", scotland + " Isla", "<b>&'\"", "x'; --", strings.Repeat("កាំ", maxNameLength),
	} {
		if got, err := (Filter{}).Name(name); got != name || err != nil {
			t.Errorf("Name(%q) = %q, %v", name, got, err)
		}
	}
}

func TestNamesAreTidied(t *testing.T) {
	for name, want := range map[string]string{
		"\t Sea \t\n Otter\u00a0": "Sea Otter",
		"Cafe\u0301":              "Café",
		"អ្នក\u200bលេង":           "អ្នកលេង",
		"\ufeff\u200fשחקן":        "שחקן",
	} {
		if got, err := (Filter{}).Name(name); got != want || err != nil {
			t.Errorf("Name(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestRefusedNamesSayWhy(t *testing.T) {
	for name, want := range map[string]string{
		"":                                  "needs a letter",
		"\u200b \u200d":                     "needs a letter",
		"...":                               "needs a letter",
		"\u0301":                            "needs a letter",
		"a\x00b":                            "U+0000",
		"a\x1b[2J":                          "U+001B",
		"a\u202eb":                          "U+202E",
		"\u3164":                            "U+3164",
		"\u2800":                            "U+2800",
		"a\U000E0067\U000E007F":             "U+E0067",
		"a\xff":                             "UTF-8",
		strings.Repeat("a", 25):             "at most 24",
		"a" + strings.Repeat("\u200d", 500): "at most 24",
		"x" + strings.Repeat("\u0336", 6):   "stack",
	} {
		_, err := Filter{}.Name(name)
		if !fault.Is(err, fault.BadName) || !strings.Contains(err.Error(), want) {
			t.Errorf("Name(%q): got %v, want a refusal with %q", name, err, want)
		}
	}
}

func TestATitleMayBeLongerThanAName(t *testing.T) {
	if _, err := (Filter{}).Title(strings.Repeat("ab ", 20)); err != nil {
		t.Error(err)
	}
	if _, err := (Filter{}).Title(strings.Repeat("a", 61)); err == nil || err.Error() != "a title has at most 60 characters" {
		t.Errorf("got %v", err)
	}
}
