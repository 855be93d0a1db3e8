package player

import "testing"

func TestEveryGeneratedNameIsAllowedAndTranslatesBack(t *testing.T) {
	english := vocabularyOf("en")
	for language, v := range vocabularies {
		if len(v.adjectives) != len(english.adjectives) || len(v.animals) != len(english.animals) {
			t.Fatalf("%s has %d adjectives and %d animals", language, len(v.adjectives), len(v.animals))
		}
		for number := range v.size() {
			name := v.name(number)
			if got, err := (Filter{}).Name(name); got != name || err != nil {
				t.Errorf("%s: got %q, %v", name, got, err)
			}
			if got := (Player{Name: name}).NameIn("en"); got != english.name(number) {
				t.Errorf("%s is %s in English, want %s", name, got, english.name(number))
			}
		}
	}
}

func TestOnlyAGuestsGeneratedNameIsTranslated(t *testing.T) {
	for player, want := range map[Player]string{
		{Name: "Swift Otter"}:                 "ភេលឿន",
		{Name: "Swift Otter", Named: true}:    "Swift Otter",
		{Name: "Swift Otter", SignedIn: true}: "Swift Otter",
	} {
		if got := player.NameIn("km"); got != want {
			t.Errorf("%+v: got %s, want %s", player, got, want)
		}
	}
}
