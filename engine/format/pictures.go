package format

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"

	"hackdeck/engine/rule"
)

// picturesField is the field of a file that holds its pictures, in base64 by name. It belongs to the file and not to
// the document: it is put on as the file is saved, and taken off before the document is read.
const picturesField = "pictureFiles"

// MaxWithPictures is the largest file with its pictures, in bytes. Without them it is held to MaxFile.
const MaxWithPictures = 100 << 20

// PicturesIn names the users' pictures that a document of any kind refers to, once each.
func PicturesIn(document []byte) (names []string) {
	for word := range bytes.SplitSeq(document, []byte(`"`)) {
		word = bytes.TrimRight(word, `\`) // a backup holds some documents as strings
		if len(word) == rule.HashLength && (rule.Picture{Name: string(word)}).Stored() && !slices.Contains(names, string(word)) {
			names = append(names, string(word))
		}
	}
	return names
}

// AttachPictures adds the named pictures to a document, as far as get finds them. It counts those that do not fit.
func AttachPictures(document []byte, names []string, get func(name string) []byte) (file []byte, leftOut int) {
	body, isObject := bytes.CutSuffix(bytes.TrimSpace(document), []byte("}"))
	if !isObject {
		return document, 0
	}
	const punctuation = 100
	file, lead := slices.Clip(bytes.TrimSpace(body)), ",\n  \""+picturesField+"\": {"
	for _, name := range names {
		switch picture := get(name); {
		case picture == nil:
		case len(file)+len(name)+base64.StdEncoding.EncodedLen(len(picture))+punctuation > MaxWithPictures:
			leftOut++
		default:
			file = append(file, lead+"\n    \""+name+`": "`...)
			file, lead = append(base64.StdEncoding.AppendEncode(file, picture), '"'), ","
		}
	}
	if lead != "," {
		return document, leftOut
	}
	return append(file, "\n  }\n}\n"...), leftOut
}

// DetachPictures takes a file's pictures off its document. A picture whose base64 is damaged comes back empty.
// A text without pictures comes back as it is, and so does broken JSON, for the document's reader to explain.
func DetachPictures(file []byte) (document []byte, pictures map[string][]byte, err error) {
	if !bytes.Contains(file, []byte(picturesField)) {
		return file, nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(file))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return file, nil, nil
	}
	for first := true; decoder.More(); first = false {
		start := decoder.InputOffset()
		var value json.RawMessage
		key, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			break
		}
		if key != picturesField {
			continue
		}
		var encoded map[string]string
		if json.Unmarshal(value, &encoded) != nil {
			return nil, nil, errors.New("its field “" + picturesField + "” is damaged")
		}
		pictures = map[string][]byte{}
		for name, text := range encoded {
			pictures[name], _ = base64.StdEncoding.DecodeString(text)
		}
		rest := file[decoder.InputOffset():]
		if first {
			rest = bytes.TrimPrefix(bytes.TrimSpace(rest), []byte(","))
		}
		return slices.Concat(file[:start], rest), pictures, nil
	}
	return file, nil, nil
}
