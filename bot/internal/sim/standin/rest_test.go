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
	r := newRig(t, standin.Options{})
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
		"all embeds":         `{"embeds":[{"description":` + text(4000) + `},{"description":` + text(2001) + `}]}`,
		"not attached":       `{"embeds":[{"image":{"url":"attachment://a.png"}}]}`,
		"also has a list":    `{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`,
		"longer than 25":     `{"content":"x","nonce":` + text(26) + `}`,
	}
	for cause, body := range messages {
		r.fails(r.post(r.table.ID, body), cause)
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
		"of the wrong ": a + `,"choices":[{"name":"x","value":1}]}]`,
	}
	for cause, rest := range commands {
		r.fails(r.raw("PUT", "applications/"+r.AppID()+"/commands", `[{"name":"c","description":"d",`+rest+`}]`), cause)
	}
	r.equal([]int{len(r.Violations()), r.Cursor(), len(r.Commands())}, []int{len(messages) + len(commands), 0, 0})
	r.want(r.post(r.table.ID, `{"content":`+text(2000)+`}`), 0)
	r.want(r.post(r.table.ID, `{"content":"{\"Name\": 1}"}`), 0)
	r.bot.Token = "Bot wrong"
	r.fails(second(r.bot.User("@me")), "401")
	r.bot.UserAgent = "curl"
	r.want(second(r.bot.User("@me")), 40333)
}

func TestOpenAPIRefusesWhatTheHandWrittenChecksAllow(t *testing.T) {
	spec := must(openapi.Load(os.Getenv("DISCORD_OPENAPI")))
	if spec == nil {
		t.Skip("DISCORD_OPENAPI does not name Discord's OpenAPI file")
	}
	r := newRig(t, standin.Options{Check: spec.Check})
	r.fails(r.post(r.table.ID, `{"content":"x","attachments":[{"id":0}]}`), "OpenAPI")
	must(r.bot.UserChannelCreate(r.alice.ID))
	must(r.bot.ThreadStart(r.table.ID, "game", dg.ChannelTypeGuildPublicThread, 1440))
}

func TestPings(t *testing.T) {
	r := newRig(t, standin.Options{})
	for allowed, want := range map[string]string{`null`: "1 2 everyone", `{"parse":[]}`: "", `{"parse":[],"users":["1","3"]}`: "1"} {
		r.want(r.post(r.table.ID, `{"content":"<@1> <@&2> \\<\\@3\\> @everyone","allowed_mentions":`+allowed+`}`), 0)
		r.equal(strings.Join(r.latest().Pinged, " "), want)
	}
}

func TestEditsAddFilesUnlessTheyListThem(t *testing.T) {
	r := newRig(t, standin.Options{})
	picture := func() []*dg.File { return []*dg.File{{Name: "hand.png", Reader: strings.NewReader("png")}} }
	m := must(r.bot.ChannelMessageSendComplex(r.table.ID, &dg.MessageSend{Content: "hand", Files: picture()}))
	m = must(r.bot.ChannelMessageEditComplex(&dg.MessageEdit{ID: m.ID, Channel: m.ChannelID, Files: picture()}))
	r.equal(len(m.Attachments), 2)
	swap := map[string]any{"attachments": []map[string]string{{"id": "0", "description": "alt"}}}
	kind, body, err := dg.MultipartBodyWithJSON(swap, picture())
	r.want(err, 0)
	url := dg.EndpointChannelMessage(m.ChannelID, m.ID)
	must(r.bot.RequestWithLockedBucket("PATCH", url, kind, body, r.bot.Ratelimiter.LockBucket(url), 0))
	now := r.latest()
	r.equal([]any{now.Content, len(now.Files), now.Files[0].AltText}, []any{"hand", 1, "alt"})
}

func TestRefusalsThatACorrectBotMeets(t *testing.T) {
	r := newRig(t, standin.Options{})
	const hello = `{"content":"x"}`
	r.want(r.post(must(r.bot.UserChannelCreate(r.bob.ID)).ID, hello), 50278)
	r.want(r.post(r.table.ID, `{"content":"Heresy!"}`), 200000)
	thread := must(r.bot.ThreadStart(r.table.ID, "game", dg.ChannelTypeGuildPublicThread, 1440)).ID
	m := must(r.bot.ChannelMessageSend(thread, "x"))
	r.UpdateChannel(thread, func(c *standin.Channel) { c.Archived = true })
	r.want(second(r.bot.ChannelMessageEdit(thread, m.ID, "y")), 50083)
	r.equal(len(must(r.bot.GuildThreadsActive(r.table.GuildID)).Threads), 0)
	r.want(r.post(thread, hello), 0)
	r.equal(len(must(r.bot.GuildThreadsActive(r.table.GuildID)).Threads), 1)
	r.UpdateChannel(thread, func(c *standin.Channel) { c.Locked = true })
	r.want(r.post(thread, hello), 160005)
	r.UpdateChannel(r.table.ID, func(c *standin.Channel) { c.Permissions &^= standin.SendInThreads })
	r.want(r.post(thread, hello), 50013)
	r.UpdateChannel(r.table.ID, func(c *standin.Channel) { c.Deleted = true })
	r.want(r.post(thread, hello), 10003)
	r.equal(len(r.Violations()), 0)
}

func TestFaultsAndNonces(t *testing.T) {
	r := newRig(t, standin.Options{})
	const once = `{"content":"x","nonce":"n","enforce_nonce":true}`
	for cause, kind := range map[string]standin.FaultKind{
		"Rate limit": standin.RateLimit, "after 50ms": standin.GlobalRateLimit, "after 0s": standin.BareRateLimit,
		"invalid character": standin.HTMLRateLimit, "500": standin.Failure, "502": standin.HTMLFailure, "EOF": standin.DropReply,
	} {
		before := r.Cursor()
		r.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Kind: kind} })
		r.fails(r.post(r.table.ID, once), cause)
		r.equal(r.Cursor() > before, kind == standin.DropReply)
	}
	r.SetFaults(nil)
	r.want(r.post(r.DM(r.alice.ID), once), 0)
	r.equal(r.Cursor(), 1)
	r.elapsed.Store(int64(time.Hour))
	r.want(r.post(r.table.ID, once), 0)
	r.equal([]int{r.Cursor(), r.Requests()["POST /channels/{channel_id}/messages"], len(r.Violations())}, []int{2, 9, 0})
}

func TestRateLimitsAndForgetting(t *testing.T) {
	r := newRig(t, standin.Options{RateLimits: true, KeepMessages: 2, KeepChanges: 3})
	for _, text := range strings.Fields("a b c d e f") {
		r.bot.Ratelimiter = dg.NewRatelimiter() // or discordgo would wait its turn
		r.equal(second(r.bot.ChannelMessageSend(r.table.ID, text)) != nil, text == "f")
	}
	for i := range 45 {
		r.equal(second(r.bot.User("@me")) != nil, i == 44)
	}
	r.equal([]any{r.seenBy(r.bob), must(r.WaitChanges(t.Context(), 0))[0].Seq}, []any{"d,e", 3})
}
