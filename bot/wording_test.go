package bot_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestMessagesMentionTheRegisteredCommands(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	if out := table.Do("alice /server"); !strings.Contains(out, ". /game new can") {
		t.Errorf("play prints:\n%s", out)
	}
	table.Do("locale bob fr", "bob /server")
	shown := strings.Join(shownTexts(table.Discord), "\n")
	for _, c := range table.Discord.Commands() {
		if c.Name != "game" {
			continue
		}
		for _, want := range []string{". </game new:" + c.ID + "> ", "`/partie nouvelle` (</game new:" + c.ID + ">) "} {
			if !strings.Contains(shown, want) {
				t.Errorf("no message has %q", want)
			}
		}
		return
	}
	t.Error("/game is not registered")
}

// A command that is misspelt, or in the other language, would get no mention.
func TestCatalogsNameOnlyCommandsThatExist(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	named := regexp.MustCompile("`/([^ `]+)( [^ `:]+)?[ `]")
	for _, language := range []string{"en", "fr"} {
		exists := map[string]bool{}
		for _, c := range table.Discord.Commands() {
			top := cmp.Or(c.NameLocalizations[language], c.Name)
			exists[top] = true
			for _, o := range c.Options {
				exists[top+" "+cmp.Or(o.NameLocalizations[language], o.Name)] = true
			}
		}
		for _, m := range named.FindAllStringSubmatch(strings.Join(catalogTexts(t, language), "\n"), -1) {
			if !exists[m[1]+m[2]] {
				t.Errorf("%s names /%s%s", language, m[1], m[2])
			}
		}
	}
}

func TestWhatIsPublicSpeaksTheOpenersLanguageUnlessTheServerHasOne(t *testing.T) {
	t.Parallel()
	for line, words := range map[string][2]string{
		"alice /game new opponent:bob":  {"alice contre bob", "alice against bob"},
		"mod /league new name:Derelict": {"Rejoindre", "Join"},
		"alice /seal write text:Hold":   {"SHA-256 :", "SHA-256:"},
	} {
		for setting, want := range map[string]string{"mod /server": words[0], "mod /server language:en": words[1]} {
			table := transcript.Open(t, local.Options{})
			table.Do("locale alice fr", "locale mod fr", setting, line)
			if seen := fmt.Sprint(table.Discord.Messages(table.ChannelID("table-1"), table.UserID("bob"))); !strings.Contains(seen, want) {
				t.Errorf("%s, %s: no %q in\n%s", setting, line, want, seen)
			}
		}
	}
}
