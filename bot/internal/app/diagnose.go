package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"warpdealer/bot/internal/discord"
	"warpdealer/store"
)

var errWrongToken = errors.New("the token is wrong, as Discord refused it: press Reset Token on the Bot page of " +
	"https://discord.com/developers/applications and use the new one, not the Client Secret or the Public Key")

// Diagnosis is what is wrong with some settings, if anything. Each error names
// its fix.
type Diagnosis struct {
	// Token is why Discord did not accept the token, or could not be asked.
	Token error
	// WrongToken says that Discord was asked, and refused it.
	WrongToken bool
	// Portal is what is wrong with the application's settings.
	Portal error
	// Warnings are the settings of the application that are unwise, one to a line.
	Warnings string
	// PolicyLinked says that the application has a Privacy Policy URL.
	PolicyLinked bool
	// Database is why the bot could not use the database.
	Database error
	// Running says that another process holds the database, so it was not read.
	Running bool
	// Name is the application's, and Invite the link that adds it to a server.
	// Both are empty unless the token was accepted.
	Name, Invite string
}

// Diagnose checks the token, the application and the database. It does not open
// the gateway or make a database, but claims one that is not yet any bot's.
func Diagnose(ctx context.Context, o Options) Diagnosis {
	var d Diagnosis
	var application discord.Application
	if application, d.Token = askDiscord(ctx, o); d.Token == nil {
		d.Name, d.Warnings, d.PolicyLinked = application.Name, portalWarnings(application), application.PrivacyURL != ""
		d.Invite = fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
			application.ID, discord.Invited)
	}
	d.WrongToken = errors.Is(d.Token, errWrongToken)
	if application.InteractionsURL != "" {
		d.Portal = errors.New("the application has an Interactions Endpoint URL, so no command will reach the bot: " +
			"clear it on the General Information page of https://discord.com/developers/applications, and save")
	}
	if d.Database = checkDatabase(o.DB, application.ID); errors.Is(d.Database, store.ErrInUse) {
		d.Database, d.Running = nil, true
	}
	return d
}

func askDiscord(ctx context.Context, o Options) (discord.Application, error) {
	client, err := discord.New(discord.Config{Token: o.Token, API: o.API, Log: o.Log, LoopbackOnly: o.Local})
	if err != nil {
		return discord.Application{}, err
	}
	defer client.Close()
	application, err := client.Application(ctx)
	switch {
	case err == nil:
		return application, nil
	case discord.ClassOf(err) == discord.BadToken:
		return application, errWrongToken
	case o.API != "":
		return application, fmt.Errorf("cannot reach Discord at %s (%w): correct WARPDEALER_DISCORD_API, or unset it", o.API, err)
	}
	return application, fmt.Errorf("cannot reach Discord (%w): check this computer's network and firewall, then try again", err)
}

// checkDatabase does not check whose database it is when the application is unknown.
func checkDatabase(path string, application discord.ID) error {
	if err := checkFolder(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write the database %s (%w): make its folder and give it to this user, "+
			"or choose another place with WARPDEALER_DB (--db)", path, err)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	s, err := store.Open(path, features().Rulesets()...)
	if err != nil {
		return err
	}
	if application != "" {
		err = s.Claim(application)
	}
	return errors.Join(err, s.Close())
}

// checkFolder writes a file, since rights alone do not show a read-only or full disk.
func checkFolder(folder string) error {
	probe, err := os.CreateTemp(folder, ".warpdealer-*")
	if err == nil {
		_, err = probe.WriteString("\n")
		err = errors.Join(err, probe.Close(), os.Remove(probe.Name()))
	}
	if withPath, ok := errors.AsType[*fs.PathError](err); ok {
		return withPath.Err
	}
	return err
}
