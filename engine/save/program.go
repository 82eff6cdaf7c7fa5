package save

import "hackdeck/engine/rule"

const (
	kindProgram     = "program"
	programDraftKey = "program-draft"
)

// ProgramDraft is the custom program that is being written before it has a holder, and whom it is meant for.
type ProgramDraft struct {
	Header
	Program   rule.Program `json:"program"`
	System    string       `json:"system,omitzero"`
	ForHacker bool         `json:"forHacker,omitzero"`
}

// ProgramDraft is the draft, if there is one that can be read.
func (s *Store) ProgramDraft() (draft ProgramDraft, found bool) {
	text, _ := s.storage.Get(programDraftKey)
	return draft, Decode([]byte(text), kindProgram, &draft) == nil
}

// SaveProgramDraft stores the draft, unless a later release wrote the one that is there.
func (s *Store) SaveProgramDraft(draft ProgramDraft) error {
	stored, _ := s.storage.Get(programDraftKey)
	if h, _ := readHeader([]byte(stored)); h.Version > Version {
		return ErrNewer
	}
	draft.Header = Header{Version, kindProgram}
	text, err := Encode(draft)
	if err != nil {
		return err
	}
	return s.storage.Set(programDraftKey, string(text))
}
