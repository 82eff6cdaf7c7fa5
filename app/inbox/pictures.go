package inbox

import (
	"fmt"

	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// takePictures stores a file's pictures, and returns its document. A bad picture costs nothing but itself.
func (im *importer) takePictures(file []byte) (document []byte, err error) {
	document, pictures, err := format.DetachPictures(file)
	if len(document) > format.MaxFile {
		return nil, format.ErrLargeFile
	}
	refused, why := 0, error(nil)
	for name, picture := range pictures {
		if err := im.env.Browser.Pictures().Put(name, picture); err != nil {
			refused, why = refused+1, err
		}
	}
	if why != nil {
		im.env.Failed(fmt.Errorf("%s left out: %w", rule.Count(refused, "picture was", "pictures were"), why))
	}
	return document, err
}
