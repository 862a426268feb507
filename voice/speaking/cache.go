package speaking

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/renameio/v2"
)

const (
	defaultCacheBytes = 64 << 20
	entrySuffix       = ".speech"
)

// A cache keeps one file a text: a CRC-32, then the samples. A file's time is when it was last used.
type cache struct {
	dir      string
	capacity int64
	manner   string // all but the text that decides how it sounds

	storing sync.Mutex // so that two entries do not count on the same room

	mu   sync.Mutex // guards kept, and is never held over the disk
	kept map[string]bool
}

func newCache(config Config) *cache {
	return &cache{
		dir:      config.CacheDir,
		capacity: cmp.Or(config.CacheBytes, defaultCacheBytes),
		manner:   fmt.Sprintf("%q %v %v ", config.Voice, config.Rate, config.Steady),
	}
}

// open clears away what a power cut left half written.
func (c *cache) open() error {
	if c.dir == "" {
		return nil
	}
	err := os.MkdirAll(c.dir, 0o700)
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, ".") && strings.Contains(name, entrySuffix) {
			err = errors.Join(err, os.Remove(filepath.Join(c.dir, name)))
		}
	}
	if err != nil {
		return fmt.Errorf("the speech cache cannot be written: %w", err)
	}
	return nil
}

func (c *cache) path(text string) string {
	sum := sha256.Sum256([]byte(c.manner + text))
	return filepath.Join(c.dir, fmt.Sprintf("%x%s", sum[:16], entrySuffix))
}

func (c *cache) keep(texts []string) {
	kept := make(map[string]bool, len(texts))
	for _, text := range texts {
		kept[c.path(text)] = true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept = kept
}

func (c *cache) keptPaths() map[string]bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept
}

// load returns the text's samples, or nil. A text belongs in the cache if it is kept or has an entry, even a damaged one.
func (c *cache) load(text string) (samples []int16, belongs bool) {
	if c.dir == "" {
		return nil, false
	}
	path := c.path(text)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, c.keptPaths()[path]
	}
	if len(data) <= crc32.Size || binary.LittleEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return nil, true
	}
	samples = make([]int16, (len(data)-crc32.Size)/2)
	_, _ = binary.Decode(data[crc32.Size:], binary.LittleEndian, samples)
	touch(path)
	return samples, true
}

// touch may fail: a disk that has turned read-only still plays.
func touch(path string) { _ = os.Chtimes(path, time.Time{}, time.Now()) }

func (c *cache) store(text string, samples []int16) error {
	if c.dir == "" {
		return errors.New("the speech cache has no folder")
	}
	if len(samples) == 0 {
		return nil
	}
	data, _ := binary.Append(make([]byte, crc32.Size), binary.LittleEndian, samples)
	binary.LittleEndian.PutUint32(data, crc32.ChecksumIEEE(data[crc32.Size:]))
	path := c.path(text)
	c.storing.Lock()
	defer c.storing.Unlock()
	err := os.MkdirAll(c.dir, 0o700) // people empty their cache folders
	if err == nil {
		err = c.makeRoom(path, int64(len(data)))
	}
	if err == nil {
		err = writeSynced(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot cache speech: %w", err)
	}
	touch(path)
	return nil
}

func writeSynced(path string, data []byte) error {
	if err := renameio.WriteFile(path, data, 0o600, renameio.WithTempDir(filepath.Dir(path))); err != nil {
		return err
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}

// makeRoom drops the least recently used entries, and a kept one only for another that is kept.
func (c *cache) makeRoom(newcomer string, size int64) error {
	entries, err := os.ReadDir(c.dir)
	if err != nil {
		return err
	}
	kept, excess := c.keptPaths(), size-c.capacity
	var spare, needed []fs.FileInfo
	for _, entry := range entries {
		path := filepath.Join(c.dir, entry.Name())
		info, err := entry.Info()
		if err != nil || path == newcomer || filepath.Ext(path) != entrySuffix {
			continue
		}
		excess += info.Size()
		if !kept[path] {
			spare = append(spare, info)
		} else if kept[newcomer] {
			needed = append(needed, info)
		}
	}
	oldestFirst := func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) }
	slices.SortFunc(spare, oldestFirst)
	slices.SortFunc(needed, oldestFirst)
	victims, count := slices.Concat(spare, needed), 0
	for ; excess > 0; count++ {
		if count == len(victims) {
			return fmt.Errorf("there is no room for %d bytes within the limit of %d", size, c.capacity)
		}
		excess -= victims[count].Size()
	}
	for _, victim := range victims[:count] {
		if err := os.RemoveAll(filepath.Join(c.dir, victim.Name())); err != nil {
			return err
		}
	}
	return nil
}
