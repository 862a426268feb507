package core

type contactBook struct{ fromFile []string }

func (b *contactBook) names() []string { return b.fromFile }

func (b *contactBook) load(string, []byte) error { return nil }
