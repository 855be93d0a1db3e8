package player

import (
	"strings"
	"testing"
)

func TestOrdinaryNamesPassTheFilter(t *testing.T) {
	for name := range strings.SplitSeq("Hancock,Yoshito,Nazim,Dickson,Dick van Dyke,Scunthorpe,Essex,Cassandra,Harshit,Analisa,"+
		"Cockle,Titus,Matsushita,Assunta,Phuc,Sexton,Cummings,Pen Island,Who Reads,Naked Singles,Room 455,J. R. R. T.,ក្ដាម,សុខា", ",") {
		if _, err := (Filter{}).Name(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheFilterSeesThroughDisguises(t *testing.T) {
	for name := range strings.SplitSeq("shit,Holy SHIT!,sh1t,$hit,s h i t,s.h.i.t,shít,ｓｈｉｔ,𝐬𝐡𝐢𝐭,sh\u200dit,BigShit,shit99,sHiT,"+
		"nazis,motherfucker,អាចុយ", ",") {
		if _, err := (Filter{}).Name(name); err == nil || !strings.Contains(err.Error(), "does not allow") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAHostAddsWords(t *testing.T) {
	filter := NewFilter([]string{"\ufeffGrüb\r", "", " ", "*", "sea slug", "*zonk*", "1488", "ឆ្កួត", "💩"})
	for title, blocked := range map[string]bool{
		"Old grub": true, "GRÜBS": true, "Grubber": false,
		"Sea-Slug": true, "SeaSlug": true, "Sea": false,
		"Bazonka": true, "Ana 1488": true, "Ana 14881": false,
		"អាឆ្កួតម្នាក់": true, "ឆ្កែ": false, "a💩": true, "shit": true,
	} {
		if _, err := filter.Title(title); (err != nil) != blocked {
			t.Errorf("%s: got %v", title, err)
		}
	}
}
