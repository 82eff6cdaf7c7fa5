// Package live is the protocol of a live table: the GM's tab is the Host, and every other device is a Guest. They talk
// through relays that are trusted with nothing. The package does no I/O, keeps no clock and starts no goroutine.
package live

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strings"
)

// Role is what a link lets its holder see and do. Each has a key of its own, which opens one side's view and no other.
type Role int

// The roles.
const (
	Players Role = iota
	Watchers
	Security

	Roles // how many there are
)

const keySize = 16

// Link is all that a device needs to join a table.
type Link struct {
	Role Role
	Key  []byte
	// GM names the key that signs all that the GM sends, so holding the link does not make anybody the GM.
	GM Device
	// Relays is empty for the site's default list.
	Relays []string
}

// Prefix starts a link's fragment.
const Prefix = "#/join/"

// linkVersion is the first byte of a link.
const linkVersion = 1

// letters are ones that chat apps leave alone, in either case.
var letters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Fragment writes the link as it follows the site's address.
func (l Link) Fragment() string {
	gm, _ := letters.DecodeString(string(l.GM)) // a Device is written in these letters
	data := slices.Concat([]byte{linkVersion, byte(l.Role), 0, 0}, l.Key, gm, []byte(strings.Join(l.Relays, " ")))
	binary.BigEndian.PutUint16(data[2:], uint16(len(data)+crc32.Size))
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	var groups []string
	for group := range slices.Chunk([]byte(letters.EncodeToString(data)), 250) { // some chat apps break longer words
		groups = append(groups, string(group))
	}
	return Prefix + strings.Join(groups, "-")
}

// Why a link is refused.
var (
	ErrNoLink    = errors.New("it holds no link to a table")
	ErrCutShort  = errors.New("the link was cut short on its way, so ask the GM for it again")
	ErrAltered   = errors.New("the link was changed on its way, so ask the GM for it again")
	ErrNewerLink = errors.New("the link is from a newer version of Hackdeck")
)

// FindLink reads the first join link in some text, such as a chat message.
func FindLink(text string) (Link, error) {
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	_, code, found := strings.Cut(strings.ToLower(text), Prefix)
	if !found {
		return Link{}, ErrNoLink
	}
	// Whatever follows the link is read too, and then left behind by its length.
	code = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '2' <= r && r <= '7' {
			return r
		}
		return -1
	}, code[:min(len(code), 4*maxRelays*maxAddress)])
	const head, least = 8, 4 + 2*keySize + crc32.Size
	if len(code) < head {
		return Link{}, ErrCutShort
	}
	start, _ := letters.DecodeString(code[:head]) // only its own letters are left
	size := int(binary.BigEndian.Uint16(start[2:]))
	switch {
	case start[0] > linkVersion:
		return Link{}, ErrNewerLink
	case size < least:
		return Link{}, ErrAltered
	case len(code) < letters.EncodedLen(size):
		return Link{}, ErrCutShort
	}
	data, _ := letters.DecodeString(code[:letters.EncodedLen(size)])
	body, sum := data[:size-crc32.Size], binary.BigEndian.Uint32(data[size-crc32.Size:])
	if crc32.ChecksumIEEE(body) != sum || Role(body[1]) >= Roles {
		return Link{}, ErrAltered
	}
	keys := body[4:]
	l := Link{Role: Role(body[1]), Key: keys[:keySize], GM: Device(letters.EncodeToString(keys[keySize : 2*keySize]))}
	var err error
	l.Relays, err = ParseRelays(string(keys[2*keySize:]))
	return l, err
}

const (
	maxRelays  = 5
	maxAddress = 200
)

// ParseRelays reads a list of relays' addresses, separated by spaces. Only a relay on the same machine may be ws://.
func ParseRelays(text string) ([]string, error) {
	var relays []string
	for _, address := range strings.Fields(text) {
		address = strings.TrimRight(address, ",;")
		u, err := url.Parse(address)
		switch {
		case address == "" || slices.Contains(relays, address):
			continue
		case err != nil || u.Hostname() == "" || u.Scheme != "ws" && u.Scheme != "wss":
			return nil, fmt.Errorf("“%.60s” is not a relay’s address, which starts with wss://", address)
		case len(address) > maxAddress:
			return nil, fmt.Errorf("a relay’s address takes at most %d characters", maxAddress)
		case u.Scheme == "ws" && !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, u.Hostname()):
			return nil, fmt.Errorf("“%.60s” needs wss://, since ws:// is only for a relay on this machine", address)
		}
		relays = append(relays, address)
	}
	if len(relays) > maxRelays {
		return nil, fmt.Errorf("a table takes at most %d relays", maxRelays)
	}
	return relays, nil
}
