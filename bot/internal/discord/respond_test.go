package discord

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// playing is a connected fixture with /game new registered.
func playing(t *testing.T) *fixture {
	t.Helper()
	fx := newFixture(t, standin.Options{})
	_, err := fx.SetCommands(fx.ctx, fx.server.AppID(), []Command{{
		Name: "game", Description: "Games", LocalNames: map[string]string{"fr": "partie"},
		Options: []CommandOption{{Type: OptionSubcommand, Name: "new", Description: "New", Options: []CommandOption{
			{Type: OptionUser, Name: "opponent", Description: "Who"},
			{Type: OptionInteger, Name: "dice", Description: "Dice", Min: new(0), Max: new(10)},
			{Type: OptionString, Name: "power", Description: "Power", Suggest: true},
			{Type: OptionString, Name: "rules", Description: "Rules", Choices: []Choice{{Name: "Book", Value: "book"}}},
		}}},
	}})
	check(t, err)
	fx.listen()
	fx.expectConnected(true)
	return fx
}

func (fx *fixture) command() *Interaction { return fx.receive(fx.actor.Run("game new", nil)) }

func (fx *fixture) last() standin.Message {
	seen := fx.server.Messages(fx.channel.ID, fx.alice.ID)
	return seen[len(seen)-1]
}

func (fx *fixture) expectPrivate(content string) {
	fx.t.Helper()
	equal(fx.t, "content", fx.last().Content, content)
	equal(fx.t, "ephemeral", fx.last().Ephemeral, true)
}

func TestPrivateRepliesStayPrivate(t *testing.T) {
	t.Parallel()
	fx := playing(t)
	panel := func(content string) Message { m := rich(fx.alice.ID); m.Content = content; return m }

	i := fx.receive(fx.actor.Run("game new", standin.Args{"opponent": fx.alice.ID, "dice": "3"}))
	equal(t, "command", fmt.Sprint(i.Command, i.Options["dice"], i.Users[i.Options["opponent"]].Name, i.Locale), "game new3Alicefr")
	equal(t, "manager", i.Permissions.Has(ManageGuild), true)
	check(t, fx.Defer(fx.ctx, i))
	check(t, fx.EditReply(fx.ctx, i, panel("one")))
	fx.expectPrivate("one")

	i = fx.receive(fx.actor.Pick(fx.last(), "s", "2"))
	equal(t, "values", fmt.Sprint(i.Values), "[2]")
	check(t, fx.Update(fx.ctx, i, panel("two")))
	fx.expectPrivate("two")

	check(t, fx.Reply(fx.ctx, fx.command(), panel("three")))
	fx.expectPrivate("three")

	check(t, fx.ReplyInPublic(fx.ctx, fx.command(), panel("post")))
	post := fx.last()
	equal(t, "ephemeral", post.Ephemeral, false)
	i = fx.receive(fx.actor.Click(post, "a"))
	check(t, fx.Defer(fx.ctx, i))
	before := fx.requests()
	equal(t, "Update", fx.Update(fx.ctx, i, panel("hand")), errNotPrivate)
	equal(t, "EditReply", fx.EditReply(fx.ctx, i, panel("hand")), errNotPrivate)
	equal(t, "requests", fx.requests(), before)
	check(t, fx.FollowUp(fx.ctx, i, panel("hand")))
	fx.expectPrivate("hand")
}

func TestSuggestionsAndModals(t *testing.T) {
	t.Parallel()
	fx := playing(t)
	for offered, want := range map[int]int{0: 0, 30: 25} {
		typed, err := fx.actor.Suggest("game new", "power", standin.Args{"power": "sm"})
		i := fx.receive(typed, err)
		equal(t, "typed", i.Options[i.Focused], "sm")
		choices := []Choice{{Name: "too long", Value: strings.Repeat("1", MaxValue+1)}}
		for n := range offered {
			choices = append(choices, Choice{Name: fmt.Sprint(n), Value: fmt.Sprint(n)})
		}
		check(t, fx.Suggest(fx.ctx, i, choices))
		ack, err := typed.Wait(fx.ctx)
		check(t, err)
		equal(t, "choices", len(ack.Choices), want)
	}

	_, err := fx.Send(fx.ctx, fx.channel.ID, rich(fx.alice.ID), "")
	check(t, err)
	tap, err := fx.actor.Click(fx.last(), "a")
	sides := []Option{{Label: "Red", Value: "r"}, {Label: "Blue", Value: "b"}}
	check(t, fx.OpenModal(fx.ctx, fx.receive(tap, err), Modal{ID: "m", Title: "Cut", Fields: []Field{
		{ID: "word", Label: "Word", Help: "Any word", MaxLength: 9},
		{ID: "kept", Label: "Side", Options: sides, Value: "b", Required: true}, {ID: "blank", Label: "Ally", Options: sides},
	}}))
	ack, err := tap.Wait(fx.ctx)
	check(t, err)
	i := fx.receive(fx.actor.Submit(ack.Modal, map[string]string{"word": "waaagh"}))
	equal(t, "form", i.CustomID+" "+i.Options["word"], "m waaagh")
	equal(t, "selects", i.Options["kept"]+","+i.Options["blank"], "b,")
	check(t, fx.Defer(fx.ctx, i))
	equal(t, "EditReply", fx.EditReply(fx.ctx, i, Message{Content: "hand"}), errNotPrivate)
}

func TestCallbackRetries(t *testing.T) {
	t.Parallel()
	taken := standin.Fault{Kind: standin.Failure, Status: 400, Code: CodeAcknowledged}
	broken := standin.Fault{Kind: standin.Failure}
	for name, tc := range map[string]struct {
		faults   []standin.Fault
		late     bool
		want     Class
		requests int
	}{
		"passing failures":          {faults: []standin.Fault{broken, {Kind: standin.RateLimit}}, requests: 3},
		"lost reply":                {faults: []standin.Fault{{Kind: standin.DropReply}, taken}, requests: 2},
		"someone else's answer":     {faults: []standin.Fault{taken}, want: Refused, requests: 1},
		"the same after a sure 429": {faults: []standin.Fault{{Kind: standin.RateLimit}, taken}, want: Refused, requests: 2},
		"out of time":               {faults: []standin.Fault{broken}, late: true, want: Passing, requests: 1},
		"expired token":             {faults: []standin.Fault{{Kind: standin.Failure, Status: 401, Code: 50027}}, want: Refused, requests: 1},
		"lasting failure":           {faults: []standin.Fault{broken, broken, broken, broken, {Kind: standin.DropReply}}, want: Passing, requests: 5},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			fx := playing(t)
			i := fx.command()
			if tc.late {
				i.Received = time.Now().Add(-callbackWindow)
			}
			fx.limiter.pause(time.Hour)
			fx.failNext(tc.faults...)
			before := fx.requests()
			err := fx.Defer(fx.ctx, i)
			equal(t, "class", ClassOf(err), tc.want)
			equal(t, "requests", fx.requests()-before, tc.requests)
			lacks(t, fmt.Sprintf("%v %#v", err, err), i.Token.reveal())
		})
	}
}

func TestRepliesShareNoLockAndCarryNoBotToken(t *testing.T) {
	t.Parallel()
	const edits = 8
	var arrived, done sync.WaitGroup
	arrived.Add(edits)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
		equal(t, "Authorization", req.Header.Get("Authorization"), "")
		arrived.Done()
		arrived.Wait()
	}))
	defer server.Close()
	c, err := New(quick("token", server.URL))
	check(t, err)
	defer c.Close()
	failures := make([]error, edits)
	for n := range edits {
		done.Go(func() {
			failures[n] = c.EditReply(t.Context(), &Interaction{AppID: "1", Token: newToken(fmt.Sprint(n))}, Message{Content: "x"})
		})
	}
	done.Wait()
	check(t, errors.Join(failures...))
}
