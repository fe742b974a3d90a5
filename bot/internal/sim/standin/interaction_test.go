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
	r := online(t)
	asked := must(r.as(r.alice).Suggest("game new", "power", standin.Args{"power": "sm"}))
	choices := []*dg.ApplicationCommandOptionChoice{{Name: "Smite", Value: "smite"}}
	r.want(r.respond(r.heard(asked, nil), 8, &dg.InteractionResponseData{Choices: choices}), 0)
	r.equal(must(asked.Wait(t.Context())).Choices[0].Text(), "smite")

	file := standin.Upload{Option: "file", Name: "a b.csv", Data: []byte("cards")}
	in := r.heard(r.as(r.alice).Run("game new", standin.Args{"opponent": r.bob.ID, "flux": "3"}, file))
	data := in.ApplicationCommandData()
	options := data.Options[0].Options
	r.equal(in.ID, "1258291200004222976")
	r.equal([]any{in.Locale, in.Member.Roles, in.Member.Permissions & 32, in.AppPermissions}, []any{dg.French, r.alice.Roles, int64(32), int64(309237697536)})
	r.equal([]any{data.Resolved.Users[r.bob.ID].Username, options[1].IntValue()}, []any{"bob", int64(3)})
	res, err := r.bot.Client.Get(data.Resolved.Attachments[options[2].Value.(string)].URL)
	r.want(err, 0)
	r.equal(must(io.ReadAll(res.Body)), file.Data)
	r.want(res.Body.Close(), 0)
	r.equal(r.heard(r.As(r.bob.ID, r.DM(r.bob.ID)).Run("hand", nil)).User.ID, r.bob.ID)

	for cause, args := range map[string]standin.Args{
		"required": nil, "no option": {"x": "1"}, "not a user": {"opponent": "1"}, "at most 10": {"opponent": r.bob.ID, "flux": "11"},
	} {
		r.fails(second(r.as(r.alice).Run("game new", args)), cause)
	}
	r.fails(second(r.as(r.alice).Run("game", nil)), "needs one of: new")
	r.fails(second(r.as(r.bob).Run("game new", nil)), "lacks the permission")
	r.fails(second(r.As(r.alice.ID, r.DM(r.bob.ID)).Run("hand", nil)), "no channel")
}

func TestWhoSeesAHand(t *testing.T) {
	hand := &dg.InteractionResponseData{Content: "hand", Flags: 64}
	for name, tc := range map[string]struct {
		ack        dg.InteractionResponseType
		data       *dg.InteractionResponseData
		then       string
		alice, bob string
	}{
		"ephemeral reply":              {4, hand, "", "table,hand", "table"},
		"ephemeral defer, edit":        {5, &dg.InteractionResponseData{Flags: 64}, "edit", "table,hand", "table"},
		"silent ack, follow-up":        {6, nil, "follow", "table,hand", "table"},
		"trap: public defer, followup": {5, nil, "follow", "table,hand", "table,hand"},
		"trap: silent ack, edit":       {6, nil, "edit", "hand", "hand"},
		"trap: ephemeral update":       {7, hand, "", "hand", "hand"},
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			r.want(r.post(r.table.ID, controls), 0)
			in := r.heard(r.as(r.alice).Click(r.latest(), "go"))
			r.want(r.respond(in, tc.ack, tc.data), 0)
			switch tc.then {
			case "edit":
				must(r.bot.InteractionResponseEdit(in, &dg.WebhookEdit{Content: new("hand")}))
			case "follow":
				must(r.bot.FollowupMessageCreate(in, true, &dg.WebhookParams{Content: "hand", Flags: 64}))
			}
			r.equal([]string{r.seenBy(r.alice), r.seenBy(r.bob)}, []string{tc.alice, tc.bob})
		})
	}
}

func TestAcknowledgementRules(t *testing.T) {
	r := online(t)
	secret := &dg.InteractionResponseData{Content: "hand", Flags: 64}
	in := r.heard(r.as(r.alice).Run("hand", nil))
	r.want(second(r.bot.InteractionResponse(in)), 10015)
	r.want(r.respond(in, 6, nil), 50035)
	r.want(r.respond(in, 4, secret), 0)
	r.want(r.respond(in, 4, secret), 40060)
	m := must(r.bot.InteractionResponse(in))
	r.want(second(r.bot.ChannelMessageEdit(m.ChannelID, m.ID, "x")), 10008)
	r.fails(second(r.as(r.bob).Click(r.latest(), "go")), "cannot see")

	late := must(r.as(r.alice).Run("hand", nil))
	r.elapsed.Store(int64(3001 * time.Millisecond))
	r.want(r.respond(r.heard(late, nil), 4, secret), 10062)
	r.equal(errors.Is(second(late.Wait(t.Context())), standin.ErrNoAnswer), true)
	r.want(r.respond(r.heard(late, late.Redeliver()), 4, secret), 10062) // no violation
	r.want(r.bot.InteractionResponseDelete(in), 0)
	r.equal(r.seenBy(r.alice), "")
	r.elapsed.Store(int64(16 * time.Minute))
	r.want(second(r.bot.InteractionResponse(in)), 50027)
	r.equal(len(r.Violations()), 6)
}

func TestStalePickOpensAModal(t *testing.T) {
	r := online(t)
	r.want(r.post(r.table.ID, controls), 0)
	old := r.latest()
	r.want(r.raw("PATCH", "channels/"+old.ChannelID+"/messages/"+old.ID, `{"components":[]}`), 0)
	r.fails(second(r.as(r.bob).Pick(r.latest(), "menu", "a")), "no such")
	r.fails(second(r.as(r.bob).Pick(old, "menu", "b")), "not on offer")
	pick := must(r.as(r.bob).Pick(old, "menu", "a"))
	in := r.heard(pick, nil)
	r.equal(in.MessageComponentData().Values, []string{"a"})
	row := dg.ActionsRow{Components: []dg.MessageComponent{dg.TextInput{CustomID: "cut", Label: "Cut", Style: 1, Required: true}}}
	r.want(r.respond(in, 9, &dg.InteractionResponseData{CustomID: "form", Title: "Cut", Components: []dg.MessageComponent{row}}), 0)
	modal := must(pick.Wait(t.Context())).Modal
	r.fails(second(r.as(r.bob).Submit(modal, nil)), "1 to 4000")
	in = r.heard(r.as(r.bob).Submit(modal, map[string]string{"cut": "word"}))
	r.equal(in.ModalSubmitData().Components[0].(*dg.ActionsRow).Components[0].(*dg.TextInput).Value, "word")
	r.want(r.respond(in, 7, &dg.InteractionResponseData{Content: "cut"}), 0)
	r.equal(r.seenBy(r.alice), "cut")
}
