package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/kardianos/service"
)

type serviceCommand struct {
	Install   serviceInstallCommand   `cmd:"" help:"Start the bot in the background: now, with the computer, and after a failure. Run setup first."`
	Start     serviceStartCommand     `cmd:"" help:"Start the service."`
	Stop      serviceStopCommand      `cmd:"" help:"Stop the service until it or the computer is next started."`
	Status    serviceStatusCommand    `cmd:"" help:"Say whether the service runs, and where its log is. The exit code is 0 if it runs, and 1 if not."`
	Uninstall serviceUninstallCommand `cmd:"" help:"Stop the service and remove it. The games and settings are kept."`
}

type (
	serviceStartCommand     struct{}
	serviceStopCommand      struct{}
	serviceStatusCommand    struct{}
	serviceUninstallCommand struct{}
)

func (serviceStartCommand) Run(p process) error     { return p.manager().control(manager.start) }
func (serviceStopCommand) Run(p process) error      { return p.manager().control(manager.stop) }
func (serviceStatusCommand) Run(p process) error    { return p.manager().control(manager.status) }
func (serviceUninstallCommand) Run(p process) error { return p.manager().control(manager.uninstall) }

// serviceName is also the name of the unit that hosts used to write by hand,
// so these commands control that one too.
const serviceName = "warpdealer"

// statusFailing is a service that ended with an error, and may be waiting to be restarted.
const statusFailing = service.StatusStopped + 1

// manager controls the bot through the computer's service manager.
type manager struct {
	platform
	open func(*service.Config) (service.Service, error)
	out  io.Writer
	// settle is how long a bot that cannot start takes to give up.
	settle time.Duration
}

func (p process) manager() manager {
	return manager{platforms()[service.Platform()], openService, p.stdout, 3 * time.Second}
}

// control runs an action on the installed service.
func (m manager) control(action func(manager, service.Service, service.Status) error) error {
	s, err := m.open(&service.Config{Name: serviceName})
	if err != nil {
		return fmt.Errorf("the service is not installed: %w", err)
	}
	status, err := s.Status()
	if errors.Is(err, service.ErrNotInstalled) {
		return errors.New("the service is not installed: run warpdealer service install")
	}
	if err == nil {
		err = action(m, s, status)
	}
	return m.explain(err)
}

// explain says how to get the rights that an error lacks.
func (m manager) explain(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("this needs an administrator's rights: %s", m.rights)
	}
	return err
}

func (m manager) start(s service.Service, status service.Status) error {
	start := s.Start
	switch status {
	case service.StatusRunning:
		return m.status(s, status)
	case statusFailing:
		start = s.Restart // without waiting for the next try
	}
	if err := start(); err != nil {
		return fmt.Errorf("start the service: %w\n%s", err, m.log)
	}
	time.Sleep(m.settle)
	status, err := s.Status()
	if err != nil {
		return err
	}
	if status != service.StatusRunning {
		status = statusFailing
	}
	return m.status(s, status)
}

func (m manager) stop(s service.Service, status service.Status) error {
	if err := halt(s, status); err != nil {
		return err
	}
	fmt.Fprintln(m.out, "The service is stopped. Games carry on when it next starts.")
	return nil
}

func (m manager) status(_ service.Service, status service.Status) error {
	switch status {
	case service.StatusRunning:
		fmt.Fprintln(m.out, "The service is running.", m.log)
		return nil
	case statusFailing:
		return fmt.Errorf("the service has failed. If the bot is also running in a window, stop that one.\n"+
			"warpdealer setup checks the settings. %s", m.log)
	}
	return fmt.Errorf("the service is stopped: run warpdealer service start. %s", m.log)
}

func (m manager) uninstall(s service.Service, status service.Status) error {
	if err := halt(s, status); err != nil {
		return err
	}
	if err := s.Uninstall(); err != nil {
		return fmt.Errorf("remove the service: %w", err)
	}
	fmt.Fprintln(m.out, "The service is removed. The games and settings are kept.")
	return nil
}

// halt leaves a stopped service alone, since Windows and macOS refuse to stop it again.
func halt(s service.Service, status service.Status) error {
	if status == service.StatusStopped {
		return nil
	}
	if err := s.Stop(); err != nil {
		return fmt.Errorf("stop the service: %w", err)
	}
	return nil
}
