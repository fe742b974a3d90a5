package selftest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// prefix starts the id of each of a self-test's controls. No game's starts with a letter.
const prefix = "selftest:"

// The names of the prompt's button, of its form, and of the form's fields.
const (
	button, form                    = "button", "form"
	fieldText, fieldMenu, fieldFile = "text", "menu", "file"
)

// Owns reports whether an interaction is for a self-test. A running bot gets those too,
// and must leave them to it.
func Owns(i *discord.Interaction) bool { return strings.HasPrefix(i.CustomID, prefix) }

// receive drops every interaction that is not with one of this run's controls.
func (t *test) receive(ctx context.Context, i *discord.Interaction) {
	switch name, ours := strings.CutPrefix(i.CustomID, t.id("")); {
	case !ours:
	case name == button || name == form:
		offer(t.taps, i)
	default:
		t.background.Go(func() { _ = t.client.Defer(ctx, i) }) // a pick in a sample's menu is no check
	}
}

// next waits for a tap or a form. It is nil if none comes.
func (t *test) next(ctx context.Context) (*discord.Interaction, error) {
	select {
	case i := <-t.taps:
		return i, nil
	case <-t.gateway.done:
		return nil, t.gateway.fatal
	case <-ctx.Done():
		return nil, nil
	}
}

func (t *test) tap(ctx context.Context) error {
	if t.Wait == 0 {
		return notChecked("You asked for no tap.")
	}
	prompt := t.say(func(in text.Printer) string { return in.T("selftest.prompt") })
	prompt.Row(discord.Button{ID: t.id(button), Label: "Test…", Style: discord.Primary})
	sending, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	if _, err := t.send(sending, t.newPost(t.Channel), prompt.Message()); err != nil {
		return err
	}
	t.report.print(fmt.Sprintf("\nIn the channel, tap Test within %s, and submit the form that opens.\n", t.Wait))

	waiting, cancel := context.WithTimeout(ctx, t.Wait)
	defer cancel()
	i, err := t.next(waiting)
	if err != nil {
		return err
	} else if i == nil {
		return notChecked("No tap came. For more time, add --wait 2m. If you did tap, stop any other copy of the bot and try again.")
	}
	return t.openForm(ctx, i)
}

// openForm has each kind of field that the bot uses, and can be submitted as it is.
func (t *test) openForm(ctx context.Context, i *discord.Interaction) error {
	in := t.Catalog.For(i.Locale)
	return t.client.OpenModal(ctx, i, discord.Modal{ID: t.id(form), Title: in.T("selftest.title"), Fields: []discord.Field{
		{ID: fieldText, Label: in.T("selftest.text"), Help: in.T("selftest.help"), Value: "warpdealer", Required: true, MaxLength: 100},
		{ID: fieldMenu, Label: in.T("selftest.menu"), Value: "1", Options: []discord.Option{{Label: "1", Value: "1"}, {Label: "2", Value: "2"}}},
		{ID: fieldFile, Label: in.T("selftest.file"), Upload: true},
	}})
}

func (t *test) form(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, t.Wait)
	defer cancel()
	for t.submitted == nil {
		switch i, err := t.next(waiting); {
		case err != nil:
			return err
		case i == nil:
			return notChecked("No form came back. For more time, add --wait 2m.")
		case i.Kind == discord.KindModal:
			t.submitted = i
		default:
			_ = t.openForm(ctx, i) // a further tap, perhaps after closing the form, is no check
		}
	}
	i := t.submitted
	ctx, cancel = context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	// As in a game, the answer rewrites the message whose button opened the form.
	if err := t.client.Rewrite(ctx, i, false, t.thanks().Message()); err != nil {
		return err
	}
	if i.Options[fieldText] == "" || !slices.Contains([]string{"", "1", "2"}, i.Options[fieldMenu]) {
		return &problem{advice: "The form's answers could not be read. " + adviceReport}
	}
	if file := i.Options[fieldFile]; file != "" {
		if _, err := t.client.Download(ctx, i.Attachments[file], render.MaxFile); err != nil && !errors.Is(err, discord.ErrFileTooBig) {
			return &problem{"The form's file could not be fetched. Allow cdn.discordapp.com in any firewall or proxy.", err}
		}
	}
	return nil
}

func (t *test) thanks() render.Screen {
	return render.Say(t.Catalog.For(t.submitted.Locale).T("selftest.thanks"))
}

// privateReply uses the interaction's token as the bot does: to edit, and to follow up.
func (t *test) privateReply(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	if err := t.client.Rewrite(ctx, t.submitted, true, t.thanks().Message()); err != nil {
		return err
	}
	t.made.reply, err = create(ctx, func(ctx context.Context) (discord.ID, error) {
		return t.client.FollowUpWithID(ctx, t.submitted, t.thanks().Message())
	})
	return err
}
