package bot_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
	engine "warpdealer/engine/table"
)

// lastFile is the newest attachment with that ending that a person can see at the table.
func lastFile(t testing.TB, table *transcript.Table, person, ending string) []byte {
	t.Helper()
	for _, m := range slices.Backward(table.Discord.Messages(table.ChannelID("table-1"), table.UserID(person))) {
		for _, f := range m.Files {
			if strings.HasSuffix(f.Name, ending) {
				return f.Data
			}
		}
	}
	t.Fatalf("%s sees no %s file", person, ending)
	return nil
}

func finishedGame(t *testing.T) *transcript.Table {
	t.Helper()
	table := transcript.Open(t, local.Options{})
	table.Do(dealt()...)
	autoplay(t, table, 1, 3, nil)
	table.Do("alice /roll dice:d6", "alice /game end result:win", "bob [Agree]")
	return table
}

func TestATamperedRecordFailsVerify(t *testing.T) {
	t.Parallel()
	record := string(lastFile(t, finishedGame(t), "bob", ".json"))
	report, err := bot.Verify([]byte(record))
	if err != nil || !strings.Contains(report, "was replayed") || !strings.Contains(report, "Turn 1, alice.") {
		t.Fatalf("%v\n%s", err, report)
	}
	var indented bytes.Buffer
	check(t, json.Indent(&indented, []byte(record), "", "\t"))
	if again, err := bot.Verify(indented.Bytes()); again != report {
		t.Errorf("the same record, indented: %v", err)
	}
	older := strings.Replace(record, `"rules":"psychic"`, `"rules":"other"`, 1)
	if report, err := bot.Verify([]byte(older)); err != nil || !strings.Contains(report, "NOT CHECKED") {
		t.Errorf("under other rules: %v\n%s", err, report)
	}

	for name, c := range map[string]struct{ find, put, want string }{
		"secret":       {`"secret":"\w{8}`, `"secret":"00000000`, "does not match the seal"},
		"cut":          {`"cuts":\["`, `"cuts":["x`, "cuts are not those"},
		"posted cut":   {`"Readied","data":{"side":0,"cut":"`, `$0-`, "cuts are not those"},
		"draw":         {`"of":36,"got":\d+`, `"of":36,"got":36`, "but the secret and the cuts give"},
		"die":          {`"dice":\[\d`, `"dice":[7`, "records FluxRolled"},
		"warp card":    {`"cards":\["[a-z-]+"`, `"cards":["force","force"`, "records WarpReceived"},
		"power card":   {`("PowersReceived".*?"card":")[a-z-]+`, `${1}vortex`, "records PowersReceived"},
		"action":       {`(?m)^{"seq":11,.*\n`, ``, "entry 11 is missing"},
		"last action":  {`,\n.*"Ended".*\n`, ``, "ending is missing"},
		"last draw":    {`,"draws":\[{"purpose":"roll".*?\]`, ``, "draws are missing"},
		"winner":       {`("Ended".*?"result":")first`, `${1}second`, "records Ended"},
		"rigged start": {`"stage":"setup"`, `"stage":"move"`, "fresh table"},
		"card list":    {`"name":{"en":"Smite"`, `"name":{"en":"Vortex"`, "records Opened"},
		"undone mark":  {`{"seq":11,`, `{"undone":true,"seq":11,`, "undone mark"},
		"no version":   {`"rules_version":\d`, `"rules_version":0`, "claims version 0"},
		"format":       {`"format":1`, `"format":2`, "newer warpdealer"},
	} {
		pattern := regexp.MustCompile(c.find)
		at := pattern.FindStringSubmatchIndex(record)
		if at == nil {
			t.Fatalf("%s: nothing matches %s", name, c.find)
		}
		changed := record[:at[0]] + string(pattern.ExpandString(nil, c.put, record, at)) + record[at[1]:]
		if _, err := bot.Verify([]byte(changed)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("a changed %s gave %v, want %q", name, err, c.want)
		}
	}
}

func TestTheRecordHoldsNoSecretBeforeTheEnd(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(append(dealt(), "alice /phase", "bob /game record")...)
	record, account := lastFile(t, table, "bob", ".json"), lastFile(t, table, "bob", ".txt")
	if leak := regexp.MustCompile(`"secret"|"only"|"draws"|"action"|"counters"|Received|is dealt`).Find(append(account, record...)); leak != nil {
		t.Errorf("the record has %s", leak)
	}
	if _, err := bot.Verify(record); err == nil || !strings.Contains(err.Error(), "once it has ended") {
		t.Errorf("verify gave %v", err)
	}
	if !bytes.Contains(account, []byte("Turn 1, alice.")) {
		t.Errorf("the account is:\n%s", account)
	}

	table.Do("bob /game end result:concede")
	posted := lastFile(t, table, "carol", ".json")
	table.Do("restart", "alice /game record")
	if !bytes.Equal(posted, lastFile(t, table, "alice", ".json")) {
		t.Error("/game record differs from the record that was posted")
	}
	if account := lastFile(t, table, "alice", ".txt"); !bytes.Contains(account, []byte("(in secret) bob is dealt")) {
		t.Errorf("the account is:\n%s", account)
	}
}

func TestErasingLeavesTheOpponentARecordThatVerifies(t *testing.T) {
	t.Parallel()
	table := finishedGame(t)
	game, people, _ := strings.Cut(string(engine.ReadDigest(bytes.NewReader(lastFile(t, table, "bob", ".json")))), "-")
	table.Do("alice /privacy", "alice [Erase my data]", "alice [Erase it]", "bob /game record")
	record := lastFile(t, table, "bob", ".json")
	if digest := string(engine.ReadDigest(bytes.NewReader(record))); !strings.HasPrefix(digest, game+"-") || strings.HasSuffix(digest, people) {
		t.Errorf("the digest went from %s-%s to %s, want only its second half changed", game, people, digest)
	}
	if bytes.Contains(record, []byte("alice")) || bytes.Contains(record, []byte(table.UserID("alice"))) {
		t.Errorf("the record still names alice:\n%s", record)
	}
	if _, err := bot.Verify(record); err != nil {
		t.Error(err)
	}
	if out := table.Do("bob /privacy", "bob [Erase my data]", "bob [Erase it]", "bob /game record"); !strings.Contains(out, "no such game") {
		t.Errorf("once both have erased it, the game is still there:\n%s", out)
	}
}
