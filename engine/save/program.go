package save

import (
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
)

// KindProgram is the document of a ProgramDraft.
const KindProgram = "program"

const programDraftKey = KindProgram + "/draft"

// ProgramDraft is the custom program that is being written before it has a holder, and whom it is meant for.
type ProgramDraft struct {
	format.Header
	Program   rule.Program `json:"program"`
	System    string       `json:"system,omitzero"`
	ForHacker bool         `json:"forHacker,omitzero"`
}

// ProgramDraft is the draft, if there is one that can be read.
func (s *Store) ProgramDraft() (draft ProgramDraft, found bool) {
	text, _ := s.storage.Get(programDraftKey)
	return draft, format.Decode([]byte(text), KindProgram, &draft) == nil
}

// Rebased is the draft with what another tab has stored since base: each field that was not edited here takes the
// stored value.
func (d ProgramDraft) Rebased(base, stored ProgramDraft) ProgramDraft {
	follow(&d.Program.Name, base.Program.Name, stored.Program.Name)
	follow(&d.Program.Description, base.Program.Description, stored.Program.Description)
	follow(&d.Program.Rating, base.Program.Rating, stored.Program.Rating)
	follow(&d.Program.Script, base.Program.Script, stored.Program.Script)
	follow(&d.System, base.System, stored.System)
	follow(&d.ForHacker, base.ForHacker, stored.ForHacker)
	return d
}

func follow[T comparable](ours *T, base, stored T) {
	if *ours == base {
		*ours = stored
	}
}

// SaveProgramDraft stores the draft, unless a later release wrote the one that is there.
func (s *Store) SaveProgramDraft(draft ProgramDraft) error {
	stored, _ := s.storage.Get(programDraftKey)
	if h, _ := format.ReadHeader([]byte(stored)); h.Version > format.Version {
		return format.ErrNewer
	}
	draft.Header = format.NewHeader(KindProgram)
	text, err := format.Encode(draft)
	if err != nil {
		return err
	}
	return s.makingRoom(func() error { return s.storage.Set(programDraftKey, string(text)) })
}

// SpareDrafts is the drafts that backups brought while another was being written here.
func (s *Store) SpareDrafts() (spares []ProgramDraft) {
	for _, id := range s.ids(KindProgram) {
		var draft ProgramDraft
		key := itemKey(KindProgram, id)
		if text, _ := s.storage.Get(key); key != programDraftKey && format.Decode([]byte(text), KindProgram, &draft) == nil {
			spares = append(spares, draft)
		}
	}
	return spares
}

// mergeDraft makes an incoming draft the editor's, or a spare if the editor has another.
func (s *Store) mergeDraft(text []byte) (Arrival, error) {
	var draft ProgramDraft
	if err := format.Decode(text, KindProgram, &draft); err != nil {
		return Arrival{}, err
	}
	text, _ = format.Encode(draft) // plain data always encodes
	a, key := Arrival{Kind: KindProgram, Name: draft.Program.Name}, programDraftKey
	if ours, taken := s.storage.Get(key); taken && ours != string(text) {
		a.Fate, key = Beside, itemKey(KindProgram, format.DerivedID(string(text)))
	}
	if _, taken := s.storage.Get(key); taken {
		a.Fate = Present
	}
	return a, s.storage.Set(key, string(text))
}
