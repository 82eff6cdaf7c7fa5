package apptest

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"

	"hackdeck/app/kit"
)

// Pictures is a kit.PictureStore in memory.
type Pictures map[string][]byte

// PNG is how every picture in a test starts.
const PNG = "\x89PNG"

// Pictures implements kit.Browser.
func (b *Browser) Pictures() kit.PictureStore { return b.Album }

// Get implements kit.PictureStore.
func (p Pictures) Get(name string) []byte { return p[name] }

// Put implements kit.PictureStore.
func (p Pictures) Put(name string, picture []byte) error {
	if name != hash(picture) {
		return errors.New("it is damaged")
	}
	_, err := p.Take(picture)
	return err
}

// Take stores a picture, and returns its name.
func (p Pictures) Take(picture []byte) (name string, err error) {
	if !bytes.HasPrefix(picture, []byte(PNG)) {
		return "", errors.New("it is not a picture")
	}
	p[hash(picture)] = picture
	return hash(picture), nil
}

func hash(picture []byte) string { return fmt.Sprintf("%x", sha256.Sum256(picture)) }

// AddPicture chooses a file in the first field that adds a picture.
func (p *Phone) AddPicture(name, contents string) *Phone {
	p.t.Helper()
	return p.fire(p.Field("Add a picture"), "data-change", p.file(name, contents))
}

func (p *Phone) file(name, contents string) kit.Event {
	picture := func() (string, error) { return p.Album.Take([]byte(contents)) }
	return kit.Event{File: name, Value: contents, Size: len(contents), Picture: picture}
}

// Continue closes any loot that has been revealed.
func (p *Phone) Continue() *Phone {
	for len(p.Named("Continue")) > 0 {
		p.Tap("Continue")
	}
	return p
}
