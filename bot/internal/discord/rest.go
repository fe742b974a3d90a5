package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"warpdealer/bot/internal/ui/kit"
)

const routeSend, routeEdit = "send a message", "edit a message"

// Room waits until a channel's limit has room for a new message, or for an edit, so
// that its content can be decided at the last moment. It reports whether it had to wait.
func (c *Client) Room(ctx context.Context, channel ID, edit bool) (waited bool) {
	r := request{name: kit.Either(edit, routeEdit, routeSend), major: channel}
	wait := c.buckets.delay(r)
	return wait > 0 && Sleep(ctx, min(wait, maxBucketWait))
}

// Send posts m. Repeating a nonce (up to 25 characters) within a few minutes
// returns the first message, in whichever channel that was.
func (c *Client) Send(ctx context.Context, channel ID, m Message, nonce string) (ID, error) {
	body := m.posted()
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	return c.create(ctx, request{name: routeSend, path: channelPath(channel) + "/messages", major: channel, body: body, files: m.Files})
}

// Edit replaces a message with m, files included.
func (c *Client) Edit(ctx context.Context, channel, message ID, m Message) error {
	return c.call(ctx, request{
		name: routeEdit, method: http.MethodPatch, path: channelPath(channel) + "/messages/" + url.PathEscape(message),
		major: channel, body: m.wire(0), files: m.Files,
	}, nil)
}

// Delete removes one of the bot's messages.
func (c *Client) Delete(ctx context.Context, channel, message ID) error {
	return c.call(ctx, request{
		name: "delete a message", method: http.MethodDelete, path: channelPath(channel) + "/messages/" + url.PathEscape(message), major: channel,
	}, nil)
}

// OpenDM returns the DM channel with a user, who may still refuse messages.
func (c *Client) OpenDM(ctx context.Context, user ID) (ID, error) {
	return c.create(ctx, request{name: "open a DM", path: "/users/@me/channels", body: map[string]ID{"recipient_id": user}})
}

// StartThread opens a public thread in a channel of a type that HoldsThreads.
func (c *Client) StartThread(ctx context.Context, channel ID, in ChannelType, name string) (ID, error) {
	const weekInMinutes = 7 * 24 * 60
	body := struct {
		Name    string      `json:"name"`
		Type    ChannelType `json:"type"`
		Archive int         `json:"auto_archive_duration"`
	}{name, in.kind().threads, weekInMinutes}
	return c.create(ctx, request{name: "start a thread", path: channelPath(channel) + "/threads", major: channel, body: body})
}

// ArchiveThread archives a thread, which for the bot's own takes no permission.
func (c *Client) ArchiveThread(ctx context.Context, thread ID) error {
	return c.call(ctx, request{
		name: "archive a thread", method: http.MethodPatch, path: channelPath(thread), major: thread, body: map[string]bool{"archived": true},
	}, nil)
}

// Channel is a channel, a thread or a DM.
type Channel struct {
	Type  ChannelType `json:"type"`
	Guild ID          `json:"guild_id"`
}

// Channel looks up a channel that the bot can see.
func (c *Client) Channel(ctx context.Context, id ID) (Channel, error) {
	var channel Channel
	err := c.call(ctx, request{name: "look up a channel", method: http.MethodGet, path: channelPath(id), major: id}, &channel)
	return channel, err
}

// Thread is a thread that is not archived.
type Thread struct {
	ID     ID     `json:"id"`
	Parent ID     `json:"parent_id"`
	Owner  ID     `json:"owner_id"`
	Name   string `json:"name"`
	// LastMessage is empty if nothing was ever posted there.
	LastMessage ID `json:"last_message_id"`
}

// ActiveThreads lists a guild's threads that are not archived.
func (c *Client) ActiveThreads(ctx context.Context, guild ID) ([]Thread, error) {
	var reply struct {
		Threads []Thread `json:"threads"`
	}
	err := c.call(ctx, request{name: "list threads", method: http.MethodGet, path: "/guilds/" + url.PathEscape(guild) + "/threads/active", major: guild}, &reply)
	return reply.Threads, err
}

// Application is the bot's entry in the developer portal.
type Application struct {
	ID   ID
	Name string
	// Owners is its owner, or the members of its team.
	Owners []ID
	// Owner is the one person who owns it, or its team.
	Owner ID
	// InteractionsURL, if set, takes every interaction away from the gateway.
	InteractionsURL string
	BotUser         ID
	PrivacyURL      string
	// Public lets anyone invite the bot, and CodeGrant makes an invitation need a web server.
	Public, CodeGrant bool
	// InstallsWithoutBot says that Discord's own link adds the commands to a server, but no bot user.
	InstallsWithoutBot bool
	// UserInstallOnly says that it cannot be added to a server.
	UserInstallOnly bool
}

// guildInstall is the key of a server's install settings.
const guildInstall = "0"

type rawInstall struct {
	Scopes []string `json:"scopes"`
}

func (i rawInstall) lacksBot() bool { return len(i.Scopes) > 0 && !slices.Contains(i.Scopes, "bot") }

// Application describes the application that the token belongs to.
func (c *Client) Application(ctx context.Context) (Application, error) {
	var reply struct {
		ID    ID      `json:"id"`
		Name  string  `json:"name"`
		URL   string  `json:"interactions_endpoint_url"`
		Bot   rawUser `json:"bot"`
		Owner rawUser `json:"owner"`
		Team  struct {
			Members []rawMember `json:"members"`
			Owner   ID          `json:"owner_user_id"`
		} `json:"team"`
		PrivacyURL string     `json:"privacy_policy_url"`
		Public     bool       `json:"bot_public"`
		CodeGrant  bool       `json:"bot_require_code_grant"`
		Install    rawInstall `json:"install_params"`
		Contexts   map[string]struct {
			Install rawInstall `json:"oauth2_install_params"`
		} `json:"integration_types_config"`
	}
	if err := c.getEither(ctx, "/applications/@me", "/oauth2/applications/@me", &reply); err != nil {
		return Application{}, err
	}
	if reply.ID == "" {
		return Application{}, &Error{Class: Refused, call: "GET /applications/@me", detail: "the reply has no id"}
	}
	guild, inGuilds := reply.Contexts[guildInstall]
	app := Application{
		ID: reply.ID, Name: reply.Name, InteractionsURL: reply.URL, BotUser: cmp.Or(reply.Bot.ID, reply.ID),
		PrivacyURL: reply.PrivacyURL, Public: reply.Public, CodeGrant: reply.CodeGrant,
		InstallsWithoutBot: reply.Install.lacksBot() || guild.Install.lacksBot(), UserInstallOnly: len(reply.Contexts) > 0 && !inGuilds,
	}
	for _, m := range reply.Team.Members {
		app.Owners = append(app.Owners, m.User.ID)
	}
	if app.Owners == nil && reply.Owner.ID != "" {
		app.Owners = []ID{reply.Owner.ID}
	}
	app.Owner = cmp.Or(reply.Team.Owner, cmp.Or(app.Owners...))
	return app, nil
}

// SetCommands replaces the application's global commands, and returns their ids by
// name. A server other than Discord's may give none.
func (c *Client) SetCommands(ctx context.Context, app ID, commands []Command) (map[string]ID, error) {
	var registered []struct {
		ID   ID     `json:"id"`
		Name string `json:"name"`
	}
	err := c.call(ctx, request{
		name: "set the commands", method: http.MethodPut, path: "/applications/" + url.PathEscape(app) + "/commands",
		body: kit.Each(commands, Command.wire),
	}, &registered)
	if failure, ok := errors.AsType[*Error](err); ok && failure.Status/100 == 2 { // accepted, with no list
		err = nil
	}
	ids := map[string]ID{}
	for _, command := range registered {
		if _, err := strconv.ParseUint(command.ID, 10, 64); err == nil {
			ids[command.Name] = command.ID
		}
	}
	return ids, err
}

// create posts r and returns the id of what it made.
func (c *Client) create(ctx context.Context, r request) (ID, error) {
	var made struct {
		ID ID `json:"id"`
	}
	r.method = http.MethodPost
	if err := c.call(ctx, r, &made); err != nil {
		return "", err
	}
	if made.ID == "" {
		return "", missing(r.name, "id")
	}
	return made.ID, nil
}

// getEither gets path, or fallback from a proxy that does not serve path. If it
// serves neither the failure is lasting, whatever page it answers with.
func (c *Client) getEither(ctx context.Context, path, fallback string, result any) error {
	unserved := []int{http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented}
	var failure *Error
	for _, p := range []string{path, fallback} {
		err := c.call(ctx, request{name: "GET " + p, method: http.MethodGet, path: p, ungated: true}, result)
		if !errors.As(err, &failure) || !slices.Contains(unserved, failure.Status) {
			return err
		}
	}
	failure.Class = Refused
	return failure
}

func missing(call, field string) *Error {
	return &Error{Class: Passing, call: call, detail: "the reply has no " + field}
}

func channelPath(channel ID) string { return "/channels/" + url.PathEscape(channel) }
