package selftest

import (
	"context"
	"errors"
	"strconv"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
)

// post is a message that the test has sent, or tried to.
type post struct {
	channel discord.ID
	nonce   string
	// ids has one id for each copy that Discord made.
	ids []discord.ID
	// inDoubt says that Discord may have a copy whose id never came back.
	inDoubt bool
}

func (t *test) newPost(channel discord.ID) *post {
	p := &post{channel: channel, nonce: t.run + strconv.Itoa(len(t.made.posts))}
	t.made.posts = append(t.made.posts, p)
	return p
}

// send posts m under p's nonce, and notes what there is to delete.
func (t *test) send(ctx context.Context, p *post, m discord.Message) (id discord.ID, err error) {
	err = t.retry(ctx, func() error {
		id, err = create(ctx, func(ctx context.Context) (discord.ID, error) { return t.client.Send(ctx, p.channel, m, p.nonce) })
		p.inDoubt = err != nil && (p.inDoubt || mayHaveWorked(err))
		return err
	})
	if err == nil {
		p.ids = append(p.ids, id)
	}
	return id, err
}

// create makes a call whose answer is needed to clean up, and so outlasts a Ctrl-C a little.
func create(ctx context.Context, call func(context.Context) (discord.ID, error)) (discord.ID, error) {
	const grace = 3 * time.Second
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	lasting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		discord.Sleep(lasting, kit.Either(errors.Is(ctx.Err(), context.Canceled), grace, 0))
		cancel()
	})()
	id, err := call(lasting)
	if errors.Is(err, context.Canceled) {
		err = errUnanswered
	}
	return id, err
}

var errUnanswered = &problem{adviceNetwork, errors.New("no answer came in time")}

func mayHaveWorked(err error) bool {
	e, ok := errors.AsType[*discord.Error](err)
	return errors.Is(err, errUnanswered) || ok && e.Class == discord.Passing && e.RetryAfter == 0
}

// show posts a sample and makes its edits.
func (t *test) show(ctx context.Context, channel discord.ID, s sample) error {
	messages, err := s()
	if err != nil {
		return err
	}
	id, err := t.send(ctx, t.newPost(channel), messages[0])
	for _, m := range messages[1:] {
		if err == nil {
			err = t.retry(ctx, func() error { return t.client.Edit(ctx, channel, id, m) })
		}
	}
	switch {
	case channel == t.made.dm:
		return err
	case len(messages[0].Files) > 0:
		return needing("Attach Files", err)
	case channel == t.made.thread || t.channel.Type.Outside() != t.channel.Type:
		return needing("Send Messages in Threads", err)
	}
	return needing("Send Messages", err)
}

// showing is the check of a sample in the test's channel.
func (t *test) showing(s sample) func(context.Context) error {
	return func(ctx context.Context) error { return t.show(ctx, t.Channel, s) }
}

// firstPost learns what kind of channel it is in. The bot itself never asks, so a proxy
// that does not serve that route is no fault, and the channel is taken for a text one.
func (t *test) firstPost(ctx context.Context) error {
	err := t.retry(ctx, func() (err error) {
		t.channel, err = t.client.Channel(ctx, t.Channel)
		return err
	})
	switch {
	case discord.ClassOf(err) == discord.MessageRefused: // a number that is no id
		return &problem{byClass[discord.ChannelGone], err}
	case err != nil && discord.ClassOf(err) != discord.Refused:
		return err
	case t.channel.Type.IsDM() || !t.channel.Type.TakesMessages():
		return &problem{advice: "That is a category, a forum or a DM. Give --channel the link of a text channel on your server."}
	}
	return t.show(ctx, t.Channel, t.plain)
}

func (t *test) repeatNonce(ctx context.Context) error {
	p := t.newPost(t.Channel)
	for range 2 {
		if _, err := t.send(ctx, p, t.notice().Message()); err != nil {
			return err
		}
	}
	if p.ids[0] != p.ids[1] {
		return &problem{advice: "Discord posted a repeated message twice, so a poor connection could double a game's posts. " + adviceReport}
	}
	return nil
}

func (t *test) directMessage(ctx context.Context) error {
	if t.application.Owner == "" {
		return errNoOwner
	}
	err := t.retry(ctx, func() (err error) {
		t.made.dm, err = t.client.OpenDM(ctx, t.application.Owner)
		return err
	})
	if err != nil {
		return err
	}
	return t.show(ctx, t.made.dm, t.hand)
}

// largestUpload does not fail on a slow line, which is good enough for any usual game.
func (t *test) largestUpload(ctx context.Context) error {
	err := t.show(ctx, t.Channel, func() ([]discord.Message, error) { return versions(t.record(render.MaxFile)) })
	if err != nil && ctx.Err() != nil {
		return notChecked("This connection did not send " + strconv.Itoa(2*render.MaxFile>>20) + " MB in time. Only the record of a very long game is that large.")
	}
	return err
}
