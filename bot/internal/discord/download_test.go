package discord

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

func downloader(t *testing.T, api string) *Client {
	t.Helper()
	c, err := New(Config{Token: "token", API: api, LoopbackOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

// Only the addresses are judged here: nothing is fetched.
func TestAttachmentHosts(t *testing.T) {
	t.Parallel()
	c := downloader(t, "http://api.test:8080/")
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1": true,
		"https://media.discordapp.net/a.csv":                    true,
		"http://api.test:8080/a.csv":                            true,
		"http://api.test:8081/a.csv":                            false,
		"https://api.test:8080/a.csv":                           false,
		"http://cdn.discordapp.com/a.csv":                       false,
		"https://cdn.discordapp.com:444/a.csv":                  false,
		"https://cdn.discordapp.com.other.test/a.csv":           false,
		"https://cdn.discordapp.com@other.test/a.csv":           false,
		"https://user@cdn.discordapp.com/a.csv":                 false,
		"file:///a.csv":                                         false,
		"":                                                      false,
	} {
		if got := c.hosts(address); got != want {
			t.Errorf("%q: got %v, want %v", address, got, want)
		}
	}
}

func TestDownloadKeepsToItsHostAndLimit(t *testing.T) {
	t.Parallel()
	var strayed atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer other.Close()
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" || r.URL.Path == "/declared-big" {
			t.Errorf("%s was asked for when it should not be, or with a token", r.URL.Path)
		}
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, other.URL, http.StatusFound)
		case "/gone":
			http.NotFound(w, r)
		case "/streamed":
			_ = http.NewResponseController(w).Flush()
			fallthrough
		case "/big":
			_, _ = io.WriteString(w, "12345")
		default:
			_, _ = io.WriteString(w, "1234")
		}
	}))
	defer api.Close()

	c := downloader(t, api.URL)
	for file, want := range map[Attachment]error{
		{URL: api.URL + "/fits", Size: 4}:         nil,
		{URL: api.URL + "/declared-big", Size: 5}: ErrFileTooBig,
		{URL: api.URL + "/big"}:                   ErrFileTooBig,
		{URL: api.URL + "/streamed"}:              ErrFileTooBig,
		{URL: api.URL + "/moved"}:                 errDownloadFailed,
		{URL: api.URL + "/gone"}:                  errDownloadFailed,
		{URL: other.URL}:                          ErrForeignFile,
	} {
		if data, err := c.Download(t.Context(), file, 4); !errors.Is(err, want) || (string(data) == "1234") != (want == nil) {
			t.Errorf("%s: got %q, %v, want %v", file.URL, data, err, want)
		}
	}
	if strayed.Load() {
		t.Error("another host was contacted")
	}
}
