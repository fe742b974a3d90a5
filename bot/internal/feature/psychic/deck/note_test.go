package deck_test

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/sim/standin"
)

// note fills in the form for Domination, as if from a button on alice's panel in
// game 1, and waits to hear whether it was saved.
func (c server) note(fields map[string]string) string {
	c.t.Helper()
	alice := c.UserID("alice")
	dm := c.Discord.DM(alice)
	panel, id := c.Discord.Messages(dm, alice)[0], "1:::::"+string(deck.NoteCall("domination"))
	panel.Components = []standin.Component{{Components: []standin.Component{{Type: standin.Button, CustomID: id}}}}
	actor := c.Discord.As(alice, dm)
	form := c.answer(actor.Click(panel, id)).Modal
	for i := range form.Inputs { // as an earlier release's form, into which anything can be typed
		form.Inputs[i].Type = standin.TextInput
	}
	c.answer(actor.Submit(form, fields))
	for {
		cursor := c.Discord.Cursor()
		reply, err := c.Catchup(c.t.Context())
		if strings.Contains(reply, "saved") {
			return reply
		}
		if err == nil {
			_, err = c.Discord.WaitChanges(c.t.Context(), cursor)
		}
		if err != nil {
			c.t.Fatal(err)
		}
	}
}

func (c server) answer(in *standin.Interaction, err error) standin.Ack {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
	ack, err := in.Wait(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	return ack
}

func TestK3_ANoteIsPrivateUntilItsCardIsCast(t *testing.T) {
	c := open(t)
	c.deal()
	before := c.Do("bob /card name:Domination")
	if got := c.note(map[string]string{"cost": "2", "duration": "stays", "note": "Mind the range"}); !strings.Contains(got, "is saved") {
		t.Errorf("saving gave\n%s", got)
	}
	for field, want := range map[string]string{"cost": "is not a cost", "duration": "is not a duration"} {
		if got := c.note(map[string]string{field: "7"}); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
	for _, want := range []string{"2 Force (your own note)", "stays in play (your own note)", "Mind the range (your own note)"} {
		c.sees("alice /card name:Domination", want)
	}
	if after := c.Do("bob /card name:Domination"); after != before {
		t.Errorf("bob saw\n%s\nand now sees\n%s", before, after)
	}

	c.Do("alice /phase turn:mine", castDomination)
	c.sees("bob /card name:Domination", "Mind the range (left by a player")
	if got := c.Do("alice /card name:Domination"); strings.Contains(got, "your own") {
		t.Errorf("the entry outlived the cast:\n%s", got)
	}
}
