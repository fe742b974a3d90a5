package main

import "testing"

func TestRosterCheck(t *testing.T) {
	t.Parallel()
	check := func(name string) result {
		return invoke(t, nil, "", "roster", "check", "../../bot/testdata/lists/"+name)
	}
	check("eldar.ros").expect(t, 0, "- Eldrad Ulthran (4)", "*Maëlis* @everyone (3)", "Guardian Squad: Spirit Stone")
	check("chaos.json").expect(t, 0, "Not given: mastery", "I do not know “Psychic Lens”")
	check("other-game.ros").expect(t, exitFailed, "Age of Sigmar 4.0")
}
