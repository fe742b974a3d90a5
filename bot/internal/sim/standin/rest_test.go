package standin_test

import (
	"os"
	"strings"
	"testing"
	"time"

	dg "github.com/bwmarrin/discordgo"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/openapi"
)

func TestMalformedRequestsAreViolations(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	text := func(n int) string { return `"` + strings.Repeat("é", n) + `"` }
	row := func(inside string) string { return `{"components":[{"type":1,"components":[` + inside + `]}]}` }
	const menu = `{"type":3,"custom_id":"m","options":[{"label":"A","value":"a"}`
	messages := map[string]string{
		"length of content":  `{"content":` + text(2001) + `}`,
		"empty message":      `{"content":" "}`,
		"contnet":            `{"contnet":"x"}`,
		"Content":            `{"Content":"x"}`,
		"lable":              row(`{"type":2,"lable":"x"}`),
		"ephemeral":          `{"content":"x","flags":64}`,
		"number of rows":     `{"components":[{},{},{},{},{},{}]}`,
		"used twice":         row(button + "," + button),
		"custom_id must":     row(`{"type":2,"style":1,"label":"x"}`),
		"exactly one select": row(button + "," + menu + `]}`),
		"max_values":         row(menu + `],"max_values":2}`),
		"option value":       row(menu + `,{"label":"B","value":"a"}]}`),
		"embeds":             `{"embeds":[{"description":"x"}]}`,
		"also has a list":    `{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`,
		"longer than 25":     `{"content":"x","nonce":` + text(26) + `}`,
	}
	for cause, body := range messages {
		fx.fails(fx.post(fx.table.ID, body), cause)
	}
	const a = `"options":[{"type":3,"name":"a","description":"d"`
	commands := map[string]string{
		"valid name":    `"name_localizations":{"fr":"a b"}`,
		"not a locale":  `"name_localizations":{"fr-FR":"a"}`,
		"come first":    a + `},{"type":3,"name":"b","description":"d","required":true}]`,
		"also that of":  a + `},{"type":3,"name":"b","description":"d","name_localizations":{"fr":"a"}}]`,
		"nested":        a + `},{"type":1,"name":"b","description":"d"}]`,
		"exclude":       a + `,"autocomplete":true,"choices":[{"name":"x","value":"x"}]}]`,
		"100, not 101":  a + `,"choices":[{"name":"x","value":` + text(101) + `}]}]`,
		"of type 7":     `"options":[{"type":7,"name":"a","description":"d"}]`,
		"of the wrong ": a + `,"choices":[{"name":"x","value":1}]}]`,
	}
	for cause, rest := range commands {
		fx.fails(fx.raw("PUT", "applications/"+fx.AppID()+"/commands", `[{"name":"c","description":"d",`+rest+`}]`), cause)
	}
	fx.equal([]int{len(fx.Violations()), fx.Cursor(), len(fx.Commands())}, []int{len(messages) + len(commands), 0, 0})
	fx.want(fx.post(fx.table.ID, `{"content":`+text(2000)+`}`), 0)
	fx.want(fx.post(fx.table.ID, `{"content":"{\"Name\": 1}"}`), 0)
	fx.bot.Token = "Bot wrong"
	fx.fails(second(fx.bot.GatewayBot()), "401")
	fx.bot.UserAgent = "curl"
	fx.want(second(fx.bot.GatewayBot()), 40333)
}

func TestOpenAPIRefusesWhatTheHandWrittenChecksAllow(t *testing.T) {
	spec := must(openapi.Load(os.Getenv("DISCORD_OPENAPI")))
	if spec == nil {
		t.Skip("DISCORD_OPENAPI does not name Discord's OpenAPI file")
	}
	fx := newFixture(t, standin.Options{Check: spec.Check})
	fx.fails(fx.post(fx.table.ID, `{"content":"x","attachments":[{"id":0}]}`), "OpenAPI")
	must(fx.bot.UserChannelCreate(fx.alice.ID))
	fx.want(fx.startThread(), 0)
}

func TestPings(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	for allowed, want := range map[string]string{`null`: "1 2 everyone", `{"parse":[]}`: "", `{"parse":[],"users":["1","3"]}`: "1"} {
		fx.want(fx.post(fx.table.ID, `{"content":"<@1> <@&2> \\<\\@3\\> @everyone","allowed_mentions":`+allowed+`}`), 0)
		fx.equal(strings.Join(fx.latest().Pinged, " "), want)
	}
}

func TestEditsAddFilesUnlessTheyListThem(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	path := "channels/" + fx.table.ID + "/messages"
	fx.want(fx.upload("POST", path, `{"content":"hand"}`), 0)
	path += "/" + fx.latest().ID
	fx.want(fx.upload("PATCH", path, `{}`), 0)
	fx.equal(len(fx.latest().Files), 2)
	fx.want(fx.upload("PATCH", path, `{"attachments":[{"id":"0","description":"alt"}]}`), 0)
	now := fx.latest()
	fx.equal([]any{now.Content, len(now.Files), now.Files[0].AltText}, []any{"hand", 1, "alt"})
}

func TestRefusalsThatACorrectBotMeets(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	fx.want(fx.post(must(fx.bot.UserChannelCreate(fx.bob.ID)).ID, hello), 50278)
	fx.want(fx.startThread(), 0)
	thread := fx.Threads(fx.table.GuildID)[0].ID
	fx.want(fx.post(thread, hello), 0)
	fx.UpdateChannel(thread, func(c *standin.Channel) { c.Archived = true })
	fx.want(fx.edit(fx.latest(), hello), 50083)
	fx.equal(len(must(fx.bot.GuildThreadsActive(fx.table.GuildID)).Threads), 0)
	fx.want(fx.post(thread, hello), 0)
	fx.equal(len(must(fx.bot.GuildThreadsActive(fx.table.GuildID)).Threads), 1)
	fx.UpdateChannel(thread, func(c *standin.Channel) { c.Locked = true })
	fx.want(fx.post(thread, hello), 160005)
	fx.UpdateChannel(fx.table.ID, func(c *standin.Channel) { c.Permissions &^= standin.SendInThreads })
	fx.want(fx.post(thread, hello), 50013)
	fx.UpdateChannel(fx.table.ID, func(c *standin.Channel) { c.Deleted = true })
	fx.want(fx.post(thread, hello), 10003)
	fx.equal(len(fx.Violations()), 0)
}

func TestFaultsAndNonces(t *testing.T) {
	fx := newFixture(t, standin.Options{})
	const once = `{"content":"x","nonce":"n","enforce_nonce":true}`
	for cause, kind := range map[string]standin.FaultKind{
		"Rate limit": standin.RateLimit, "after 50ms": standin.GlobalRateLimit, "after 0s": standin.BareRateLimit,
		"invalid character": standin.HTMLRateLimit, "500": standin.Failure, "502": standin.HTMLFailure, "EOF": standin.DropReply,
	} {
		before := fx.Cursor()
		fx.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Kind: kind} })
		fx.fails(fx.post(fx.table.ID, once), cause)
		fx.equal(fx.Cursor() > before, kind == standin.DropReply)
	}
	fx.SetFaults(nil)
	fx.want(fx.post(fx.DM(fx.alice.ID), once), 0)
	fx.equal(fx.Cursor(), 1)
	fx.elapsed.Store(int64(time.Hour))
	fx.want(fx.post(fx.table.ID, once), 0)
	fx.equal([]int{fx.Cursor(), fx.Requests()["POST /channels/{channel_id}/messages"], len(fx.Violations())}, []int{2, 9, 0})
}

func TestRateLimitsAndForgetting(t *testing.T) {
	fx := newFixture(t, standin.Options{RateLimits: true, KeepMessages: 2, KeepChanges: 3})
	for _, text := range strings.Fields("a b c d e f") {
		fx.bot.Ratelimiter = dg.NewRatelimiter() // or discordgo would wait its turn
		fx.equal(fx.post(fx.table.ID, `{"content":"`+text+`"}`) != nil, text == "f")
	}
	for i := range 45 {
		fx.equal(second(fx.bot.GatewayBot()) != nil, i == 44)
	}
	fx.equal([]any{fx.seenBy(fx.bob), must(fx.WaitChanges(t.Context(), 0))[0].Seq}, []any{"d,e", 3})
}
