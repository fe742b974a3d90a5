package config

import (
	"errors"
	"fmt"
	"strings"
)

// ErrNoToken means that no setting gives a token.
var ErrNoToken = errors.New("no Discord token is set")

// Token is a bot's token, without the "Bot " prefix. It prints as a mask:
// convert it to a string to use it.
type Token string

const mask = "[token]"

// String is a mask.
func (Token) String() string { return mask }

// GoString is a mask.
func (Token) GoString() string { return mask }

// MarshalText is a mask.
func (Token) MarshalText() ([]byte, error) { return []byte(mask), nil }

// tokenSource is the first source that gives the token, in either way.
func tokenSource(sources ...Flags) Flags {
	for _, s := range sources {
		if s.Token != "" || s.TokenFile != "" {
			return s
		}
	}
	return Flags{}
}

func readToken(s Flags) (Token, error) {
	switch {
	case s.Token != "" && s.TokenFile != "":
		return "", errors.New("set DISCORD_TOKEN (--token) or DISCORD_TOKEN_FILE (--token-file), not both")
	case s.Token != "":
		return parseToken(s.Token, "DISCORD_TOKEN (--token)")
	case s.TokenFile != "":
		const setting = "the file named by DISCORD_TOKEN_FILE (--token-file)"
		text, err := readText(s.TokenFile)
		if err != nil {
			return "", fmt.Errorf("read %s: %w", setting, err)
		}
		return parseToken(text, setting)
	}
	return "", ErrNoToken
}

func parseToken(text, setting string) (Token, error) {
	text = unquote(text)
	if prefix, rest, _ := strings.Cut(text, " "); strings.EqualFold(prefix, "Bot") {
		text = unquote(rest)
	}
	if text == "" {
		return "", fmt.Errorf("%s holds no token", setting)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' }) {
		return "", fmt.Errorf("%s holds a space, a line break or another character that no token has: copy the token again", setting)
	}
	return Token(text), nil
}
