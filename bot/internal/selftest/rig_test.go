package selftest

import (
	"context"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/openapi"
	"warpdealer/bot/internal/ui/text"
)

var (
	loadCatalog = sync.OnceValues(text.Load)
	loadSpec    = sync.OnceValues(func() (*openapi.Spec, error) { return openapi.Load(os.Getenv("DISCORD_OPENAPI")) })
)

// rig is a server with one channel, and an owner who taps and submits when asked.
type rig struct {
	*standin.Server
	t                     *testing.T
	options               Options
	owner, guild, channel string
	// host is what the owner does about the prompt.
	host func(prompt standin.Message)
	// hook, if set, sees each request first.
	hook func(standin.Request) standin.Fault
	// stop is Ctrl-C.
	stop context.CancelFunc
	// about starts with the name of the check under test. Unless it is empty, the
	// slower of the others are left out.
	about string
	// hurry gives the check under test almost no time.
	hurry bool
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newRig(t *testing.T, o standin.Options) *rig {
	o.AckWindow, o.Check = time.Minute, must(loadSpec()).Check
	r := &rig{Server: must(standin.Start(o)), t: t}
	t.Cleanup(r.Close)
	r.owner, r.guild = r.AddUser(standin.User{Name: "alice", Locale: "fr"}).ID, r.AddGuild(standin.Guild{}).ID
	r.channel = r.AddChannel(r.guild, "table").ID
	r.host = func(prompt standin.Message) { r.submit(r.tap(prompt), nil) }
	r.options = Options{
		Discord: discord.Config{
			Token: r.Token(), API: r.URL(), LoopbackOnly: true, PerSecond: -1,
			RetryPause: time.Millisecond, MinBackoff: time.Millisecond, IdentifyGap: time.Millisecond,
		},
		Catalog: must(loadCatalog()), Commands: []discord.Command{{Name: "roll", Description: "Roll"}},
		Channel: r.channel, Wait: time.Minute,
	}
	r.about = "none"
	return r
}

// tap returns the form, if one opens.
func (r *rig) tap(prompt standin.Message) *standin.Modal {
	in, err := r.As(r.owner, r.channel).Click(prompt, prompt.Controls()[0].CustomID)
	if err != nil {
		return nil
	}
	ack, _ := in.Wait(r.t.Context())
	return ack.Modal
}

func (r *rig) submit(form *standin.Modal, values map[string]string, uploads ...standin.Upload) {
	_, _ = r.As(r.owner, r.channel).Submit(form, values, uploads...) // the report shows what came of it
}

// fail spoils the requests whose method and route end in route, and whose body has a text.
func (r *rig) fail(route, body string, fault standin.Fault) {
	method, end, _ := strings.Cut(route, " ")
	r.hook = func(req standin.Request) standin.Fault {
		if req.Method == method && strings.HasSuffix(req.Route, end) && strings.Contains(string(req.Body), body) {
			return fault
		}
		return standin.Fault{}
	}
}

func refusal(status, code int) standin.Fault {
	return standin.Fault{Kind: standin.Failure, Status: status, Code: code}
}

func (r *rig) revoke(p standin.Permissions) {
	r.UpdateChannel(r.channel, func(c *standin.Channel) { c.Permissions &^= p })
}

// run returns the report with its spaces collapsed. No report may hold a token or an id.
func (r *rig) run() (string, error) {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(r.t.Context())
	defer r.stop()
	r.SetFaults(func(req standin.Request) standin.Fault {
		if r.hook == nil {
			return standin.Fault{}
		}
		return r.hook(req)
	})
	go func() {
		for cursor := 0; ctx.Err() == nil; {
			changes, _ := r.WaitChanges(ctx, cursor)
			for _, c := range changes {
				if cursor = c.Seq; c.Kind == standin.Created && strings.Contains(c.Message.Content, "**Test…**") {
					r.host(c.Message)
				}
			}
		}
	}()
	var out strings.Builder
	r.options.Report = &out
	test := must(newTest(r.options))
	err := test.perform(ctx, r.choose(test.unattended()), r.choose(test.attended()))
	r.t.Log("\n" + out.String())
	if regexp.MustCompile(`\d{15}|\[id\]|interaction-token|` + r.options.Discord.Token).MatchString(out.String()) {
		r.t.Error("the report holds a token or an id")
	}
	for _, v := range r.Violations() {
		r.t.Errorf("Discord would refuse: %v", v)
	}
	return strings.Join(strings.Fields(out.String()), " "), err
}

func (r *rig) choose(all []check) (chosen []check) {
	costly := []string{"heartbeat", "the largest message", "upload and replace a picture", "DM the owner", "the largest upload"}
	for _, c := range all {
		run, named := c.run, strings.HasPrefix(r.about, c.name)
		if named && r.hurry {
			c.run = func(ctx context.Context) error {
				ctx, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
				defer cancel()
				return run(ctx)
			}
		}
		if named || r.about == "" || !slices.Contains(costly, c.name) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// left counts the messages and the open threads that are still there.
func (r *rig) left() (n int) {
	for _, c := range r.Changes(0) {
		if _, there := r.Message(c.Message.ID); there && c.Kind == standin.Created {
			n++
		}
	}
	for _, thread := range r.Threads(r.guild) {
		if !thread.Archived && thread.OwnerID != "" {
			n++
		}
	}
	return n
}

// expect runs the test, which must end as said, clean up, and report each text.
func (r *rig) expect(pass bool, texts ...string) {
	r.t.Helper()
	report, err := r.run()
	if (err == nil) != pass {
		r.t.Errorf("it ended with %v", err)
	}
	for _, text := range texts {
		if !regexp.MustCompile(text).MatchString(report) {
			r.t.Errorf("the report lacks %q", text)
		}
	}
	if left := r.left(); (left > 0) != strings.Contains(report, "FAILED clean up") {
		r.t.Errorf("%d messages or threads are left", left)
	}
}
