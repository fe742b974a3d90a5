package selftest

import (
	"context"

	"warpdealer/bot/internal/discord"
)

func (t *test) signIn(ctx context.Context) error {
	err := t.retry(ctx, func() (err error) {
		t.application, err = t.client.Application(ctx)
		return err
	})
	if discord.ClassOf(err) == discord.Refused { // what answered may not be Discord
		return &problem{adviceNetwork, err}
	}
	return err
}

func (t *test) portal(context.Context) error {
	if t.application.InteractionsURL != "" {
		return &problem{advice: "No command or tap can reach the bot, since the application has an Interactions Endpoint URL. " +
			"Clear it on the General Information page of " + portal + ", and save."}
	}
	return nil
}

// register sends the commands that a start of the bot does, so they are left in place.
func (t *test) register(ctx context.Context) error {
	err := t.retry(ctx, func() error {
		_, err := t.client.SetCommands(ctx, t.application.ID, t.Commands)
		return err
	})
	if discord.ClassOf(err) == discord.Forbidden {
		return &problem{byClass[discord.Forbidden], err}
	}
	return err
}
