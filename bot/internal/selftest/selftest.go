// Package selftest tries on Discord what the bot does there, with the bot's own client
// and with no game or database, and reports to the host what works.
package selftest

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
)

const (
	// checkTimeout bounds one check, and totalTimeout all those that need no tap.
	checkTimeout, totalTimeout = 15 * time.Second, 40 * time.Second
	cleanUpTimeout             = 20 * time.Second
)

// Options sets up a self-test.
type Options struct {
	Discord  discord.Config
	Catalog  *text.Catalog
	Commands []discord.Command
	// Channel is where the test posts.
	Channel discord.ID
	// Wait is the time allowed for the tap, and again for the form. 0 asks for neither.
	Wait time.Duration
	// Report gets a line for each check as it ends.
	Report io.Writer
}

// test is one run.
type test struct {
	Options
	client *discord.Client
	report report
	// run tells this run's controls and nonces from any other's.
	run string

	application discord.Application
	channel     discord.Channel
	gateway     gateway
	made        made
	// taps carries the uses of the prompt's button and of its form.
	taps chan *discord.Interaction
	// submitted is the form as it came back.
	submitted *discord.Interaction

	background sync.WaitGroup
}

// check is one line of the report. It runs only if those that it needs have passed.
type check struct {
	name  string
	run   func(context.Context) error
	needs []string
}

// The checks that others need.
const (
	checkToken   = "sign in with the token"
	checkPortal  = "the application's settings"
	checkConnect = "connect to the gateway"
	checkPost    = "post and edit text"
	checkFiles   = "upload files"
	checkThread  = "open a thread"
	checkTap     = "a tap"
	checkForm    = "a form"
)

func (t *test) unattended() []check {
	token, connect, post := []string{checkToken}, []string{checkConnect}, []string{checkPost}
	return []check{
		{checkToken, t.signIn, nil},
		{checkPortal, t.portal, token},
		{checkConnect, t.connect, token},
		{"heartbeat", t.heartbeat, connect},
		{"resume after a drop", t.resume, connect},
		{"register the commands", t.register, token},
		{checkPost, t.firstPost, token},
		{"mention the owner", t.showing(t.mention), post},
		{"buttons and menus", t.showing(t.controls), post},
		{"the largest message", t.showing(t.largest), post},
		{"upload and replace a picture", t.showing(t.pictures), post},
		{checkFiles, t.showing(t.files), post},
		{"repeat a nonce, and get one post", t.repeatNonce, post},
		{checkThread, t.openThread, post},
		{"post in an archived thread", t.reopenThread, []string{checkThread}},
		{"DM the owner", t.directMessage, token},
		{"the largest upload", t.largestUpload, []string{checkFiles}},
	}
}

func (t *test) attended() []check {
	return []check{
		{checkTap, t.tap, []string{checkPortal, checkConnect, checkPost}},
		{checkForm, t.form, []string{checkTap}},
		{"a private reply", t.privateReply, []string{checkForm}},
	}
}

// Run makes the checks and removes what they posted, even if ctx ends. It returns an
// error if one failed, or if it was stopped.
func Run(ctx context.Context, o Options) error {
	t, err := newTest(o)
	if err != nil {
		return err
	}
	return t.perform(ctx, t.unattended(), t.attended())
}

func newTest(o Options) (*test, error) {
	client, err := discord.New(o.Discord)
	return &test{Options: o, client: client, report: report{out: o.Report}, run: rand.Text()[:12], taps: make(chan *discord.Interaction, 16)}, err
}

func (t *test) perform(ctx context.Context, unattended, attended []check) error {
	defer t.client.Close()
	if t.Wait > 0 {
		t.report.print("Open the channel in Discord: you will soon be asked to tap a button there.\n")
	}

	limited, cancel := context.WithTimeout(ctx, totalTimeout)
	defer cancel()
	for _, c := range unattended {
		one, cancel := context.WithTimeout(limited, checkTimeout)
		t.try(one, c)
		cancel()
	}
	late := limited.Err() != nil && t.report.failed > 0
	for _, c := range attended {
		t.try(kit.Either(late, limited, ctx), c)
	}

	t.gateway.close()
	t.background.Wait()
	t.cleanUp(context.WithoutCancel(ctx))
	return t.report.conclude(ctx.Err() != nil)
}

// try runs a check if it can be run, and reports it.
func (t *test) try(ctx context.Context, c check) {
	const stopped = notChecked("The test was stopped.")
	var err error
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		err = stopped
	case slices.ContainsFunc(c.needs, func(name string) bool { return !slices.Contains(t.report.passed, name) }):
		err = notChecked("")
	case ctx.Err() != nil && t.report.failed > 0: // with no failure yet, the lack of time must make one
		err = notChecked("The time ran out.")
	default:
		if err = c.run(ctx); err != nil && errors.Is(ctx.Err(), context.Canceled) {
			err = stopped
		}
	}
	t.report.add(c.name, err)
}

// retry repeats a call whose failure may pass, as the bot does, but only a few times.
// A rate limit is waited out for as long as ctx allows.
func (t *test) retry(ctx context.Context, call func() error) error {
	const attempts = 3
	pause := cmp.Or(t.Discord.RetryPause, 500*time.Millisecond)
	for failures := 0; ; {
		err := call()
		failure, ok := errors.AsType[*discord.Error](err)
		if !ok || failure.Class != discord.Passing {
			return err
		}
		if failure.RetryAfter == 0 {
			failures++
		}
		if failures == attempts || failure.RetryAfter > checkTimeout || !discord.Sleep(ctx, max(pause, failure.RetryAfter)) {
			return err
		}
	}
}
