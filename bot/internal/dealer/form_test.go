package dealer

import (
	"strconv"
	"testing"
	"time"

	"warpdealer/bot/internal/discord"
)

func TestKeptFormsArePrivateAndBounded(t *testing.T) {
	t.Parallel()
	var c formCache
	now := time.Unix(0, 0)
	want := func(user, key string, after time.Duration, title string) {
		t.Helper()
		if form, _ := c.get(user, key, now.Add(after)); form.Title != title {
			t.Errorf("form %s of %s after %v is %q, want %q", key, user, after, form.Title, title)
		}
	}
	c.put("alice", "k", discord.Modal{Title: "old"}, now)
	c.put("alice", "k", discord.Modal{Title: "hers"}, now)
	want("bob", "k", 0, "")
	want("alice", "k", maxFormAge, "")

	for n := range maxFormsPerUser + 1 {
		c.put("bob", strconv.Itoa(n), discord.Modal{Title: "his"}, now)
	}
	want("bob", "0", 0, "")
	want("bob", "1", 0, "his")
	want("alice", "k", maxFormAge-time.Second, "hers")

	for n := range maxForms {
		c.put(strconv.Itoa(n), "k", discord.Modal{}, now)
	}
	want("alice", "k", 0, "")
	if c.put("alice", "k", discord.Modal{}, now.Add(maxFormAge)); len(c.kept) != 1 {
		t.Errorf("%d forms are kept, want only the one that has not expired", len(c.kept))
	}
}
