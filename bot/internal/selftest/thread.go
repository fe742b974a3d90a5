package selftest

import (
	"context"
	"time"

	"warpdealer/bot/internal/discord"
)

func (t *test) openThread(ctx context.Context) error {
	if !t.channel.Type.HoldsThreads() {
		return notChecked("This kind of channel holds no threads, which leagues need. To check them, choose a text channel.")
	}
	m := &t.made
	m.threadName = "warpdealer self-test " + time.Now().Format(time.TimeOnly)
	err := t.retry(ctx, func() (err error) {
		if err = t.findThread(ctx); err != nil || m.thread != "" {
			return err
		}
		m.thread, err = create(ctx, func(ctx context.Context) (discord.ID, error) {
			return t.client.StartThread(ctx, t.Channel, t.channel.Type, m.threadName)
		})
		m.threadInDoubt = mayHaveWorked(err)
		return err
	})
	if err != nil {
		return needing("Create Public Threads", err)
	}
	return t.show(ctx, m.thread, t.plain)
}

// findThread looks for a thread whose id never came back, since threads take no nonce.
func (t *test) findThread(ctx context.Context) error {
	m := &t.made
	if !m.threadInDoubt {
		return nil
	} else if t.channel.Guild == "" {
		return errUnanswered
	}
	threads, err := t.client.ActiveThreads(ctx, t.channel.Guild)
	for _, thread := range threads {
		if thread.Parent == t.Channel && thread.Owner == t.application.BotUser && thread.Name == m.threadName {
			m.thread = thread.ID
		}
	}
	m.threadInDoubt = err != nil
	return err
}

// reopenThread does what a game does after a week's pause.
func (t *test) reopenThread(ctx context.Context) error {
	if err := t.archiveThread(ctx); err != nil {
		return err
	}
	return t.show(ctx, t.made.thread, t.plain)
}

func (t *test) archiveThread(ctx context.Context) error {
	err := t.retry(ctx, func() error { return t.client.ArchiveThread(ctx, t.made.thread) })
	if discord.ClassOf(err) == discord.ThreadClosed { // it already is
		return nil
	}
	return err
}
