package cards

import (
	"encoding/json"
	"testing"
)

func TestAColumnAddsALanguage(t *testing.T) {
	t.Parallel()
	names := readRows("name,name_confirmed,name_fr,name_es,name_de\nBolt,yes,Éclair,Rayo,Blitz & Höhe=1\nWall,yes,,,\n", row.name)
	data, err := json.Marshal(names)
	var read []Name
	if err != nil || json.Unmarshal(data, &read) != nil || read[0] != names[0] {
		t.Fatalf("%s was read as %v (%v)", data, read, err)
	}
	for language, want := range map[string]string{"en": "Bolt", "fr": "Éclair", "es": "Rayo", "de": "Blitz & Höhe=1", "it": "Bolt", "confirmed": "Bolt"} {
		if got, bare := read[0].In(language), read[1].In(language); got != want || bare != "Wall" {
			t.Errorf("in %s: %q and %q, want %q and Wall", language, got, bare, want)
		}
	}
}

func TestANameInTwoLanguagesIsStoredAsReleased(t *testing.T) {
	t.Parallel()
	data, err := json.Marshal(readRows("name,name_fr,name_de\nWall,Mur,\n", row.name))
	if want := `[{"en":"Wall","fr":"Mur"}]`; err != nil || string(data) != want {
		t.Errorf("got %s (%v), want %s", data, err, want)
	}
}
