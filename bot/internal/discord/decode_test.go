package discord

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const (
	awkwardSuggestion = `{"id":"1","token":"SECRET","type":4,"app_permissions":"9223372036854777856","locale":7,
		"channel":{"id":"4","type":11,"parent_id":"5","guild_id":"6"},
		"member":{"nick":"Al","roles":["9"],"permissions":"18446744073709551648","user":{"id":"2","username":"alice"}},
		"data":{"name":"warp","options":[{"type":2,"name":"deck","options":[{"type":1,"name":"draw","options":[
			{"type":4,"name":"n","value":"1","focused":true},{"type":4,"name":"m","value":12},{"type":5,"name":"b","value":true}]}]}],
		"resolved":{"users":{"3":{"id":"3","username":"bob","global_name":"Bob","bot":true}},
			"attachments":{"8":{"filename":"d.csv","url":"u","size":3}}}}}`
	labelledModal = `{"id":"1","token":"SECRET","type":5,"channel_id":"4","channel":{"type":0,"parent_id":"5"},"user":{"id":"2","username":"alice"},
		"message":{"id":"7","flags":32832,"components":[{"type":17,"id":1}]},
		"data":{"custom_id":"m","components":[{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"a","value":"x"}},
			{"type":18,"component":{"type":3,"custom_id":"c","values":["y"]}},{"type":18,"component":{"type":3,"custom_id":"d","values":[]}},
			{"type":1,"components":[null,{"type":4,"custom_id":"b","value":""}]},{"type":10}]}}`
)

func TestDecodeWhatDiscordgoCannot(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]*Interaction{
		awkwardSuggestion: {
			ID: "1", Kind: KindSuggest, Guild: "6", Channel: "4", Parent: "5", ChannelType: publicThread, InThread: true,
			User: User{ID: "2", Name: "Al", Username: "alice"}, Roles: []ID{"9"}, Permissions: ManageGuild, AppPermissions: 1<<63 | SendMessages,
			Command: "warp deck draw", Options: map[string]string{"n": "1", "m": "12", "b": "true"}, Focused: "n",
			Users: map[ID]User{"3": {ID: "3", Name: "Bob", Username: "bob", Bot: true}}, Attachments: map[ID]Attachment{"8": {"d.csv", "u", 3}},
		},
		labelledModal: {
			ID: "1", Kind: KindModal, Channel: "4", User: User{ID: "2", Name: "alice", Username: "alice"}, Message: "7", Ephemeral: true,
			CustomID: "m", Options: map[string]string{"a": "x", "b": "", "c": "y", "d": ""},
		},
	} {
		got, err := decodeInteraction([]byte(data), time.Time{})
		check(t, err)
		equal(t, "token", got.Token.reveal(), "SECRET")
		equal(t, "difference", cmp.Diff(want, got, cmpopts.IgnoreTypes(Token{}), cmpopts.EquateEmpty()), "")
	}
}

func TestTokenNeverPrints(t *testing.T) {
	t.Parallel()
	i := Interaction{Token: newToken("SECRET")}
	encoded, err := json.Marshal(i)
	check(t, err)
	lacks(t, string(encoded), "SECRET")
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
		lacks(t, fmt.Sprintf(verb, i)+fmt.Sprintf(verb, struct{ hidden Interaction }{i}), "SECRET")
	}
}

func FuzzDecodeInteraction(f *testing.F) {
	for _, seed := range []string{awkwardSuggestion, labelledModal, ``, `null`, `[]`, `{"id":"1","token":"t","type":1,"user":{"id":"2"}}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		i, err := decodeInteraction(data, time.Time{})
		if err == nil && (i.ID == "" || i.User.ID == "" || i.Kind < KindCommand || i.Options == nil) {
			t.Errorf("an unusable interaction was accepted: %+v", i)
		}
	})
}
