package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/kardianos/service"
)

// fakeService refuses to start or stop twice, as Windows does.
type fakeService struct {
	service.Service
	status          service.Status // unknown until it is installed
	denied, crashes bool
	run             func() error
}

func (f *fakeService) Status() (service.Status, error) {
	if f.status == service.StatusUnknown {
		return f.status, service.ErrNotInstalled
	}
	return f.status, nil
}

func (f *fakeService) change(allowed bool, to service.Status) error {
	switch {
	case f.denied:
		return fs.ErrPermission
	case !allowed:
		return errors.New("not in this state")
	case f.crashes && to == service.StatusRunning:
		to = statusFailing
	}
	f.status = to
	return nil
}

func (f *fakeService) stopped() bool { return f.status == service.StatusStopped }
func (f *fakeService) Install() error {
	return f.change(f.status == service.StatusUnknown, service.StatusStopped)
}
func (f *fakeService) Start() error     { return f.change(f.stopped(), service.StatusRunning) }
func (f *fakeService) Restart() error   { return f.change(!f.stopped(), service.StatusRunning) }
func (f *fakeService) Stop() error      { return f.change(!f.stopped(), service.StatusStopped) }
func (f *fakeService) Uninstall() error { return f.change(f.stopped(), service.StatusUnknown) }
func (f *fakeService) Run() error       { return f.run() }

func (f *fakeService) do(system, verb string) result {
	var out strings.Builder
	m := manager{platform: platforms()[system], out: &out, open: func(*service.Config) (service.Service, error) { return f, nil }}
	var err error
	if verb == "install" {
		err = m.install(installation{program: "/opt/warpdealer", folder: "/games", user: "pi"})
	} else {
		err = m.control(map[string]func(manager, service.Service, service.Status) error{
			"start": manager.start, "stop": manager.stop, "status": manager.status, "uninstall": manager.uninstall,
		}[verb])
	}
	if err != nil {
		return result{exitFailed, out.String(), err.Error()}
	}
	return result{0, out.String(), ""}
}

func TestServiceFromInstallToUninstall(t *testing.T) {
	t.Parallel()
	for system, says := range map[string]struct{ log, rights string }{
		systemd: {"journalctl", "sudo in front"}, launchd: {logFile, "sudo in front"}, windows: {logFile, "Run as administrator"},
	} {
		f := &fakeService{denied: true}
		for _, verb := range []string{"start", "stop", "status", "uninstall"} {
			f.do(system, verb).expect(t, exitFailed, "not installed", "service install")
		}
		f.do(system, "install").expect(t, exitFailed, says.rights)
		f.denied = false
		f.do(system, "install").expect(t, 0, "/games", "user pi", "is running", says.log)
		f.do(system, "install").expect(t, exitFailed, "already installed")
		f.do(system, "start").expect(t, 0, "is running")
		f.denied = true
		f.do(system, "stop").expect(t, exitFailed, says.rights)
		f.do(system, "uninstall").expect(t, exitFailed, says.rights)
		f.denied = false
		f.do(system, "stop").expect(t, 0, "is stopped")
		f.do(system, "stop").expect(t, 0, "is stopped")
		f.do(system, "status").expect(t, exitFailed, "is stopped", says.log)
		f.crashes = true
		f.do(system, "start").expect(t, exitFailed, "has failed", says.log)
		f.crashes = false
		f.do(system, "start").expect(t, 0, "is running")
		f.do(system, "uninstall").expect(t, 0, "are kept")
		f.do(system, "status").expect(t, exitFailed, "not installed")
	}
}

func TestServiceTakesItsSettingsFromTheGamesFolderAlone(t *testing.T) {
	t.Parallel()
	games, disk, here := t.TempDir(), t.TempDir(), t.TempDir()
	p := process{
		stderr: &strings.Builder{}, getenv: func(name string) string { return map[string]string{"DISCORD_TOKEN": token}[name] },
		dotenv: filepath.Join(here, ".env"), folderRecord: filepath.Join(here, "record"),
	}
	if _, err := (serviceInstallCommand{}).plan(p, "/opt/warpdealer"); err == nil || !strings.Contains(err.Error(), "warpdealer setup") {
		t.Errorf("with a token in the environment only: %v", err)
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(games, ".env"), []byte("DISCORD_TOKEN="+token+"\nWARPDEALER_DB="+filepath.ToSlash(disk)+"/club.db\n"), 0o600),
		os.WriteFile(p.folderRecord, []byte(games), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	for _, c := range []serviceInstallCommand{{}, {Folder: games}} {
		i, err := c.plan(p, "/opt/warpdealer")
		if err != nil || i.folder != games || len(i.writable) != 2 || i.writable[1] != disk || strings.Contains(i.unit(), token) {
			t.Errorf("%+v gave %+v, %v", c, i, err)
		}
		if me, err := user.Current(); err == nil && runtime.GOOS != "windows" && i.user != me.Username {
			t.Errorf("it would run as %q, not %q", i.user, me.Username)
		}
	}
}

func TestServiceRefusesWhatWouldNotLast(t *testing.T) {
	t.Parallel()
	temp := t.TempDir()
	for _, c := range []struct{ program, folder, user, sudoer, want string }{
		{"/opt/warpdealer", "/home/pi/Bob's games", "pi", "pi", ""},
		{"/opt/warpdealer", temp + "-not", "root", "", ""},
		{`C:\Users\O'Neil\warpdealer.exe`, `C:\Users\O'Neil\games`, "", "", ""},
		{filepath.Join(temp, "zip", "warpdealer"), "/games", "pi", "pi", "temporary"},
		{"/opt/warpdealer", temp, "pi", "pi", "temporary"},
		{"/opt/warpdealer", "/games\nUser=root", "pi", "pi", "cannot use the name"},
		{"/opt/warpdealer", "/{{Name}}", "pi", "pi", "cannot use the name"},
		{"/Bob's/warpdealer", "/games", "pi", "pi", "cannot use the name"},
		{"/opt/warpdealer", "/games", "root", "pi", "chown -R pi"},
	} {
		err := installation{c.program, c.folder, c.user, []string{c.folder}}.check(map[string]string{temp: "temporary"}, c.sudoer)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestUnitNamesAwkwardFolders(t *testing.T) {
	t.Parallel()
	const folder = "/home/pi/Bob's 100% $games"
	unit := installation{"/bin/sh", folder, "pi", []string{folder, "/media/usb"}}.unit()
	for _, line := range []string{
		"User=pi", "WorkingDirectory=/home/pi/Bob's 100%% $games", `ExecStart="/bin/sh" run`,
		`ReadWritePaths="-/home/pi/Bob's 100%% $games" "-/media/usb"`,
	} {
		if !strings.Contains(unit, "\n"+line+"\n") {
			t.Errorf("no %s in:\n%s", line, unit)
		}
	}
	if _, err := exec.LookPath("systemd-analyze"); err != nil {
		t.Skip(err)
	}
	file := filepath.Join(t.TempDir(), "warpdealer.service")
	if err := os.WriteFile(file, []byte(unit), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("systemd-analyze", "verify", file).CombinedOutput(); err != nil || strings.Contains(string(out), "warpdealer") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestWindowsServiceFinishesItsWorkOrFailsAtOnce(t *testing.T) {
	t.Parallel()
	under := func(stop <-chan struct{}, stopped func(), work func(context.Context) error) error {
		return serve(t.Context(), func(i service.Interface, _ *service.Config) (service.Service, error) {
			return &fakeService{run: func() error {
				defer stopped()
				err := i.Start(nil)
				<-stop
				return errors.Join(err, i.Stop(nil))
			}}, nil
		}, work)
	}
	started, finished, inTime := make(chan struct{}), false, false
	if err := under(started, func() { inTime = finished }, func(ctx context.Context) error {
		close(started)
		<-ctx.Done()
		finished = true
		return nil
	}); err != nil || !inTime {
		t.Errorf("finished before the service stopped: %t, %v", inTime, err)
	}
	if err := under(t.Context().Done(), func() {}, func(context.Context) error { return fs.ErrClosed }); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a failure gave %v", err)
	}
}

func TestServiceLogsItsFailureInTheGamesFolder(t *testing.T) {
	games := t.TempDir()
	t.Chdir(t.TempDir())
	r := invoke(t, nil, "", "run", "--service", games)
	log, _ := os.ReadFile(filepath.Join(games, logFile)) // a missing one is empty
	if r != (result{code: exitFailed}) || !strings.Contains(string(log), "no Discord token") {
		t.Errorf("%+v, and the log: %s", r, log)
	}
}
