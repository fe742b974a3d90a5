//go:build linux || darwin

package store

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The limit on file size is the whole process's, so the test runs in a child.
func TestAFullDiskHarmsNothing(t *testing.T) {
	const child = "WARPDEALER_TEST_FULL_DISK"
	if os.Getenv(child) == "" {
		t.Parallel()
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), child+"=1")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	fx := newFixture(t)
	var roomy syscall.Rlimit
	fx.is(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy), nil)
	fx.is(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 6000, Max: roomy.Max}), nil)
	for _, size := range []int{1, 1 << 20} { // within the file, and growing it
		fx.is(fx.Update(func(tx *Tx) error { return put(tx, bucketMeta, []byte("lost"), strings.Repeat("x", size)) }), ErrDiskFull)
	}
	_, err := fx.Snapshot(t.Context(), time.Unix(0, 0))
	fx.is(err, ErrDiskFull)
	folder := t.TempDir()
	_, err = Open(filepath.Join(folder, "new.db"))
	fx.is(err, ErrDiskFull)
	equal(fx, append(fx.names(folder), fx.names(snapshotFolder(fx.path))...), nil)

	fx.is(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy), nil)
	fx.in(func(tx *Tx) { equal(fx, tx.read(bucketMeta, []byte("lost")), nil); fx.play(tx, add{}) })
	fx.is(fx.Close(), nil)
	fx.is(check(t.Context(), fx.path), nil)
}
