package selftest

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

const (
	postMessage = "POST /messages"
	editMessage = "PATCH /channels/{channel_id}/messages/{message_id}"
)

func TestEverythingPassesAtDiscordsLimits(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{Shards: 2})
	r.about = ""
	r.host = func(prompt standin.Message) {
		r.tap(prompt) // and closes the form
		r.submit(r.tap(prompt), map[string]string{fieldMenu: ""}, standin.Upload{Option: fieldFile, Name: "a.txt", Data: []byte("a")})
	}
	r.expect(true, "21 passed, 0 failed, 0 not checked", "emptied and archived")
	for shape, is := range map[string]func(standin.Message) bool{
		"full of menus": func(m standin.Message) bool {
			return text.Length(m.Content) == 2000 && len(m.Components) == 5 && len(m.Controls()[4].Options) == 25
		},
		"full of buttons": func(m standin.Message) bool { return len(m.Controls()) == 25 && len(m.Controls()[0].CustomID) == 100 },
		"a large record":  func(m standin.Message) bool { return len(m.Files) == 2 && len(m.Files[1].Data) == render.MaxFile },
		"a mention":       func(m standin.Message) bool { return slices.Equal(m.Pinged, []string{r.owner}) },
		"a DM":            func(m standin.Message) bool { return m.ChannelID == r.DM(r.owner) && len(m.Files) == 1 },
		"private, French": func(m standin.Message) bool { return m.Ephemeral && strings.Contains(m.Content, "formulaire") },
	} {
		if !slices.ContainsFunc(r.Changes(0), func(c standin.Change) bool { return is(c.Message) }) {
			t.Errorf("no message was %s", shape)
		}
	}
}

// through puts a proxy before the REST API, which replaces a text in each request.
func (r *rig) through(old, replacement string) {
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(r.URL())))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		body := bytes.ReplaceAll(must(io.ReadAll(req.Body)), []byte(old), []byte(replacement))
		req.Body, req.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
		proxy.ServeHTTP(w, req)
	}))
	r.t.Cleanup(server.Close)
	r.options.Discord.API = server.URL
}

// each runs cases side by side, since some only wait.
// Each is named by what the report must say after the verdict.
func each(t *testing.T, verdict string, cases map[string]func(*rig)) {
	var all sync.WaitGroup
	for want, arrange := range cases {
		all.Go(func() {
			t.Run(want, func(t *testing.T) {
				r := newRig(t, standin.Options{})
				r.about = want
				arrange(r)
				r.expect(verdict != "FAILED", verdict+" "+want)
			})
		})
	}
	all.Wait()
}

func TestEachCheckFailsWithItsAdvice(t *testing.T) {
	t.Parallel()
	gateway := func(scripts ...standin.Script) func(*rig) {
		return func(r *rig) {
			last := scripts[len(scripts)-1]
			r.hurry, r.options.Wait = last.Silent || last.NoHeartbeatAcks, 0
			r.ScriptGateway(scripts...)
		}
	}
	channel := func(change func(*standin.Channel)) func(*rig) {
		return func(r *rig) { r.UpdateChannel(r.channel, change) }
	}
	failing := func(route, body string, status, code int) func(*rig) {
		return func(r *rig) { r.fail(route, body, refusal(status, code)) }
	}
	each(t, "FAILED", map[string]func(*rig){
		"sign in with the token Discord refuses the token":    func(r *rig) { r.options.Discord.Token = "wrong-secret" },
		"sign in with the token Discord could not be reached": func(r *rig) { r.Close() },
		"connect to the gateway No connection.*firewall":      gateway(standin.Script{Silent: true}),
		"connect to the gateway Discord refuses the token":    gateway(standin.Script{CloseAtIdentify: 4004}),
		"heartbeat .*firewall":                                gateway(standin.Script{NoHeartbeatAcks: true}),
		"resume after a drop .*new session":                   gateway(standin.Script{}, standin.Script{InvalidSession: true}),
		"resume after a drop The connection did not":          gateway(standin.Script{}, standin.Script{Silent: true}),
		"register the commands Update.*50035":                 failing("PUT /commands", "", 400, 50035),
		"register the commands .*invite link":                 failing("PUT /commands", "", 403, 50001),
		"register the commands Discord is asking": func(r *rig) {
			r.fail("PUT /commands", "", standin.Fault{Kind: standin.RateLimit, RetryAfter: time.Hour})
		},
		"post and edit text There is no such channel":        func(r *rig) { r.options.Channel = "1" },
		"post and edit text That is a category, a forum":     channel(func(c *standin.Channel) { c.Type = standin.ForumChannel }),
		"post and edit text .*View Channel":                  func(r *rig) { r.revoke(standin.ViewChannel) },
		"post and edit text .*permission Send Messages in t": func(r *rig) { r.revoke(standin.SendMessages) },
		"post and edit text Discord could not be reached":    failing(editMessage, "", 500, 0),
		"mention the owner .*AutoMod":                        func(r *rig) { r.UpdateGuild(r.guild, func(g *standin.Guild) { g.Blocked = "<@" }) },
		"buttons and menus Update":                           failing(postMessage, "custom_id", 400, 50035),
		"the largest message Update":                         failing(editMessage, "⚄", 400, 50035),
		"upload and replace a picture .*Attach Files":        func(r *rig) { r.revoke(standin.AttachFiles) },
		"upload files Discord has limited":                   failing(postMessage, "warpdealer.json", 403, 400001),
		"the largest upload Update":                          failing(postMessage, strings.Repeat(" ", 100), 413, 40005),
		"repeat a nonce, and get one post .*twice":           func(r *rig) { r.through(`"enforce_nonce":true`, `"enforce_nonce":false`) },
		"open a thread .*Create Public Threads":              func(r *rig) { r.revoke(standin.CreatePublicThreads) },
		"open a thread .*Send Messages in Threads":           func(r *rig) { r.revoke(standin.SendInThreads) },
		"post in an archived thread .*FAILED clean up":       failing("PATCH /channels/{channel_id}", "", 500, 0),
		"DM the owner .*Privacy Settings":                    func(r *rig) { r.UpdateUser(r.owner, func(u *standin.User) { u.DMRefusal = 50278 }) },
		"a tap Another program":                              failing("POST /callback", `"type":9`, 400, 40060),
		"a form .*3 seconds":                                 failing("POST /callback", `"type":7`, 404, 10062),
		"a form The form's answers":                          func(r *rig) { r.through(`"custom_id":"text"`, `"custom_id":"other"`) },
		"a private reply Update":                             failing("POST {webhook_token}", "", 400, 50035),
		"clean up .*by hand":                                 failing("DELETE /{message_id}", "", 500, 0),
	})
	newRig(t, standin.Options{InteractionsEndpoint: "https://example.invalid"}).
		expect(false, "FAILED the application's settings .*Interactions Endpoint URL", "not checked a tap")
}

func TestWhatWasNotTriedHasNotPassed(t *testing.T) {
	t.Parallel()
	each(t, "not checked", map[string]func(*rig){
		"a tap You asked for no tap. not checked a form": func(r *rig) { r.options.Wait = 0 },
		"a tap No tap came.* not checked a form": func(r *rig) {
			r.options.Wait, r.host = time.Millisecond, func(standin.Message) {}
		},
		"a form No form came": func(r *rig) {
			r.hurry, r.host = true, func(prompt standin.Message) { r.tap(prompt) }
		},
		"open a thread This kind.* ok a form": func(r *rig) { r.options.Channel = r.AddThread(r.channel, "theirs").ID },
		"the largest upload This connection.* ok a form": func(r *rig) {
			r.hurry = true
			r.fail(postMessage, strings.Repeat(" ", 100), standin.Fault{Kind: standin.Hang})
		},
	})
}

func TestPassingFaultsLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	for _, kind := range []standin.FaultKind{standin.DropReply, standin.RateLimit} {
		r := newRig(t, standin.Options{})
		var seen sync.Map
		r.hook = func(req standin.Request) standin.Fault {
			if kind == standin.RateLimit && req.Route == "/channels/{channel_id}" && req.Method == http.MethodGet {
				return refusal(404, 0) // as a proxy might
			} else if _, again := seen.LoadOrStore(req.Method+req.Route, true); again || strings.HasPrefix(req.Route, "/webhooks") {
				return standin.Fault{}
			}
			return standin.Fault{Kind: kind, RetryAfter: time.Millisecond}
		}
		if kind == standin.DropReply {
			r.options.Wait = 0
		}
		r.expect(true, "ok open a thread", "ok clean up")
		if n := len(r.Threads(r.guild)); n != 1 {
			t.Errorf("%d threads were opened", n)
		}
	}
}

func TestCtrlCCleansUp(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"/messages", "/threads"} {
		for _, kind := range []standin.FaultKind{standin.Pass, standin.DropReply} {
			r := newRig(t, standin.Options{})
			var stopped atomic.Bool
			r.hook = func(req standin.Request) standin.Fault {
				if !strings.HasSuffix(req.Route, route) || stopped.Swap(true) {
					return standin.Fault{}
				}
				r.stop()
				return standin.Fault{Kind: kind, Delay: 10 * time.Millisecond}
			}
			r.expect(false, "The test was stopped", "not checked post in an archived thread", "ok clean up", " 0 failed")
		}
	}
	r := newRig(t, standin.Options{})
	r.host = func(standin.Message) { r.stop() }
	r.expect(false, "not checked a tap The test was stopped", "ok clean up")
}

func TestOthersInteractionsAreNotAnswered(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{})
	r.host = func(prompt standin.Message) {
		bob := r.As(r.AddUser(standin.User{Name: "bob"}).ID, r.channel)
		must(bob.Run("roll", nil))
		for _, id := range []string{"1:a::::pass", prefix + "ANOTHERRUN:" + button} {
			theirs := prompt
			theirs.Components = []standin.Component{{Components: []standin.Component{{Type: standin.Button, CustomID: id}}}}
			must(bob.Click(theirs, id))
		}
		r.submit(r.tap(prompt), nil)
	}
	r.expect(true, "ok a form")
	if n := r.Requests()["POST /interactions/{interaction_id}/{interaction_token}/callback"]; n != 2 {
		t.Errorf("%d interactions were answered", n)
	}
}
