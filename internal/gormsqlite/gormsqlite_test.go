package gormsqlite

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

func TestLimitsOffsetsAndLocks(t *testing.T) {
	db, err := gorm.Open(Open(":memory:"))
	if err != nil {
		t.Fatal(err)
	}
	pool, err := db.DB()
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	numbers := func() *gorm.DB { return db.Table("json_each(?)", "[1, 2, 3]") }
	for name, c := range map[string]struct {
		query *gorm.DB
		want  []int
	}{
		"a limit":   {numbers().Limit(2), []int{1, 2}},
		"an offset": {numbers().Offset(1), []int{2, 3}},
		"both":      {numbers().Offset(1).Limit(1), []int{2}},
		"a lock":    {numbers().Clauses(clause.Locking{Strength: "UPDATE"}), []int{1, 2, 3}},
	} {
		var got []int
		if err := c.query.Pluck("value", &got).Error; err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v (%v), want %v", name, got, err, c.want)
		}
	}
}

// The driver is C translated against one version of libc, and supports no other.
func TestLibcHasTheVersionThatTheDriverAsksFor(t *testing.T) {
	list := func(format, module string) string {
		out, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", format, module).Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	driver, err := os.ReadFile(list("{{.GoMod}}", "modernc.org/sqlite"))
	if err != nil {
		t.Fatal(err)
	}
	got := list("{{.Path}} {{.Version}}", "modernc.org/libc")
	if want := regexp.MustCompile(`modernc.org/libc \S+`).Find(driver); got != string(want) {
		t.Errorf("the build has %s, and the driver asks for %s", got, want)
	}
}
