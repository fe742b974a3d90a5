package posted_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/script"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/hulk"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// runner plays one script at a table of its own.
type runner struct {
	t         *testing.T
	table     *transcript.Table
	bot       bot
	channel   string
	variables map[string]string
	form      *standin.Modal // the latest that was opened
	// read counts the entries of each game that have been seen.
	read map[store.GameID]int
}

// effect is what came of a step.
type effect struct {
	actions []action
	// shelves holds the stored values by "KIND OWNER".
	shelves map[string][]json.RawMessage
	// messages holds the replies and the public posts.
	messages []standin.Message
	form     *standin.Modal
}

// action is the start of a log's entry, as it is stored.
type action struct {
	Game   store.GameID
	Side   table.Side
	Action struct {
		Kind string
		Data json.RawMessage
	}
}

// head is as in "1a Cast": the game, the side and the kind.
func (a action) head() string { return fmt.Sprintf("%d%c %s", a.Game, 'a'+rune(a.Side), a.Action.Kind) }

// bot stands in for the table's own, which cannot be asked to finish an
// interaction that no line of package script made.
type bot struct{ *app.App }

func (bot) Restart(context.Context) error { return errors.ErrUnsupported }

func newRunner(t *testing.T) *runner {
	t.Helper()
	r := &runner{t: t, table: transcript.Open(t, local.Options{}), variables: map[string]string{}, read: map[store.GameID]int{}}
	r.must(r.table.Stop())
	running, err := app.Start(context.WithoutCancel(t.Context()), r.table.App())
	r.must(err)
	t.Cleanup(func() { r.must(running.Close()) })
	r.bot = bot{running}
	r.table.Room = script.New(r.table.Discord, r.bot)
	r.channel = r.table.ChannelID("table-1")
	for _, name := range []string{"alice", "bob", "carol", "mod"} {
		r.variables[name] = r.table.UserID(name)
	}
	return r
}

func (r *runner) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// expand fills in the variables that have a value.
func (r *runner) expand(text string) string {
	return os.Expand(text, func(name string) string {
		if value, known := r.variables[name]; known {
			return value
		}
		return "$" + name
	})
}

func (r *runner) run(s step) {
	c, literal := parseControl(r.expand(s.line))
	var e effect
	if literal {
		e = r.use(c)
	} else {
		e = r.observe(func() { r.table.Do(s.line) })
	}
	if literal && len(s.checks) == 0 {
		r.t.Fatalf("%s: %s\nhas no check below it. This came of it:\n%s", s.place, s.line, e)
	}
	for _, check := range s.checks {
		if !r.holds(r.expand(check), c, e) {
			r.t.Fatalf("%s: %s\nno longer %s\nThis came of it:\n%s", s.place, s.line, check, e)
		}
	}
}

// use sends an id as if the channel's latest message carried it.
func (r *runner) use(c control) effect {
	user := r.table.UserID(c.who)
	actor, seen := r.table.Discord.As(user, r.channel), r.table.Discord.Messages(r.channel, user)
	if len(seen) == 0 {
		r.t.Fatalf("%s sees no message to tap", c.who)
	}
	m, component := seen[len(seen)-1], standin.Component{Type: standin.Button, CustomID: c.id}
	if c.how == "pick" {
		component.Type, component.MaxValues = standin.Select, new(len(c.values))
		for _, value := range c.values {
			component.Options = append(component.Options, standin.SelectOption{Value: value})
		}
	}
	m.Components = []standin.Component{{Type: standin.Row, Components: []standin.Component{component}}}

	var ack standin.Ack
	e := r.observe(func() {
		var in *standin.Interaction
		var err error
		switch c.how {
		case "tap":
			in, err = actor.Click(m, c.id)
		case "pick":
			in, err = actor.Pick(m, c.id, c.values...)
		default:
			form, uploads := r.filled(c)
			in, err = actor.Submit(form, nil, uploads...)
		}
		r.must(err)
		ack, err = in.Wait(r.t.Context())
		r.must(err)
		r.must(r.bot.Settle(r.t.Context(), in.ID))
		_, err = r.table.Catchup(r.t.Context())
		r.must(err)
	})
	if e.form = ack.Modal; e.form != nil {
		r.form = e.form
	}
	return e
}

// filled is the open form, with the control's id and fields in place of its own.
func (r *runner) filled(c control) (_ *standin.Modal, uploads []standin.Upload) {
	if r.form == nil {
		r.t.Fatal("no form is open")
	}
	form := *r.form
	form.CustomID, form.Inputs = c.id, nil
	for _, field := range c.values {
		id, value, _ := strings.Cut(field, "=")
		input := standin.Component{CustomID: id, Value: value, Required: new(false)}
		if path, attached := strings.CutPrefix(value, "@"); attached {
			data, err := os.ReadFile(path)
			r.must(err)
			input.Type, uploads = standin.FileUpload, append(uploads, standin.Upload{Option: id, Name: path, Data: data})
		}
		form.Inputs = append(form.Inputs, input)
	}
	return &form, uploads
}

// observe runs act, which must leave the bot idle. It reads a copy of the
// database, since the bot has locked the file itself.
func (r *runner) observe(act func()) effect {
	cursor := r.table.Discord.Cursor()
	act()
	data, err := os.ReadFile(r.table.App().DB)
	r.must(err)
	copied := r.table.App().DB + ".copy"
	r.must(os.WriteFile(copied, data, 0o600))
	e := effect{shelves: map[string][]json.RawMessage{}}
	db, err := store.Open(copied, psychic.Ruleset(), hulk.Ruleset())
	r.must(err)
	r.must(db.View(func(tx *store.Tx) error {
		e.actions = r.newActions(tx)
		r.readShelves(tx, e.shelves)
		return nil
	}))
	r.must(db.Close())
	for _, change := range r.table.Discord.Changes(cursor) {
		if m := change.Message; !m.Loading && (m.Ephemeral || m.OnlyFor == "") {
			e.messages = append(e.messages, m)
		}
	}
	return e
}

func (r *runner) newActions(tx *store.Tx) []action {
	var actions []action
	for id := store.GameID(1); ; id++ {
		g, err := tx.Game(id)
		if errors.Is(err, store.ErrNotFound) {
			return actions
		}
		r.must(err)
		if int(g.Table.View().Seq) == r.read[id] {
			continue
		}
		log, err := tx.Log(g)
		r.must(err)
		codec := table.NewCodec(psychic.Ruleset())
		if g.Rules != codec.Ruleset().Name {
			codec = table.NewCodec(hulk.Ruleset())
		}
		for _, entry := range log[r.read[id]:] {
			data, err := codec.EncodeEntry(entry)
			r.must(err)
			a := action{Game: id}
			r.must(json.Unmarshal(data, &a))
			actions = append(actions, a)
		}
		r.read[id] = len(log)
	}
}

func (r *runner) readShelves(tx *store.Tx, into map[string][]json.RawMessage) {
	read := func(key, owner string, shelf store.Shelf[json.RawMessage]) {
		for _, name := range shelf.Names(tx, owner) {
			value, err := shelf.Get(tx, owner, name)
			r.must(err)
			into[key] = append(into[key], value)
		}
	}
	for _, name := range []string{"alice", "bob", "carol", "mod"} {
		user := r.table.UserID(name)
		for kind := range tx.Shelved(table.UserID(user)) {
			read(kind+" "+name, user, store.UserShelf[json.RawMessage](kind))
		}
	}
	channel, _ := r.table.Discord.Channel(r.channel)
	for _, kind := range []string{"deck", "league"} {
		read(kind+" server", channel.GuildID, store.ServerShelf[json.RawMessage](kind))
	}
}

// calls lists the verb and arguments of each button and menu option.
func (e effect) calls() []string {
	var calls []string
	for _, m := range e.messages {
		for _, c := range m.Controls() {
			if c.Type == standin.Button {
				calls = append(calls, callOf(c.CustomID))
			}
			for _, o := range c.Options {
				calls = append(calls, callOf(c.CustomID)+o.Value)
			}
		}
	}
	return calls
}

func (e effect) said() string {
	var b strings.Builder
	for _, m := range e.messages {
		fmt.Fprintln(&b, m.Content)
	}
	return b.String()
}

// String is in the form of checks, for a failure's message.
func (e effect) String() string {
	var lines []string
	for _, a := range e.actions {
		lines = append(lines, fmt.Sprintf("  logs %s %.600s", a.head(), a.Action.Data))
	}
	for key, values := range e.shelves {
		for _, value := range values {
			lines = append(lines, fmt.Sprintf("  keeps %s %.600s", key, value))
		}
	}
	if e.form != nil {
		lines = append(lines, "  opens "+callOf(e.form.CustomID))
	}
	lines = append(lines, "  offers "+strings.Join(slices.Compact(e.calls()), " | "))
	return strings.Join(lines, "\n") + "\nThe bot said:\n" + e.said()
}
