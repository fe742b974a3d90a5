package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"warpdealer/bot"
	"warpdealer/config"
)

type setupCommand struct {
	config.Flags
	Check bool `help:"Only diagnose: ask nothing, and leave .env as it is."`
}

func (c *setupCommand) Run(ctx context.Context, p process) error {
	p, err := p.inGamesFolder(c.DB)
	if err != nil {
		return err
	}
	settings, err := c.settings(ctx, p)
	if err != nil {
		return err
	}
	d := diagnose(ctx, settings)
	// A token from anywhere but .env could not be replaced by saving another.
	if d.WrongToken && !c.Check && c.Token+settings.TokenFile+p.getenv("DISCORD_TOKEN") == "" {
		fmt.Fprintf(p.stdout, "Discord refuses the token in %s. If you have just reset it, skip to pasting the new one.\n\n", p.dotenv)
		if c.Token, err = p.askToken(ctx); err == nil {
			if settings, err = c.settings(ctx, p); err != nil {
				return err
			}
			d = diagnose(ctx, settings)
		}
	}
	if ctx.Err() != nil {
		return errStopped
	}
	fresh, lost := newDatabase(settings)
	d.Database = cmp.Or(lost, d.Database)
	healthy := p.report(d, settings.DB)
	p.reportFiles(settings, fresh)
	if d.Token != nil || d.Database != nil {
		return fmt.Errorf("nothing was saved. Mend that, in %s if the setting is there, and run warpdealer setup again", p.dotenv)
	}
	if !c.Check {
		if err := c.save(p, settings); err != nil {
			return err
		}
		p.rememberFolder()
	}
	p.reportDuties(d, settings.Privacy)
	fmt.Fprintf(p.stdout, "\nOpen this link to invite the bot to your server:\n%s\n", d.Invite)
	if !healthy {
		return errors.New("mend the problem above, and run warpdealer setup again")
	}
	if !d.Running {
		fmt.Fprintln(p.stdout, "\nThen start it with warpdealer run, and type /game new in a channel.")
	}
	return nil
}

func diagnose(ctx context.Context, settings config.Config) bot.Diagnosis {
	return bot.Diagnose(ctx, bot.Options{Token: string(settings.Token), API: settings.API, DB: settings.DB})
}

// settings asks for the token only if nothing gives one, and keeps it in c.Token.
func (c *setupCommand) settings(ctx context.Context, p process) (config.Config, error) {
	settings, err := config.Load(c.Flags, p.getenv, p.dotenv)
	if errors.Is(err, config.ErrNoToken) && !c.Check {
		if c.Token, err = p.askToken(ctx); err != nil {
			return settings, err
		}
		settings, err = config.Load(c.Flags, p.getenv, p.dotenv)
	}
	if err != nil {
		return settings, err
	}
	settings.DB, err = filepath.Abs(settings.DB)
	return settings, err
}

// save keeps the token, the database and any other flag that was given.
func (c *setupCommand) save(p process, settings config.Config) (err error) {
	keep := c.Flags
	keep.DB, keep.Token = p.withinFolder(settings.DB), string(settings.Token)
	if settings.TokenFile != "" {
		keep.Token = ""
		if keep.TokenFile, err = filepath.Abs(settings.TokenFile); err != nil {
			return err
		}
		keep.TokenFile = p.withinFolder(keep.TokenFile)
	}
	if keep.Copies != "" {
		if keep.Copies, err = filepath.Abs(keep.Copies); err != nil {
			return err
		}
		keep.Copies = p.withinFolder(keep.Copies)
	}
	changed, err := config.Save(p.dotenv, keep)
	if changed {
		fmt.Fprintf(p.stdout, "Wrote %s. Keep it private: whoever has the token controls the bot.\n", p.dotenv)
	}
	if err != nil {
		return err
	}
	read, err := config.Database("", func(string) string { return "" }, p.dotenv)
	if own, _ := filepath.Abs(read); err == nil && own != settings.DB && exists(own) {
		p.note(fmt.Sprintf("warning: %s looks like a copy of %s, and would be used in its place: move it away", own, settings.DB))
	}
	return err
}

// report prints a line for each check, and says whether all passed.
func (p process) report(d bot.Diagnosis, db string) (healthy bool) {
	line := func(problem error, fine string) {
		text := "ok       " + fine
		if problem != nil {
			text = "PROBLEM  " + problem.Error()
		}
		fmt.Fprintln(p.stdout, tokenPattern.ReplaceAllString(text, "[token]"))
	}
	line(d.Token, fmt.Sprintf("Discord accepts the token of the application %q", d.Name))
	if d.Token == nil {
		line(d.Portal, "it has no Interactions Endpoint URL")
	}
	for warning := range strings.Lines(d.Warnings) {
		fmt.Fprint(p.stdout, "WARNING  ", warning)
	}
	state := "can be written"
	if d.Running {
		state = "is in use by a running warpdealer"
	}
	line(d.Database, "the database "+db+" "+state)
	return errors.Join(d.Token, d.Portal, d.Database) == nil
}
