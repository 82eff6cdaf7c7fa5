package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text is a file's content as UTF-8, without a byte-order mark.
func Text(file []byte) ([]byte, error) {
	if len(file) > MaxWithPictures || len(file) > MaxFile && !bytes.Contains(file, []byte(picturesField)) {
		return nil, ErrLargeFile
	}
	text, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), file)
	switch {
	case err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("it is not UTF-8 text; if you edited it, save it again with the encoding UTF-8")
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("it is empty")
	}
	return text, nil
}

// Explain puts a JSON decoder's complaint about text into words for someone who may have edited it.
func Explain(err error, text []byte) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case err == nil:
		return nil
	case err == io.EOF || err == io.ErrUnexpectedEOF || strings.Contains(err.Error(), "unexpected end"):
		return errors.New("it is cut short")
	case errors.As(err, &syntax):
		before := text[:syntax.Offset]
		near := bytes.Fields(bytes.ToValidUTF8(text[max(len(before)-20, 0):min(len(before)+10, len(text))], nil))
		return fmt.Errorf("its JSON is broken on line %d, near “%s”", lineAfter(before), bytes.Join(near, []byte(" ")))
	case errors.As(err, &mismatch):
		return fmt.Errorf("%s needs %s, not %s", fieldName(mismatch.Field), wanted(mismatch.Type), found(mismatch.Value))
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("there is no field called “%.40s”; is it misspelt?", strings.Trim(field, `"`))
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

// fieldName leaves out the embedded Go types, which the decoder counts as steps of a path.
func fieldName(path string) string {
	var steps []string
	for step := range strings.SplitSeq(path, ".") {
		if step != "" && !unicode.IsUpper(rune(step[0])) {
			steps = append(steps, step)
		}
	}
	if steps == nil {
		return "it"
	}
	return "“" + strings.Join(steps, ".") + "”"
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list in [ ]"
	case reflect.Struct, reflect.Map, reflect.Pointer, reflect.Interface:
		return "fields in { }"
	}
	return "a whole number"
}

func found(value string) string {
	switch value {
	case "string":
		return "text"
	case "bool":
		return "true or false"
	case "array":
		return "a list"
	case "object":
		return "fields"
	case "number":
		return "a number"
	}
	return fmt.Sprintf("%.20s", strings.TrimPrefix(value, "number "))
}
