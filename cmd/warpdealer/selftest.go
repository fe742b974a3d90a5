package main

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"warpdealer/bot"
	"warpdealer/config"
)

type selftestCommand struct {
	Channel string        `help:"The link or the id of a text channel to post in. In Discord, right-click the channel and choose Copy Link." placeholder:"ID"`
	Wait    time.Duration `help:"How long to wait for the tap, and again for the form." default:"30s"`
	NoTap   bool          `help:"Skip the tap and the form, and report them as not checked."`
	config.Flags
}

// channelPattern takes an id, a mention, or a link to a server's channel or to a message in it.
var channelPattern = regexp.MustCompile(`(?i)^(?:#?(\d{1,20})|(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d{1,20})(?:/\d+)?/?(?:\?.*)?)$`)

// channelID is empty if the flag names no channel.
func (c selftestCommand) channelID() string {
	if match := channelPattern.FindStringSubmatch(strings.Trim(c.Channel, " \t\r\n<>\"'")); match != nil {
		return match[1] + match[2]
	}
	return ""
}

// Validate is called by the parser. It repeats no value, which could be a misplaced token.
func (c selftestCommand) Validate() error {
	switch {
	case c.channelID() == "":
		return errors.New("--channel needs the link or the id of a text channel on your server: in Discord, right-click the channel and choose Copy Link")
	case c.Wait < 0 || c.Wait > 10*time.Minute:
		return errors.New("--wait must be a time of up to ten minutes, such as 45s or 2m")
	}
	return nil
}

func (c selftestCommand) Run(ctx context.Context, p process) error {
	settings, err := p.botSettings(c.Flags)
	if err != nil {
		return err
	}
	if c.NoTap {
		c.Wait = 0
	}
	options := bot.Options{Token: string(settings.Token), API: settings.API, PerSecond: settings.PerSecond}
	return bot.SelfTest(ctx, options, c.channelID(), c.Wait, p.stdout)
}
