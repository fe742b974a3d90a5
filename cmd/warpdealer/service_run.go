package main

import (
	"context"
	"errors"
	"os"
	"runtime"

	"github.com/kardianos/service"
	"gopkg.in/natefinch/lumberjack.v2"
)

// logFile is the service's log where there is no journal.
const logFile = "warpdealer.log"

// errLogged is a failure that the log already tells of.
var errLogged = errors.New("see " + logFile)

// asService runs work as a service whose manager gives it no folder and keeps no log.
func (p process) asService(folder string, work func(process) error) error {
	if err := os.Chdir(folder); err != nil {
		return err
	}
	log := &lumberjack.Logger{Filename: logFile, MaxSize: 5, MaxBackups: 1}
	defer log.Close()
	p.stdout, p.stderr = log, log
	if err := work(p); err != nil {
		p.printError(err)
		return errLogged
	}
	return nil
}

// supervised runs work until it is told to stop. Other service managers send a
// signal, but that of Windows must be listened to.
func supervised(ctx context.Context, work func(context.Context) error) error {
	if runtime.GOOS != "windows" || service.Interactive() {
		return work(ctx)
	}
	return serve(ctx, service.New, work)
}

// serve returns a failure of work at once: Windows restarts a service whose
// process ends without having reported that it stopped.
func serve(ctx context.Context, open func(service.Interface, *service.Config) (service.Service, error), work func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ended, done := make(chan error, 2), make(chan struct{})
	s, err := open(hooks{
		start: func() {
			defer close(done)
			if err := work(ctx); err != nil {
				ended <- err
			}
		},
		stop: func() { cancel(); <-done },
	}, &service.Config{Name: serviceName})
	if err != nil {
		return err
	}
	go func() { ended <- s.Run() }()
	return <-ended
}

// hooks is a [service.Interface].
type hooks struct{ start, stop func() }

func (h hooks) Start(service.Service) error { go h.start(); return nil }
func (h hooks) Stop(service.Service) error  { h.stop(); return nil }
