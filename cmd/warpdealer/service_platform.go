package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"

	"github.com/kardianos/service"
)

// The service managers that can restart the bot, by the library's names.
const (
	systemd = "linux-systemd"
	launchd = "darwin-launchd"
	windows = "windows-service"
)

// platform is what a host is told that depends on the service manager.
type platform struct {
	// rights is how to become an administrator, and log where the service logs.
	rights, log string
	// closed are the folders of a home that a service may not read.
	closed []string
}

func platforms() map[string]platform {
	const (
		sudo   = "type the command again with sudo in front"
		inFile = "Its log is " + logFile + " in the games' folder."
	)
	return map[string]platform{
		systemd: {rights: sudo, log: "Read its log with: sudo journalctl -eu " + serviceName},
		launchd: {rights: sudo, log: inFile, closed: []string{"Desktop", "Documents", "Downloads"}},
		windows: {rights: "right-click warpdealer or the terminal, choose Run as administrator, and try again", log: inFile},
	}
}

// openService returns a service whose missing rights are [fs.ErrPermission] on every platform.
func openService(c *service.Config) (service.Service, error) {
	s, err := service.New(nil, c)
	if err != nil {
		return nil, err
	}
	switch s.Platform() {
	case systemd:
		return systemdService{rootService{s}}, nil
	case launchd:
		return launchdService{rootService{s}}, nil
	case windows:
		return s, nil
	}
	return nil, errors.New("this computer does not run systemd, which the service needs. Use warpdealer run, or Docker")
}

// rootService checks for root, since the library passes on only its commands' exit codes.
type rootService struct{ service.Service }

func (s rootService) Install() error   { return asRoot(s.Service.Install) }
func (s rootService) Start() error     { return asRoot(s.Service.Start) }
func (s rootService) Restart() error   { return asRoot(s.Service.Restart) }
func (s rootService) Stop() error      { return asRoot(s.Service.Stop) }
func (s rootService) Uninstall() error { return asRoot(s.Service.Uninstall) }

func asRoot(action func() error) error {
	if os.Geteuid() != 0 {
		return fs.ErrPermission
	}
	return action()
}

type systemdService struct{ rootService }

// Status tells apart a bot that waits to be restarted, which the library counts as running.
func (s systemdService) Status() (service.Status, error) {
	state, _ := exec.Command("systemctl", "is-active", serviceName).Output() // it fails for any state but active
	switch strings.TrimSpace(string(state)) {
	case "activating", "failed":
		return statusFailing, nil
	case "deactivating":
		return service.StatusStopped, nil
	}
	return s.Service.Status()
}

type launchdService struct{ rootService }

// Status needs root, since launchctl hides the service from other users. One
// that is loaded and has no process is waiting to be restarted.
func (s launchdService) Status() (service.Status, error) {
	status, err := s.Service.Status()
	switch {
	case err != nil:
		return status, err
	case os.Geteuid() != 0:
		return service.StatusUnknown, fs.ErrPermission
	case status == service.StatusStopped && exec.Command("launchctl", "list", serviceName).Run() == nil:
		return statusFailing, nil
	}
	return status, nil
}
