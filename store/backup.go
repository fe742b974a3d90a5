package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// bbolt's lock keeps a second process out, so a running bot hands out copies over
// a Unix socket in a private folder beside the database. Where that path is too
// long for a socket, the folder holds the address of one in a temporary folder.
const (
	socketName, addressName = "socket", "address"
	socketFolderPrefix      = "warpdealer-"
	maxSocketPath           = 100
	// backupWriteTimeout ends a stalled copy, since the file cannot grow during one.
	backupWriteTimeout = 2 * time.Second
)

func liveFolder(db string) string {
	if target, err := filepath.EvalSymlinks(db); err == nil {
		db = target
	}
	if full, err := filepath.Abs(db); err == nil {
		db = full
	}
	return db + ".live"
}

// Backup writes a checked copy of the database db to a new file, whether or not a
// bot is running on it.
func Backup(ctx context.Context, db, file string) error {
	if !exists(db) {
		return fmt.Errorf("there is no database at %s: name it with --db or WARPDEALER_DB", db)
	}
	err := save(ctx, file, func(w io.Writer) error {
		if asked, err := copyFromBot(ctx, db, w); asked {
			return err
		}
		return inspect(db, func(tx *Tx) error { return tx.copyTo(w) })
	})
	if err != nil {
		return fmt.Errorf("back up %s to %s: %w", db, file, explain(db, err))
	}
	return nil
}

// trailer ends a copy, to tell a bot that stopped from a file that is cut short.
const trailer = "\nend of the copy\n"

// copyFromBot copies the database from a running bot, if one answers.
func copyFromBot(ctx context.Context, db string, w io.Writer) (asked bool, err error) {
	socket := filepath.Join(liveFolder(db), socketName)
	if address, err := os.ReadFile(filepath.Join(liveFolder(db), addressName)); err == nil {
		socket = string(address)
	}
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socket)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	end := trailerWriter{w: w}
	if _, err := io.Copy(&end, conn); err != nil {
		return true, errors.Join(ctx.Err(), err)
	}
	if string(end.held) != trailer {
		return true, errors.New("the running bot broke off the copy: see its log, and try again")
	}
	return true, nil
}

// trailerWriter passes on all but the last len(trailer) bytes written to it.
type trailerWriter struct {
	w    io.Writer
	held []byte
}

func (t *trailerWriter) Write(p []byte) (int, error) {
	t.held = append(t.held, p...)
	n, err := t.w.Write(t.held[:max(0, len(t.held)-len(trailer))])
	t.held = append(t.held[:0], t.held[n:]...)
	return len(p), err
}

// ServeBackups answers [Backup] in other processes, until stop is called. It
// tells failed of each copy that it could not finish.
func (s *Store) ServeBackups(failed func(error)) (stop func(), err error) {
	folder := liveFolder(s.path)
	clearLive(folder) // we hold the lock, so whatever is there is stale
	listener, err := listen(folder)
	if err != nil {
		clearLive(folder)
		return nil, err
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		for {
			conn, err := listener.Accept()
			if errors.Is(err, net.ErrClosed) {
				return
			} else if err != nil {
				failed(err)
				time.Sleep(time.Second)
			} else if err := errors.Join(s.send(conn), conn.Close()); err != nil {
				failed(err)
			}
		}
	})
	return func() {
		_ = listener.Close()
		serving.Wait()
		clearLive(folder)
	}, nil
}

func (s *Store) send(conn net.Conn) error {
	if err := s.copyTo(deadlineWriter{conn}); err != nil {
		return err
	}
	_, err := io.WriteString(deadlineWriter{conn}, trailer)
	return err
}

// deadlineWriter fails a write that takes longer than backupWriteTimeout.
type deadlineWriter struct{ conn net.Conn }

func (w deadlineWriter) Write(p []byte) (int, error) {
	if err := w.conn.SetWriteDeadline(time.Now().Add(backupWriteTimeout)); err != nil {
		return 0, err
	}
	return w.conn.Write(p)
}

func listen(folder string) (net.Listener, error) {
	if err := os.Mkdir(folder, privateFolder); err != nil {
		return nil, err
	}
	socket := filepath.Join(folder, socketName)
	if len(socket) > maxSocketPath {
		short, err := os.MkdirTemp("", socketFolderPrefix)
		if err != nil {
			return nil, err
		}
		socket = filepath.Join(short, socketName)
		if err := os.WriteFile(filepath.Join(folder, addressName), []byte(socket), private); err != nil {
			discard(short)
			return nil, err
		}
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "unix", socket)
	if err == nil {
		_ = os.Chmod(socket, private) // not every system can, and the folder is private
	}
	return listener, err
}

// clearLive removes what listen made, and nothing else.
func clearLive(folder string) {
	address := filepath.Join(folder, addressName)
	if socket, err := os.ReadFile(address); err == nil {
		if short := filepath.Dir(string(socket)); strings.HasPrefix(filepath.Base(short), socketFolderPrefix) {
			discard(filepath.Join(short, socketName))
			discard(short)
		}
	}
	discard(address)
	discard(filepath.Join(folder, socketName))
	discard(folder)
}
