package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dgraph-io/badger/v4"
)

const (
	maxChanges    = 999
	tombstoneLife = 90 * 24 * time.Hour
)

// ErrTooBig means that a commit must be split into batches.
var ErrTooBig = errors.New("one commit holds at most 999 changes and 300 kB")

// Change creates, edits or deletes one record. Before and After are encoded
// as JSON, and only what differs between them is written over the stored body.
type Change struct {
	Key       string // such as "item/ID"
	Before    any    // as last committed or read; nil creates the record
	After     any    // nil deletes it
	Tombstone bool   // a deletion leaves a stamped marker for other speakers
}

// stamp orders the versions of a record across a household.
type stamp struct {
	Counter uint64 `json:"counter"`
	Speaker string `json:"speaker"`
}

type record struct {
	ID        string          `json:"id"`
	Stamp     stamp           `json:"stamp"`
	Tombstone bool            `json:"tombstone,omitempty"`
	DeletedAt time.Time       `json:"deletedAt,omitzero"`
	Body      json.RawMessage `json:"body,omitempty"`
}

// Commit makes all of the changes or none, in order, and returns once they are
// on disk. now dates the tombstones. With no changes it writes nothing.
func (s *Store) Commit(now time.Time, changes []Change) error {
	if len(changes) == 0 {
		return nil
	}
	err := ErrTooBig
	if len(changes) <= maxChanges {
		s.writing.Lock()
		defer s.writing.Unlock()
		err = s.db.Update(func(txn *badger.Txn) error { return applyAll(txn, now, changes) })
	}
	if errors.Is(err, badger.ErrTxnTooBig) {
		err = ErrTooBig
	}
	if err != nil {
		return fmt.Errorf("store: saving %d changes: %w", len(changes), err)
	}
	return nil
}

func applyAll(txn *badger.Txn, now time.Time, changes []Change) error {
	var old header
	stored, err := read(txn, headerKey, &old)
	if err != nil {
		return err
	}
	next := old
	next.Counter++
	for _, change := range changes {
		if err := apply(txn, change, stamp{next.Counter, next.Speaker}, now); err != nil {
			return fmt.Errorf("record %q: %w", change.Key, err)
		}
	}
	return write(txn, headerKey, stored, old, next)
}

func apply(txn *badger.Txn, change Change, version stamp, now time.Time) error {
	if change.Key == "" {
		return errors.New("the key is empty")
	}
	key := recordPrefix + change.Key
	before, err := encode(change.Before)
	if err != nil {
		return err
	}
	after, err := encode(change.After)
	if err != nil {
		return err
	}
	if after == nil && !change.Tombstone {
		return txn.Delete([]byte(key))
	}
	var old record
	stored, err := read(txn, key, &old)
	if err != nil {
		return err
	}
	next := record{ID: change.Key, Stamp: version}
	if after == nil {
		next.Tombstone, next.DeletedAt = true, now.UTC()
	} else if next.Body, err = carryOver(old.Body, before, after); err != nil {
		return err
	}
	return write(txn, key, stored, old, next)
}

// Each calls visit with every live record, in key order, until it returns an
// error. visit may keep body.
func (s *Store) Each(visit func(key string, body []byte) error) error {
	return s.scan(func(key string, r record) error {
		if r.Tombstone {
			return nil
		}
		return visit(key, r.Body)
	})
}

// Purge drops the tombstones that are over 90 days old. If there are none it writes nothing.
func (s *Store) Purge(now time.Time) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	var expired []string
	err := s.scan(func(key string, r record) error {
		if r.Tombstone && now.Sub(r.DeletedAt) > tombstoneLife {
			expired = append(expired, key)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(expired, maxChanges) {
		if err := s.db.Update(func(txn *badger.Txn) error { return deleteAll(txn, batch) }); err != nil {
			return fmt.Errorf("store: dropping tombstones: %w", err)
		}
	}
	return nil
}

func deleteAll(txn *badger.Txn, keys []string) error {
	for _, key := range keys {
		if err := txn.Delete([]byte(recordPrefix + key)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) scan(visit func(key string, r record) error) error {
	prefix := []byte(recordPrefix)
	return s.db.View(func(txn *badger.Txn) error {
		items := txn.NewIterator(badger.IteratorOptions{Prefix: prefix})
		defer items.Close()
		for items.Rewind(); items.Valid(); items.Next() {
			var r record
			if _, err := decode(items.Item(), &r); err != nil {
				return fmt.Errorf("store: %w", err)
			}
			if err := visit(string(bytes.TrimPrefix(items.Item().Key(), prefix)), r); err != nil {
				return err
			}
		}
		return nil
	})
}
