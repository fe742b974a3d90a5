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

// playing is a connected rig with /game new registered.
func playing(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, standin.Options{})
	check(t, r.SetCommands(r.ctx, r.server.AppID(), []Command{{
		Name: "game", Description: "Games", LocalNames: map[string]string{"fr": "partie"},
		Options: []CommandOption{{Type: OptionSubcommand, Name: "new", Description: "New", Options: []CommandOption{
			{Type: OptionUser, Name: "opponent", Description: "Who"},
			{Type: OptionInteger, Name: "dice", Description: "Dice", Min: new(0), Max: new(10)},
			{Type: OptionString, Name: "power", Description: "Power", Suggest: true},
			{Type: OptionString, Name: "rules", Description: "Rules", Choices: []Choice{{Name: "Book", Value: "book"}}},
		}}},
	}}))
	r.listen()
	r.expectConnected(true)
	return r
}

func (r *rig) command() *Interaction { return r.receive(r.actor.Run("game new", nil)) }

func (r *rig) last() standin.Message {
	seen := r.server.Messages(r.channel.ID, r.alice.ID)
	return seen[len(seen)-1]
}

func (r *rig) expectPrivate(content string) {
	r.t.Helper()
	equal(r.t, "content", r.last().Content, content)
	equal(r.t, "ephemeral", r.last().Ephemeral, true)
}

func TestPrivateRepliesStayPrivate(t *testing.T) {
	t.Parallel()
	r := playing(t)
	panel := func(content string) Message { m := rich(r.alice.ID); m.Content = content; return m }

	i := r.receive(r.actor.Run("game new", standin.Args{"opponent": r.alice.ID, "dice": "3"}))
	equal(t, "command", fmt.Sprint(i.Command, i.Options["dice"], i.Users[i.Options["opponent"]].Name, i.Locale), "game new3Alicefr")
	equal(t, "manager", i.Permissions.Has(ManageGuild), true)
	check(t, r.Defer(r.ctx, i))
	check(t, r.EditReply(r.ctx, i, panel("one")))
	r.expectPrivate("one")

	i = r.receive(r.actor.Pick(r.last(), "s", "2"))
	equal(t, "values", fmt.Sprint(i.Values), "[2]")
	check(t, r.Update(r.ctx, i, panel("two")))
	r.expectPrivate("two")

	check(t, r.Reply(r.ctx, r.command(), panel("three")))
	r.expectPrivate("three")

	check(t, r.ReplyInPublic(r.ctx, r.command(), panel("post")))
	post := r.last()
	equal(t, "ephemeral", post.Ephemeral, false)
	i = r.receive(r.actor.Click(post, "a"))
	check(t, r.Defer(r.ctx, i))
	before := r.requests()
	equal(t, "Update", r.Update(r.ctx, i, panel("hand")), errNotPrivate)
	equal(t, "EditReply", r.EditReply(r.ctx, i, panel("hand")), errNotPrivate)
	equal(t, "requests", r.requests(), before)
	check(t, r.FollowUp(r.ctx, i, panel("hand")))
	r.expectPrivate("hand")
}

func TestSuggestionsAndModals(t *testing.T) {
	t.Parallel()
	r := playing(t)
	for offered, want := range map[int]int{0: 0, 30: 25} {
		typed, err := r.actor.Suggest("game new", "power", standin.Args{"power": "sm"})
		i := r.receive(typed, err)
		equal(t, "typed", i.Options[i.Focused], "sm")
		choices := []Choice{{Name: "too long", Value: strings.Repeat("1", MaxValue+1)}}
		for n := range offered {
			choices = append(choices, Choice{Name: fmt.Sprint(n), Value: fmt.Sprint(n)})
		}
		check(t, r.Suggest(r.ctx, i, choices))
		ack, err := typed.Wait(r.ctx)
		check(t, err)
		equal(t, "choices", len(ack.Choices), want)
	}

	_, err := r.Send(r.ctx, r.channel.ID, rich(r.alice.ID), "")
	check(t, err)
	tap, err := r.actor.Click(r.last(), "a")
	check(t, r.OpenModal(r.ctx, r.receive(tap, err), Modal{ID: "m", Title: "Cut", Fields: []Field{{ID: "word", Label: "Word", MaxLength: 9}}}))
	ack, err := tap.Wait(r.ctx)
	check(t, err)
	i := r.receive(r.actor.Submit(ack.Modal, map[string]string{"word": "waaagh"}))
	equal(t, "form", i.CustomID+" "+i.Options["word"], "m waaagh")
	check(t, r.Defer(r.ctx, i))
	equal(t, "EditReply", r.EditReply(r.ctx, i, Message{Content: "hand"}), errNotPrivate)
}

func TestCallbackRetries(t *testing.T) {
	t.Parallel()
	taken := standin.Fault{Kind: standin.Failure, Status: 400, Code: codeAcknowledged}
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
			r := playing(t)
			i := r.command()
			if tc.late {
				i.Received = time.Now().Add(-callbackWindow)
			}
			r.limiter.pause(time.Hour)
			r.failNext(tc.faults...)
			before := r.requests()
			err := r.Defer(r.ctx, i)
			equal(t, "class", ClassOf(err), tc.want)
			equal(t, "requests", r.requests()-before, tc.requests)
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
