package main

import (
	"fmt"

	"warpdealer/bot"
	"warpdealer/config"
)

type privacyCommand struct {
	Contact  string `help:"How players reach you (WARPDEALER_CONTACT)." placeholder:"TEXT"`
	KeepDays string `help:"The days after which the bot deletes a finished game (WARPDEALER_KEEP_DAYS)." placeholder:"N"`
	Language string `help:"en or fr." default:"en" placeholder:"CODE"`
}

func (c privacyCommand) Run(p process) error {
	p, err := p.inGamesFolder("")
	if err != nil {
		return err
	}
	settings, err := config.LoadPrivacy(config.Flags{Contact: c.Contact, KeepDays: c.KeepDays}, p.getenv, p.dotenv)
	if err != nil {
		return err
	}
	page, err := bot.Privacy(settings).Policy(c.Language)
	if err == nil {
		_, err = fmt.Fprint(p.stdout, page)
	}
	return err
}

// reportDuties says what Discord's Developer Terms ask of a host, where setup cannot see it done.
func (p process) reportDuties(d bot.Diagnosis, settings config.Privacy) {
	fmt.Fprintln(p.stdout, "\nDiscord's Developer Terms ask this of you:")
	if settings.Contact == "" {
		fmt.Fprintln(p.stdout, `- Give players a way to reach you: warpdealer setup --contact "you@example.org"`)
	}
	if !d.PolicyLinked {
		fmt.Fprintln(p.stdout, "- Publish the privacy policy that warpdealer privacy prints, and paste its link into Privacy Policy URL on the portal's General Information page.")
	}
	fmt.Fprintln(p.stdout, "- Keep the database and its backups on an encrypted disk (BitLocker, FileVault or LUKS): warpdealer does not encrypt them.\n"+
		"- When you shut the bot down for good, delete the database, its snapshots, every backup and .env.")
}
