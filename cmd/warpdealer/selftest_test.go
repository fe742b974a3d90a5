package main

import "testing"

func TestSelftestTakesAChannelAsItIsPasted(t *testing.T) {
	t.Parallel()
	for pasted, want := range map[string]string{
		"22": "22", "\t22\r": "22", "<#22>": "22",
		" 22\r":                              "22", //nolint:gocritic // the space is what is tested
		"https://discord.com/channels/11/22": "22",
		"<https://ptb.discord.com/channels/11/22/33>": "22",
		"'discordapp.com/channels/11/22/?x=1'":        "22",

		"": "", "#general": "", "11/22": "", "https://discord.com/channels/11": "", "https://discord.com/channels/@me/22": "",
		"https://example.invalid/channels/11/22": "", "123456789012345678901": "",
	} {
		if got := (selftestCommand{Channel: pasted}).channelID(); got != want {
			t.Errorf("%q gives %q, want %q", pasted, got, want)
		}
	}
}

func TestSelftestRefusesBadArguments(t *testing.T) {
	t.Parallel()
	invoke(t, nil, "", "selftest").expect(t, exitUsage, "--channel", "Copy Link")
	invoke(t, nil, "", "selftest", "--channel", token).expect(t, exitUsage, "Copy Link")
	invoke(t, nil, "", "selftest", "--channel", "22", "--wait", "1h").expect(t, exitUsage, "ten minutes")
	invoke(t, nil, "", "selftest", "--channel", "22").expect(t, exitFailed, "no Discord token")
}
