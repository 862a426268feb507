// Package store keeps a speaker's records on disk, in Badger. A change that
// Commit has accepted outlives a pulled plug. What a record means is the
// caller's business.
package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/dgraph-io/badger/v4"
)

// format is the newest layout that this release knows. Formats grow by
// addition, so a store of a higher format still opens unless it says otherwise.
const format = 1

const (
	headerKey    = "header"
	recordPrefix = "record/"
)

var (
	// ErrInUse means that another process has the folder open.
	ErrInUse = errors.New(`another Mynah is using this data folder: talk to it with "mynah say", stop it, or choose another folder with --data`)
	// ErrTooNew means that the store declares that this release cannot read it.
	ErrTooNew = errors.New("a newer Mynah wrote this store and this release cannot read it: install the newer release again")
)

// header describes the store as a whole.
type header struct {
	Format       int    `json:"format"`
	OldestReader int    `json:"oldestReader"` // a release must know this format to open the store
	Speaker      string `json:"speaker"`
	Counter      uint64 `json:"counter"` // the highest counter of any stamp
}

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	db      *badger.DB
	folder  *os.File // holds the lock
	speaker string
	writing sync.Mutex // transactions take turns, so none can conflict
}

// Open opens the store in dir, or creates it.
func Open(dir string) (*Store, error) {
	s, err := open(dir)
	if err != nil {
		return nil, fmt.Errorf("store %s: %w", dir, err)
	}
	return s, nil
}

func open(dir string) (*Store, error) {
	folder, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	db, err := openBadger(dir)
	if err != nil {
		return nil, errors.Join(err, unlockFolder(folder))
	}
	s := &Store{db: db, folder: folder}
	if err := db.Update(s.identify); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// identify checks the header of an old store, or writes that of a new one.
func (s *Store) identify(txn *badger.Txn) error {
	var h header
	stored, err := read(txn, headerKey, &h)
	switch {
	case err != nil:
		return err
	case stored == nil:
		s.speaker = strings.ToLower(rand.Text()[:12])
		return write(txn, headerKey, nil, header{}, header{Format: format, OldestReader: format, Speaker: s.speaker})
	case h.OldestReader > format:
		return fmt.Errorf("%w (it needs format %d; this release knows format %d)", ErrTooNew, h.OldestReader, format)
	}
	s.speaker = h.Speaker
	return nil
}

// SpeakerID is the random name that this speaker was given with its store.
func (s *Store) SpeakerID() string { return s.speaker }

// Close releases the folder. It is not needed to make changes last.
func (s *Store) Close() error {
	return errors.Join(s.db.Close(), unlockFolder(s.folder))
}

// read decodes the value at key into v, and returns its JSON, or nil if there is none.
func read(txn *badger.Txn, key string, v any) ([]byte, error) {
	item, err := txn.Get([]byte(key))
	if errors.Is(err, badger.ErrKeyNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return decode(item, v)
}

func decode(item *badger.Item, v any) ([]byte, error) {
	stored, err := item.ValueCopy(nil)
	if err == nil {
		err = json.Unmarshal(stored, v)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", item.Key(), err)
	}
	return stored, nil
}

// write edits stored, the JSON now at key, as before was edited into after.
func write(txn *badger.Txn, key string, stored []byte, before, after any) error {
	was, err := encode(before)
	if err != nil {
		return err
	}
	is, err := encode(after)
	if err != nil {
		return err
	}
	merged, err := carryOver(stored, was, is)
	if err != nil {
		return err
	}
	return txn.Set([]byte(key), merged)
}
