//go:build unix

package crash

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"warpdealer/bot/internal/sim/standin"
)

// host is a machine with the binary, its database and a stand-in to talk to.
type host struct {
	discord     *standin.Server
	dir, binary string
}

func newHost(t *testing.T) host {
	t.Helper()
	h := host{dir: t.TempDir()}
	h.binary = filepath.Join(h.dir, "warpdealer")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", h.binary, "warpdealer/cmd/warpdealer")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("build the binary: %v\n%s", err, out)
	}
	return h.another(t)
}

// another is a host with the same binary, and a database and a stand-in of its own.
func (h host) another(t *testing.T) host {
	t.Helper()
	h.dir = t.TempDir()
	var err error
	if h.discord, err = standin.Start(standin.Options{}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.discord.Close)
	return h
}

// process is one run of the bot. It ends with the test, if not before.
type process struct {
	cmd *exec.Cmd
	log bytes.Buffer
}

func (h host) start(t *testing.T) *process {
	t.Helper()
	p := &process{cmd: exec.CommandContext(t.Context(), h.binary, "run")}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = h.dir, &p.log, &p.log
	p.cmd.Env = []string{
		"DISCORD_TOKEN=" + h.discord.Token(),
		"WARPDEALER_DISCORD_API=" + h.discord.URL(),
		"WARPDEALER_DB=" + filepath.Join(h.dir, "crash.db"),
	}
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.cmd.Wait() }) // only to reap it
	return p
}

// kill is kill -9. A bot that had already stopped by itself fails the test.
func (p *process) kill(t *testing.T) {
	t.Helper()
	p.signal(t, syscall.SIGKILL)
	err := p.cmd.Wait()
	if status, _ := p.cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGKILL {
		t.Errorf("the bot stopped by itself (%v):\n%s", err, &p.log)
	}
	p.checkLog(t)
}

func (p *process) signal(t *testing.T, signal os.Signal) {
	t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		t.Errorf("signal the bot: %v", err)
	}
}

// exit waits for the bot to stop with status 0.
func (p *process) exit(t *testing.T) {
	t.Helper()
	if err := p.cmd.Wait(); err != nil {
		t.Errorf("the bot did not stop cleanly: %v\n%s", err, &p.log)
	}
	p.checkLog(t)
}

// checkLog looks for errors. A fault of the network is only ever a warning.
func (p *process) checkLog(t *testing.T) {
	t.Helper()
	for line := range bytes.Lines(p.log.Bytes()) {
		if bytes.Contains(line, []byte(`"level":"error"`)) || bytes.Contains(line, []byte(" ERR ")) {
			t.Errorf("the bot logged: %s", line)
		}
	}
}

// verify runs `warpdealer verify` on a record.
func (h host) verify(t *testing.T, record standin.File) {
	t.Helper()
	path := filepath.Join(h.dir, record.Name)
	if err := os.WriteFile(path, record.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.CommandContext(t.Context(), h.binary, "verify", path).CombinedOutput(); err != nil {
		t.Errorf("verify %s: %v\n%s", record.Name, err, out)
	}
}
