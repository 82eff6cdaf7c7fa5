// Package link carries a document of any kind in the fragment of a URL, and finds it again in whatever a chat app,
// a mail client or a clipboard has made of that.
//
// A fragment is "#/open/1/", then letters and digits: four for the length of the body, two that check those,
// five that check the body, and the body, which is the document deflated. A hyphen follows every 250 of them.
//
// The package also finds and reads the links that people write by hand, such as a quick start's.
package link

import (
	"bytes"
	"compress/flate"
	_ "embed"
	"errors"
	"hash/crc32"
	"io"
	"strconv"
	"strings"
)

// Route starts the fragment of every link.
const Route = "#/open/"

// version is that of the wrapping. The document inside has its own.
const version = 1

// The limits.
const (
	// MaxDocument is the largest document that a link holds, in bytes: a scenario of 1 MB, and its header.
	MaxDocument = 1<<20 + 256
	// MaxChat is the longest link that fits in a chat message.
	MaxChat = 2000
)

// Why a link does not open.
var (
	ErrNone     = errors.New("there is no Hackdeck link in it")
	ErrCutShort = errors.New("it is cut short, so ask for it again or for the file")
	ErrAltered  = errors.New("it was altered on the way, so ask for it again or for the file")
	ErrNewer    = errors.New("it was made by a newer version of Hackdeck")
	ErrLarge    = errors.New("it holds more than 1 MB, which is too large for a link")
)

// dictionary primes the compressor with what documents usually say. Every link ever made depends on each byte of it.
//
//go:embed dictionary.txt
var dictionary []byte

// The widths of the head's fields.
const (
	lengthWidth = 4
	guardWidth  = 2
	sumWidth    = 5
	headWidth   = lengthWidth + guardWidth + sumWidth
)

// Fragment packs a document. A link is the site's address followed by it.
func Fragment(document []byte) (string, error) {
	if len(document) > MaxDocument {
		return "", ErrLarge
	}
	return wrap(document), nil
}

func wrap(document []byte) string {
	var packed bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	w, _ := flate.NewWriterDict(&packed, flate.BestCompression, dictionary)
	_, _ = w.Write(document)
	_ = w.Close()
	body := spell(packed.Bytes())
	length := numeral(uint32(len(body)), lengthWidth)
	return Route + strconv.Itoa(version) + "/" + hyphenate(length+checksum(length, guardWidth)+checksum(body, sumWidth)+body)
}

func checksum(text string, width int) string { return numeral(crc32.ChecksumIEEE([]byte(text)), width) }

// Open returns the document of the first whole link in some text. If there is none, the error is about the first.
func Open(text string) ([]byte, error) {
	const tries = 8
	err := ErrNone
	for i, candidate := range strings.SplitN(mendRoute(decode(text)), Route[1:], tries+1)[1:] {
		document, failure := unwrap(candidate)
		if failure == nil {
			return document, nil
		}
		if i == 0 {
			err = failure
		}
	}
	if err == ErrNone && strings.HasSuffix(strings.TrimSpace(text), strings.TrimSuffix(Route, "/")) {
		err = ErrCutShort
	}
	return nil, err
}

// unwrap reads what follows the route.
func unwrap(text string) ([]byte, error) {
	number, rest, found := strings.Cut(text, "/")
	switch v, err := strconv.Atoi(strings.Trim(number, gaps)); {
	case v > version && found:
		return nil, ErrNewer
	case !found && len(strings.TrimLeft(text, alphabet)) >= len(text)-1:
		return nil, ErrCutShort
	case err != nil || v != version:
		return nil, ErrAltered
	}
	head, rest, whole := gather(unhyphenate(rest), headWidth)
	if len(head) < headWidth || checksum(head[:lengthWidth], guardWidth) != head[lengthWidth:][:guardWidth] {
		return nil, fault(whole)
	}
	body, _, whole := gather(rest, value(head[:lengthWidth]))
	if checksum(body, sumWidth) != head[headWidth-sumWidth:] {
		return nil, fault(whole)
	}
	document, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(unspell(body)), dictionary), MaxDocument+1))
	switch {
	case len(document) > MaxDocument:
		return nil, ErrLarge
	case err != nil:
		return nil, ErrAltered
	}
	return document, nil
}

func fault(whole bool) error {
	if whole {
		return ErrAltered
	}
	return ErrCutShort
}
