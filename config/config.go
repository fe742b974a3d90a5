// Package config gathers the bot's settings. A flag wins over the environment,
// which wins over a .env file. No error repeats a setting's value, since any of
// them could be a misplaced token.
package config

import (
	"cmp"
	"errors"
	"net/url"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/rs/zerolog"
)

const defaultDB = "warpdealer.db"

// Flags are the settings as given on the command line. Empty means not given.
type Flags struct {
	Token     string `help:"The bot's token (DISCORD_TOKEN). Other users of this computer can see a flag: prefer .env." placeholder:"TOKEN"`
	TokenFile string `help:"A file that holds the token (DISCORD_TOKEN_FILE)." placeholder:"FILE"`
	DB        string `help:"The database (WARPDEALER_DB; default warpdealer.db)." placeholder:"FILE"`
	Copies    string `name:"copy-snapshots-to" help:"Copy each day's snapshot to this folder, best on another drive (WARPDEALER_COPY_SNAPSHOTS_TO)." placeholder:"DIR"`
	LogLevel  string `help:"debug, info, warn or error (WARPDEALER_LOG_LEVEL; default info)." placeholder:"LEVEL"`
	API       string `name:"discord-api" help:"Scheme and host to use in place of https://discord.com (WARPDEALER_DISCORD_API)." placeholder:"URL"`
	Listen    string `help:"Serve /healthz on this address (WARPDEALER_LISTEN; off by default)." placeholder:"HOST:PORT"`
	Rate      string `name:"requests-per-second" help:"The most calls to Discord in a second, or 0 for no limit (WARPDEALER_REQUESTS_PER_SECOND; default 45)." placeholder:"N"`

	Contact    string `help:"How players reach you, shown by /privacy and /help (WARPDEALER_CONTACT)." placeholder:"TEXT"`
	PrivacyURL string `help:"The link to your privacy policy (WARPDEALER_PRIVACY_URL; default the one in the developer portal)." placeholder:"URL"`
	KeepDays   string `help:"Delete finished games after this many days, or 0 to keep them (WARPDEALER_KEEP_DAYS; default 0)." placeholder:"N"`
}

// Config is the checked settings.
type Config struct {
	Token Token
	// TokenFile is the file that gave the token, if one did.
	TokenFile string
	DB        string
	// Copies is the folder to which snapshots are copied, or empty for none.
	Copies   string
	LogLevel zerolog.Level
	// API is a scheme and host, or empty for Discord itself.
	API string
	// PerSecond caps the calls to Discord: 0 for the default, or negative for no cap.
	PerSecond int
	// Listen is the address of /healthz, or empty for none.
	Listen  string
	Privacy Privacy
}

// Load merges the flags, the environment and the file dotenv, which need not
// exist, and whose paths lead from its own folder. It returns [ErrNoToken] if none
// of them gives a token.
func Load(flags Flags, getenv func(string) string, dotenv string) (Config, error) {
	file, err := readSettings(dotenv)
	if err != nil {
		return Config{}, err
	}
	env := variables(getenv)
	c := Config{DB: cmp.Or(flags.DB, env.DB, file.DB, defaultDB), Copies: cmp.Or(flags.Copies, env.Copies, file.Copies)}
	if c.LogLevel, err = parseLevel(cmp.Or(flags.LogLevel, env.LogLevel, file.LogLevel, "info")); err != nil {
		return Config{}, err
	}
	if c.API, err = parseAPI(cmp.Or(flags.API, env.API, file.API)); err != nil {
		return Config{}, err
	}
	if c.PerSecond, err = parseRate(cmp.Or(flags.Rate, env.Rate, file.Rate)); err != nil {
		return Config{}, err
	}
	if c.Listen, err = parseListen(cmp.Or(flags.Listen, env.Listen, file.Listen)); err != nil {
		return Config{}, err
	}
	if c.Privacy, err = parsePrivacy(flags, env, file); err != nil {
		return Config{}, err
	}
	source := tokenSource(flags, env, file)
	c.TokenFile = source.TokenFile
	if c.Token, err = readToken(source); err != nil {
		return Config{}, err
	}
	return c, nil
}

// Database finds the database's path as [Load] does, and needs no other setting.
func Database(flag string, getenv func(string) string, dotenv string) (string, error) {
	path, err := lookUp(flag, getenv, dotenv, func(f Flags) string { return f.DB })
	if err != nil {
		return "", err
	}
	return cmp.Or(path, defaultDB), nil
}

// lookUp finds one setting, and reads the file only if it must.
func lookUp(flag string, getenv func(string) string, dotenv string, setting func(Flags) string) (string, error) {
	if value := cmp.Or(flag, setting(variables(getenv))); value != "" {
		return value, nil
	}
	file, err := readSettings(dotenv)
	return setting(file), err
}

// variableName finds a setting's variable in the help of its flag.
var variableName = regexp.MustCompile(`(?:DISCORD|WARPDEALER)_[A-Z_]+`)

// fields gives each setting by the name of its variable.
func (f *Flags) fields() map[string]*string {
	fields := map[string]*string{}
	for field, value := range reflect.ValueOf(f).Elem().Fields() {
		fields[variableName.FindString(field.Tag.Get("help"))] = value.Addr().Interface().(*string)
	}
	return fields
}

func variables(get func(string) string) Flags {
	var f Flags
	for name, field := range f.fields() {
		*field = unquote(get(name))
	}
	return f
}

// unquote drops the spaces and quotes that Docker's env files and cmd.exe leave in.
func unquote(value string) string {
	value = strings.TrimSpace(strings.TrimPrefix(value, "\ufeff"))
	if last := len(value) - 1; last > 0 && value[0] == value[last] && (value[0] == '"' || value[0] == '\'') {
		return strings.TrimSpace(value[1:last])
	}
	return value
}

func parseLevel(name string) (zerolog.Level, error) {
	switch strings.ToLower(name) {
	case "debug":
		return zerolog.DebugLevel, nil
	case "info":
		return zerolog.InfoLevel, nil
	case "warn", "warning":
		return zerolog.WarnLevel, nil
	case "error":
		return zerolog.ErrorLevel, nil
	}
	return 0, errors.New("WARPDEALER_LOG_LEVEL (--log-level) must be debug, info, warn or error")
}

func parseRate(text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return 0, errors.New("WARPDEALER_REQUESTS_PER_SECOND (--requests-per-second) must be a whole number, or 0 for no limit")
	}
	return cmp.Or(n, -1), nil
}

func parseAPI(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return "", errors.New("WARPDEALER_DISCORD_API (--discord-api) must be a scheme and a host " +
			"with nothing after them, such as http://127.0.0.1:8080")
	}
	return u.Scheme + "://" + u.Host, nil
}
