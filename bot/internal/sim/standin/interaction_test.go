package standin_test

import (
	"errors"
	"io"
	"testing"
	"time"

	dg "github.com/bwmarrin/discordgo"

	"warpdealer/bot/internal/sim/standin"
)

func TestCommandReachesTheBotAsTyped(t *testing.T) {
	fx := online(t)
	asked := must(fx.as(fx.alice).Suggest("game new", "power", standin.Args{"power": "sm"}))
	fx.want(fx.respond(fx.received(asked, nil), 8, `{"choices":[{"name":"Smite","value":"smite"}]}`), 0)
	fx.equal(must(asked.Wait(t.Context())).Choices[0].Text(), "smite")

	file := standin.Upload{Option: "file", Name: "a b.csv", Data: []byte("cards")}
	in := fx.received(fx.as(fx.alice).Run("game new", standin.Args{"opponent": fx.bob.ID, "flux": "3"}, file))
	data := in.ApplicationCommandData()
	options := data.Options[0].Options
	fx.equal(in.ID, "1258291200004222976")
	fx.equal([]any{in.Locale, in.Member.Roles, in.Member.Permissions & 32, in.AppPermissions}, []any{dg.French, fx.alice.Roles, int64(32), int64(309237681152)})
	fx.equal([]any{data.Resolved.Users[fx.bob.ID].Username, options[1].IntValue()}, []any{"bob", int64(3)})
	res, err := fx.bot.Client.Get(data.Resolved.Attachments[options[2].Value.(string)].URL)
	fx.want(err, 0)
	fx.equal(must(io.ReadAll(res.Body)), file.Data)
	fx.want(res.Body.Close(), 0)
	fx.equal(fx.received(fx.As(fx.bob.ID, fx.DM(fx.bob.ID)).Run("hand", nil)).User.ID, fx.bob.ID)

	for cause, args := range map[string]standin.Args{
		"required": nil, "no option": {"x": "1"}, "not a user": {"opponent": "1"}, "at most 10": {"opponent": fx.bob.ID, "flux": "11"},
	} {
		fx.fails(second(fx.as(fx.alice).Run("game new", args)), cause)
	}
	fx.fails(second(fx.as(fx.alice).Run("game", nil)), "needs one of: new")
	fx.fails(second(fx.As(fx.bob.ID, fx.DM(fx.bob.ID)).Run("game new", nil)), "not available here")
	fx.fails(second(fx.As(fx.alice.ID, fx.DM(fx.bob.ID)).Run("hand", nil)), "no channel")
}

func TestWhoSeesAHand(t *testing.T) {
	for name, tc := range map[string]struct {
		ack        int
		data       string
		then       string
		alice, bob string
	}{
		"ephemeral reply":              {4, hand, "", "table,hand", "table"},
		"ephemeral defer, edit":        {5, `{"flags":64}`, "edit", "table,hand", "table"},
		"silent ack, follow-up":        {6, "", "follow", "table,hand", "table"},
		"trap: public defer, followup": {5, "", "follow", "table,hand", "table,hand"},
		"trap: silent ack, edit":       {6, "", "edit", "hand", "hand"},
		"trap: ephemeral update":       {7, hand, "", "hand", "hand"},
	} {
		t.Run(name, func(t *testing.T) {
			fx := online(t)
			fx.want(fx.post(fx.table.ID, controls), 0)
			in := fx.received(fx.as(fx.alice).Click(fx.latest(), "go"))
			fx.want(fx.respond(in, tc.ack, tc.data), 0)
			switch tc.then {
			case "edit":
				fx.want(fx.editReply(in), 0)
			case "follow":
				fx.want(fx.raw("POST", "webhooks/"+in.AppID+"/"+in.Token, hand), 0)
			}
			fx.equal([]string{fx.seenBy(fx.alice), fx.seenBy(fx.bob)}, []string{tc.alice, tc.bob})
		})
	}
}

func TestAcknowledgementRules(t *testing.T) {
	fx := online(t)
	in := fx.received(fx.as(fx.alice).Run("hand", nil))
	fx.want(fx.editReply(in), 10015)
	fx.want(fx.respond(in, 6, ""), 50035)
	fx.want(fx.respond(in, 4, hand), 0)
	fx.want(fx.respond(in, 4, hand), 40060)
	fx.want(fx.edit(fx.latest(), hello), 10008)
	fx.fails(second(fx.as(fx.bob).Click(fx.latest(), "go")), "cannot see")

	late := must(fx.as(fx.alice).Run("hand", nil))
	fx.elapsed.Store(int64(3001 * time.Millisecond))
	fx.want(fx.respond(fx.received(late, nil), 4, hand), 10062)
	fx.equal(errors.Is(second(late.Wait(t.Context())), standin.ErrNoAnswer), true)
	fx.want(fx.respond(fx.received(late, late.Redeliver()), 4, hand), 10062) // no violation
	fx.want(fx.bot.InteractionResponseDelete(in), 0)
	fx.equal(fx.seenBy(fx.alice), "")
	fx.elapsed.Store(int64(16 * time.Minute))
	fx.want(fx.editReply(in), 50027)
	fx.equal(len(fx.Violations()), 6)
}

func TestStalePickOpensAModal(t *testing.T) {
	fx := online(t)
	fx.want(fx.post(fx.table.ID, controls), 0)
	old := fx.latest()
	fx.want(fx.edit(old, `{"components":[]}`), 0)
	fx.fails(second(fx.as(fx.bob).Pick(fx.latest(), "menu", "a")), "no such")
	fx.fails(second(fx.as(fx.bob).Pick(old, "menu", "b")), "not on offer")
	pick := must(fx.as(fx.bob).Pick(old, "menu", "a"))
	in := fx.received(pick, nil)
	fx.equal(in.MessageComponentData().Values, []string{"a"})
	open := func(components string) error {
		return fx.raw("POST", "interactions/"+in.ID+"/"+in.Token+"/callback",
			`{"type":9,"data":{"custom_id":"form","title":"Cut","components":[`+components+`]}}`)
	}
	label := func(control string) string { return `{"type":18,"label":"Cut","component":{` + control + `}}` }
	const input, menu = `"type":4,"custom_id":"cut","style":1`, `"type":3,"custom_id":"side","options":[{"label":"A","value":"a","default":true}]`
	for _, refused := range []string{
		`{"type":1,"components":[{` + input + `,"label":"Cut"}]}`, `{"type":18,"label":"Cut"}`, `{"type":18,"component":{` + input + `}}`,
		label(input + `,"label":"Cut"`), label(menu + `,"disabled":true`), label(menu + `,"min_values":0`),
		label(`"type":2,"custom_id":"b","style":1`), label(input) + "," + label(input),
	} {
		fx.want(open(refused), 50035)
	}
	fx.want(open(label(input)+","+label(menu)), 0)
	modal := must(pick.Wait(t.Context())).Modal
	fx.equal(modal.Inputs[1].Label+" "+modal.Inputs[1].Value, "Cut a")
	fx.fails(second(fx.as(fx.bob).Submit(modal, nil)), "1 to 4000")
	for _, side := range []string{"", "b"} {
		fx.fails(second(fx.as(fx.bob).Submit(modal, map[string]string{"cut": "word", "side": side})), "one of its options")
	}
	// discordgo cannot read a label, so the answer goes by the stand-in's own id.
	sent := must(fx.as(fx.bob).Submit(modal, map[string]string{"cut": "word"}))
	fx.want(fx.respond(&dg.Interaction{ID: sent.ID, Token: sent.Token()}, 7, `{"content":"cut"}`), 0)
	fx.equal(fx.seenBy(fx.alice), "cut")
}
