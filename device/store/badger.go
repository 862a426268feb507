package store

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
	"golang.org/x/sys/unix"
)

// lockFolder takes the lock that Badger would take, but before Badger opens,
// so that the folder can be repaired with no other process in it.
func lockFolder(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		folder.Close()
		if errors.Is(err, unix.EWOULDBLOCK) {
			return nil, ErrInUse
		}
		return nil, fmt.Errorf("lock: %w", err)
	}
	return folder, nil
}

// unlockFolder unlocks before closing: a child between fork and exec shares the lock.
func unlockFolder(folder *os.File) error {
	return errors.Join(unix.Flock(int(folder.Fd()), unix.LOCK_UN), folder.Close())
}

// openBadger opens a locked folder. The sizes are for a small board: Badger's
// defaults take hundreds of megabytes and overflow a 32-bit address space.
func openBadger(dir string) (*badger.DB, error) {
	if err := removeEmptyLogs(dir); err != nil {
		return nil, err
	}
	return badger.Open(badger.DefaultOptions(dir).
		WithSyncWrites(true).
		WithBypassLockGuard(true).
		WithDetectConflicts(false).
		WithMemTableSize(2 << 20).
		WithNumMemtables(2).
		WithValueThreshold(64 << 10).
		WithValueLogFileSize(4 << 20).
		WithCompression(options.None).
		WithBlockCacheSize(0).
		WithNumCompactors(2).
		WithNumLevelZeroTables(2).
		WithNumLevelZeroTablesStall(4).
		WithBaseTableSize(1 << 20).
		WithBaseLevelSize(4 << 20).
		WithNumGoroutines(1).
		WithMetricsEnabled(false).
		WithVerifyValueChecksum(true).
		WithChecksumVerificationMode(options.OnTableAndBlockRead).
		WithLogger(badgerLog{}))
}

// removeEmptyLogs finishes a deletion that a crash cut short. Badger empties
// a log before it unlinks it, and refuses to open beside an empty one.
func removeEmptyLogs(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if ext := filepath.Ext(entry.Name()); ext != ".mem" && ext != ".vlog" {
			continue
		}
		info, err := entry.Info()
		if err == nil && info.Size() == 0 {
			err = os.Remove(filepath.Join(dir, entry.Name()))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// badgerLog passes on Badger's trouble and drops its chatter.
type badgerLog struct{}

func (badgerLog) Errorf(format string, args ...any) {
	slog.Error("store", "badger", strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (badgerLog) Warningf(format string, args ...any) {
	slog.Warn("store", "badger", strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (badgerLog) Infof(string, ...any)  {}
func (badgerLog) Debugf(string, ...any) {}
