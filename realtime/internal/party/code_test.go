package party

import "testing"

func TestCodesAreReadFromAnyKeyboard(t *testing.T) {
	for _, typed := range []string{"ｂｃ３４７９", "ＢＣ３　４－７９", "bc៣៤៧៩", "BC٣٤۷۹", "BC३४७९"} {
		if got, err := ParseCode(typed); got != "BC3479" {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}
