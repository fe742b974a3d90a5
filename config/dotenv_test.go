package config

import (
	"strings"
	"testing"
)

func noEnv(string) string { return "" }

func TestValuesAreReadAsTyped(t *testing.T) {
	check := func(typed, want string) {
		t.Helper()
		for _, end := range []string{"", "\n", "\r\n", "\r", " # it's ours\nB=\"c\"\n"} {
			if got, err := readDotenv(write(t, "# caf\xe9\nDIR=x\nA="+typed+end)); err != nil || got["A"] != want {
				t.Errorf("%q gave %q, %v; want %q", typed+end, got["A"], err, want)
			}
		}
	}
	for _, value := range []string{
		`C:\new\table.db`, `\\nas\games$\r.db`, `D:\`, `C:\$RECYCLE\a b.db`, `C:\Users\O'Brien\new.db`,
		`C:\Club #2\a.db`, `/$DIR/${DIR}/$(DIR)/\$a#b`, "é=1", "",
	} {
		for _, quote := range []string{"", `"`, "'"} {
			check(quote+value+quote, value)
		}
	}
	check("“a b”", "a b")
	check("\"two\nlines\"", "two\nlines")
	// The first release's setup wrote this.
	check(`"C:\\new\\O'Brien\!\\\$a \"b\".db"`, `C:\new\O'Brien!\$a "b".db`)
}

func TestTextThatIsNotUTF8IsRefused(t *testing.T) {
	for _, text := range []string{"WARPDEALER_DB=caf\xe9.db", "A\x00=\x00b\x00"} {
		if _, err := readDotenv(write(t, text)); err == nil || !strings.Contains(err.Error(), "line 1: the text is not UTF-8") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestMisspeltVariablesAreNamedWithoutTheirValues(t *testing.T) {
	for name, want := range map[string]string{
		"WARPDEALER_BD": "WARPDEALER_DB", "WARPDEALER_DATABASE": "WARPDEALER_DB", "WARPDEALER_DB_PATH": "WARPDEALER_DB",
		"WARPDEALR_LISTEN": "WARPDEALER_LISTEN", "WARPDEALER_LOGLEVEL": "WARPDEALER_LOG_LEVEL", "WARPDEALER_LOG": "WARPDEALER_LOG_LEVEL",
		"WARPDEALER_TOKEN": "DISCORD_TOKEN", "DISCORD_TOKN": "DISCORD_TOKEN", "WARPDEALER_API": "WARPDEALER_DISCORD_API",
	} {
		got := Warnings("", []string{name + "=" + secret}, write(t, name+"="+secret))
		if len(got) != 2 {
			t.Errorf("%s: %q", name, got)
		}
		for _, warning := range got {
			if !strings.HasPrefix(warning, name) || !strings.HasSuffix(warning, " "+want+"?") || strings.Contains(warning, secret) {
				t.Errorf("%s: %q, want %s", name, warning, want)
			}
		}
	}
	sound := []string{"PATH=/bin", "DISCORD_WEBHOOK=a"}
	for name := range new(Flags).fields() {
		sound = append(sound, name+"=a$b")
	}
	if got := Warnings("", sound, write(t, strings.Join(sound, "\n"))); got != nil {
		t.Errorf("sound settings gave %q", got)
	}
	if got := Warnings("", nil, write(t, "DIR=/a\nWARPDEALER_DB=${DIR}.db")); len(got) != 1 {
		t.Errorf("a reference gave %q", got)
	}
}
