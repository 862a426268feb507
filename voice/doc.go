// Package voice is the speaker's side of a conversation: words to a command, and a result or an alert to
// words. Its subpackages turn sound into words and words into sound.
package voice
