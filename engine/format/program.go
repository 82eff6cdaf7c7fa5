package format

import (
	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

// KindProgram is the document of a Program.
const KindProgram = "program"

// Program is a custom program kept apart from any holder, with the sample that it is tested against.
type Program struct {
	rule.Program `json:"program"`
	System       string `json:"system,omitzero"`
	ForHacker    bool   `json:"forHacker,omitzero"`
}

// programDocument is also what format 1 kept its drafts in, without an ID or a time.
type programDocument struct {
	Header
	Touched int64 `json:"touched,omitzero"` // in Unix milliseconds
	Program
}

// ProgramID names a program on the shelf. One that has no ID, as in format 1 or a bundled scenario, is named by its
// content, so that its copies are one program on every device.
func ProgramID(p rule.Program) string {
	if p.ID != "" {
		return p.ID
	}
	text, _ := Encode(p) // plain data always encodes
	return DerivedID(string(text))
}

// EncodeProgram is a program's document. The time of its last change may be 0.
func EncodeProgram(p *Program, touched int64) ([]byte, error) {
	return Encode(programDocument{NewHeader(KindProgram), touched, *p})
}

// ReadProgram reads a program's document, finished or not, and gives the time of its last change.
func ReadProgram(text []byte, from Origin) (*Program, int64, error) {
	var doc programDocument
	if err := Decode(text, KindProgram, &doc); err != nil {
		return nil, 0, err
	}
	p := &doc.Program
	p.ID = ProgramID(p.Program)
	if err := CheckID(p.ID); err != nil || from == Stored {
		return p, doc.Touched, err
	}
	return p, doc.Touched, checkSizes(sheet.Of(p))
}
