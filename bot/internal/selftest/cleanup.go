package selftest

import (
	"cmp"
	"context"
	"slices"

	"warpdealer/bot/internal/discord"
)

// made is what the test has made on Discord.
type made struct {
	posts             []*post
	dm, thread, reply discord.ID
	threadName        string
	// threadInDoubt says that Discord may have opened a thread whose id never came back.
	threadInDoubt bool
}

// cleanUp goes on past a failure, and reports the first. The newest goes first, since
// that is the prompt, which nobody answers any more.
func (t *test) cleanUp(ctx context.Context) {
	m := &t.made
	if len(m.posts) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, cleanUpTimeout)
	defer cancel()
	var failures []error
	for _, doubted := range []bool{false, true} { // what is surely there must not wait for the rest
		for _, p := range slices.Backward(m.posts) {
			if p.inDoubt == doubted {
				failures = append(failures, t.remove(ctx, p))
			}
		}
	}
	failures = append(failures, t.retry(ctx, func() error { return t.findThread(ctx) }))
	if m.thread != "" {
		failures = append(failures, unlessGone(t.archiveThread(ctx)))
	}
	if m.reply != "" {
		failures = append(failures, unlessGone(t.client.DeleteFollowUp(ctx, t.submitted, m.reply)))
	}

	if err := cmp.Or(failures...); err != nil {
		p := explain(err)
		t.report.add("clean up", &problem{"Some of the test's messages, or its thread, may be left: delete them by hand. " + p.advice, p.cause})
		return
	}
	t.report.add("clean up", nil)
	if m.thread != "" {
		t.report.note("The test's thread is emptied and archived. Deleting it takes Manage Threads, which the bot does not ask for: " +
			"you can delete it, and Discord's line about it.")
	}
}

// remove deletes a post. Repeating the nonce of one in doubt gives its id, or a new message's.
func (t *test) remove(ctx context.Context, p *post) error {
	var failure error
	if p.inDoubt {
		_, failure = t.send(ctx, p, t.notice().Message())
	}
	for _, id := range slices.Compact(p.ids) {
		failure = cmp.Or(failure, unlessGone(t.retry(ctx, func() error { return t.client.Delete(ctx, p.channel, id) })))
	}
	return unlessGone(failure)
}

func unlessGone(err error) error {
	if class := discord.ClassOf(err); class == discord.MessageGone || class == discord.ChannelGone {
		return nil
	}
	return err
}
