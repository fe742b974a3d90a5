package discord

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestRegisteringNeedsNoIDsInReply(t *testing.T) {
	t.Parallel()
	for reply, want := range map[string]string{
		`[{"id":"12","name":"game"},{"name":"roll"},{"id":"1> @x","name":"help"}]`: "map[game:12]",
		`[]`: "map[]", `{}`: "map[]", ``: "map[]",
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, reply) }))
		t.Cleanup(server.Close)
		client, err := New(quick("token", server.URL))
		check(t, err)
		t.Cleanup(client.Close)
		ids, err := client.SetCommands(t.Context(), "1", nil)
		check(t, err)
		equal(t, "the ids of "+reply, fmt.Sprint(ids), want)
	}
}
