package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// stuckTimeout is far longer than any wait should take.
const stuckTimeout = time.Minute

// process is one run of the bot, or of the floor.
type process struct {
	cmd         *exec.Cmd
	ready, gone chan struct{}
	// failure may be read once gone is closed.
	failure error
}

// launch returns once the program has logged that it is ready.
func launch(ctx context.Context, binary, dir string, env []string) (*process, error) {
	p := &process{cmd: exec.CommandContext(ctx, binary, "run"), ready: make(chan struct{}), gone: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env = dir, env
	log, err := p.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	p.cmd.Stdout = p.cmd.Stderr
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go p.watch(log)
	select {
	case <-p.ready:
		return p, nil
	case <-p.gone:
	case <-time.After(stuckTimeout):
	}
	return nil, errors.Join(fmt.Errorf("%s never became ready", binary), p.stop())
}

// watch reads the log to its end. It passes on the first lines that are not routine.
func (p *process) watch(log io.Reader) {
	defer close(p.gone)
	const maxShown = 40
	shown, ready := 0, false
	for lines := bufio.NewScanner(log); lines.Scan(); {
		line := lines.Text()
		if !ready && (strings.Contains(line, `"message":"ready"`) || strings.Contains(line, " INF ready")) {
			ready = true
			close(p.ready)
		}
		if p.failure == nil && (strings.Contains(line, `"level":"error"`) || strings.Contains(line, " ERR ")) {
			p.failure = fmt.Errorf("the bot logged: %s", line)
		}
		if shown < maxShown && !strings.Contains(line, `"level":"info"`) && !strings.Contains(line, " INF ") {
			shown++
			fmt.Fprintln(os.Stderr, "bot:", line)
		}
	}
	p.failure = errors.Join(p.failure, p.cmd.Wait())
}

// stop asks for a clean stop, and reports what went wrong while it ran.
func (p *process) stop() error {
	kill := func() { _ = p.cmd.Process.Kill() } // it may have gone already
	if runtime.GOOS == "windows" {              // which cannot send an interrupt
		kill()
	}
	_ = p.cmd.Process.Signal(os.Interrupt)
	defer time.AfterFunc(stuckTimeout, kill).Stop()
	<-p.gone
	return p.failure
}

// proc is one of Linux's files about the process, and empty on other systems.
func (p *process) proc(name string) string {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, name))
	return string(data)
}

// memory gives RssAnon beside VmRSS, which also counts the mapped binary and database.
func (p *process) memory() string {
	status := p.proc("status")
	var sizes []string
	for _, name := range []string{"RssAnon", "VmRSS"} {
		var kB float64
		_, rest, _ := strings.Cut(status, name+":")
		if _, err := fmt.Sscan(rest, &kB); err != nil {
			return "not measured"
		}
		sizes = append(sizes, fmt.Sprintf("%s %.1f MB", name, kB/1024))
	}
	return strings.Join(sizes, ", ")
}

// cpu is the processor time used so far, if the system tells.
func (p *process) cpu() (used time.Duration, known bool) {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	stat := p.proc("stat")
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	if len(fields) <= system {
		return 0, false
	}
	u, errUser := strconv.Atoi(fields[user])
	s, errSystem := strconv.Atoi(fields[system])
	return time.Duration(u+s) * tick, errUser == nil && errSystem == nil
}
