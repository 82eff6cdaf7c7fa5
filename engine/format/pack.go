package format

import (
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"io"
)

// Pack wraps a document so that it cannot be read in a text editor or a chat's preview. It is for the files that pass
// through a player's hands, and keeps out spoilers, as a link does. It is no lock.
func Pack(kind string, document []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // only a wrong level fails
	_, _ = w.Write(document)                                   // and a bytes.Buffer cannot
	_ = w.Close()
	return Encode(Header{Version, kind, packed.Bytes()})
}

func unpack(packed []byte) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxFile+1))
	switch {
	case err != nil:
		return nil, errors.New("its field “packed” is damaged")
	case len(text) > MaxFile:
		return nil, ErrLargeFile
	}
	repeated, tooLarge := survey(text)
	return text, cmp.Or(tooLarge, repeated)
}
