package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
)

var (
	// errDamaged is wrapped when a file is not a sound warpdealer database.
	errDamaged = errors.New("the file is damaged, or is not a warpdealer database")
	// errMissing is returned by Open for a file that has gone and left its snapshots.
	errMissing = errors.New("the file is missing, but its snapshots are still there (to start afresh, move their folder away)")
	// ErrDiskFull is wrapped when a write fails for want of space or quota.
	ErrDiskFull = errors.New("the disk is full: free some space and try again")
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w (%s)", errDamaged, fmt.Sprintf(format, args...))
}

// recoverDamage turns what a bad page does to bbolt, a panic or a memory fault, into
// errDamaged. Any other panic is a bug, and goes on.
func recoverDamage(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, fault := cause.(interface{ Addr() uintptr }); !fault && !raisedByBolt() {
			panic(cause)
		}
		err = damaged("a page cannot be read")
	}()
	return fn()
}

// raisedByBolt reports whether the panic under way began in bbolt's code, not ours.
func raisedByBolt() bool {
	var callers [64]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for panicking, more := false, true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch name := frame.Function; {
		case !panicking:
			panicking = name == "runtime.gopanic"
		case strings.HasPrefix(name, "go.etcd.io/bbolt"):
			return true
		case strings.HasPrefix(name, "warpdealer/"):
			return false
		}
	}
	return false
}

// explain adds the cause and the remedy to a failure of the database at path.
func explain(path string, err error) error {
	if _, advised := errors.AsType[advisedError](err); err == nil || advised {
		return err
	}
	if _, garbled := errors.AsType[*json.SyntaxError](err); garbled {
		err = damaged("%v", err)
	}
	if !errors.Is(err, errDamaged) && !errors.Is(err, errMissing) {
		return markFull(err)
	}
	advice := fmt.Sprintf("there is no snapshot in %s, so use warpdealer restore with a backup, or name another database file", snapshotFolder(path))
	if kept := snapshots(path); len(kept) > 0 {
		advice = fmt.Sprintf(`to go back to the latest snapshot, stop the bot and run: warpdealer restore --db "%s" "%s"`, path, kept[len(kept)-1])
	}
	return advisedError{err, advice}
}

// advisedError is damage, and what to do about it.
type advisedError struct {
	cause  error
	advice string
}

func (e advisedError) Error() string { return e.cause.Error() + ": " + e.advice }
func (e advisedError) Unwrap() error { return e.cause }

// markFull adds ErrDiskFull to an error that means it.
func markFull(err error) error {
	if err == nil || errors.Is(err, ErrDiskFull) {
		return err
	}
	codes := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, diskQuotaExceeded = 39, 112, 1295
		codes = []syscall.Errno{handleDiskFull, diskFull, diskQuotaExceeded}
	}
	// bbolt keeps only the text of a failure to grow the file.
	if slices.ContainsFunc(codes, func(code syscall.Errno) bool {
		return errors.Is(err, code) || strings.HasSuffix(err.Error(), ": "+code.Error())
	}) {
		return fmt.Errorf("%w (%w)", ErrDiskFull, err)
	}
	return err
}
