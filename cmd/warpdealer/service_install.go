package main

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kardianos/service"

	"warpdealer/config"
)

type serviceInstallCommand struct {
	Folder string `help:"The games' folder, which holds .env. The default is this one, or the one that setup remembered." placeholder:"DIR"`
}

func (c serviceInstallCommand) Run(p process) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	i, err := c.plan(p.behindSudo(), program)
	if err != nil {
		return err
	}
	m := p.manager()
	if err := i.check(m.unfitFolders(p), p.getenv("SUDO_USER")); err != nil {
		return err
	}
	return m.install(i)
}

// installation is what the service runs, where and as whom. Its paths are full.
type installation struct {
	program, folder, user string
	// writable are the folders in which the bot keeps files.
	writable []string
}

// behindSudo looks for the folder that setup remembered for whoever typed sudo.
func (p process) behindSudo() process {
	host, err := user.Lookup(p.getenv("SUDO_USER"))
	if record, inHome := strings.CutPrefix(p.folderRecord, p.getenv("HOME")); err == nil && inHome {
		p.folderRecord = filepath.Join(host.HomeDir, record)
	}
	return p
}

// plan reads the settings as the service will: from .env, and not from this environment.
func (c serviceInstallCommand) plan(p process, program string) (i installation, err error) {
	p.getenv = func(string) string { return "" }
	if c.Folder != "" {
		p.dotenv = filepath.Join(c.Folder, filepath.Base(p.dotenv))
	}
	if p, err = p.inGamesFolder(c.Folder); err != nil {
		return i, err
	}
	if p.dotenv, err = filepath.Abs(p.dotenv); err != nil {
		return i, err
	}
	folder := filepath.Dir(p.dotenv)
	settings, err := config.Load(config.Flags{}, p.getenv, p.dotenv)
	if errors.Is(err, config.ErrNoToken) {
		return i, fmt.Errorf("the bot is not set up, as there is no token in %s: run warpdealer setup first, or name the games' folder with --folder", p.dotenv)
	}
	if err != nil {
		return i, err
	}
	file, err := os.Stat(p.dotenv)
	if err != nil {
		return i, err
	}
	writable := slices.Compact([]string{folder, filepath.Dir(settings.DB)})
	return installation{program, folder, owner(file), writable}, nil
}

// unfitFolders gives the folders from which a service cannot work, each with what it is.
func (m manager) unfitFolders(p process) map[string]string {
	const temporary = "a temporary folder"
	unfit := map[string]string{os.TempDir(): temporary, "/tmp": temporary, "/var/tmp": temporary, "/var/folders": temporary}
	if cache, err := os.UserCacheDir(); err == nil {
		unfit[filepath.Join(cache, "go-build")] = temporary // of go run
	}
	for _, name := range m.closed {
		unfit[filepath.Join(p.getenv("HOME"), name)] = "a folder that services may not read"
	}
	return unfit
}

// unwritable finds what systemd's units, or the library's templates, cannot say.
var unwritable = regexp.MustCompile(`[\x00-\x1f"]|\{\{|^/.*\\|\s$`)

// check refuses an installation that would not work, or not for long.
func (i installation) check(unfit map[string]string, sudoer string) error {
	for _, path := range append([]string{i.program}, i.writable...) {
		for folder, what := range unfit {
			if within(folder, path) {
				return fmt.Errorf("%s is in %s: move it to a folder of its own in your home folder, and install from there", path, what)
			}
		}
		if unwritable.MatchString(path) || path == i.program && path[0] == '/' && strings.Contains(path, "'") {
			return fmt.Errorf("a service cannot use the name %q: take the quotes and other signs out of it", path)
		}
	}
	if i.user == "root" && sudoer != "" && sudoer != "root" {
		return fmt.Errorf("the settings belong to root, so the bot would run as root. Take them back, and install again:\n"+
			"sudo chown -R %s %q", sudoer, i.folder)
	}
	return nil
}

// within sees through links, and through the short names of Windows.
func within(folder, path string) bool {
	outer, err := os.Stat(folder)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	for ; err == nil && path != filepath.Dir(path); path = filepath.Dir(path) {
		if inner, err := os.Stat(path); err == nil && os.SameFile(outer, inner) {
			return true
		}
	}
	return false
}

// config describes the service to every manager: each takes the options that it knows.
func (i installation) config() *service.Config {
	return &service.Config{
		Name:        serviceName,
		Description: "warpdealer Discord bot",
		Executable:  i.program,
		Arguments:   []string{"run", "--service", i.folder},
		UserName:    i.user,
		Option: service.KeyValue{
			"SystemdScript": i.unit(),
			// launchd
			"RunAtLoad": true, "KeepAlive": true, "LogDirectory": i.folder,
			// Windows
			"StartType": "automatic", "OnFailure": "restart", "OnFailureDelayDuration": "30s",
		},
	}
}

func (m manager) install(i installation) (err error) {
	defer func() { err = m.explain(err) }()
	s, err := m.open(i.config())
	if err != nil {
		return err
	}
	switch _, err := s.Status(); {
	case err == nil:
		return errors.New("the service is already installed. To replace it, first run warpdealer service uninstall, which keeps the games")
	case !errors.Is(err, service.ErrNotInstalled):
		return err
	}
	if err := s.Install(); err != nil {
		return fmt.Errorf("install the service: %w", err)
	}
	fmt.Fprintf(m.out, "Installed the service, which starts with the computer. Leave these where they are:\n"+
		"  the program  %s\n  the games    %s\n", i.program, i.folder)
	if i.user != "" {
		fmt.Fprintf(m.out, "It runs as the user %s.\n", i.user)
	}
	return m.start(s, service.StatusStopped)
}
