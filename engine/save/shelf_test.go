package save_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hackdeck/engine/custom/trial"
	"hackdeck/engine/format"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
	"hackdeck/engine/systems"
)

// shelf is a store with a Datanet scenario, whose hacker and nodes all carry one program.
type shelf struct {
	*save.Store
	t                 *testing.T
	scenario, program string
}

func emptyShelf(t *testing.T, local storage.Storage) shelf {
	return shelf{Store: save.NewStore(local, systems.All, time.Now), t: t}
}

func (s shelf) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// carrying is a scenario in which every holder has a program.
func carrying(t *testing.T, program rule.Program) *rule.Scenario {
	sys := systems.All.Find("datanet")
	sc := ruletest.Quick(t, sys)
	for _, holder := range trial.Holders(sys, sc) {
		if _, err := trial.Put(sys, sc, holder.ID, program); err != nil {
			t.Fatal(err)
		}
	}
	return sc
}

func newShelf(t *testing.T) shelf {
	s := emptyShelf(t, storage.Memory{})
	program := s.NewProgram(format.Program{Program: rule.Program{Name: "Moth", Script: "// one"}})
	file := s.NewScenario(carrying(t, program.Carried()))
	s.ok(program.Save())
	s.ok(file.Save())
	s.scenario, s.program = file.ID, program.ID
	return s
}

func (s shelf) edit(script string) {
	s.t.Helper()
	file, err := s.OpenProgram(s.program)
	s.ok(err)
	file.Script = script
	s.ok(file.Save())
}

// plays checks the scripts that a scenario's holders have.
func (s shelf) plays(scenario string, want ...string) {
	s.t.Helper()
	file, err := s.OpenScenario(scenario)
	s.ok(err)
	var got []string
	for _, p := range file.Programs() {
		got = append(got, p.Script)
	}
	if len(got) < 3 || !slices.Equal(slices.Compact(got), want) {
		s.t.Fatalf("its holders have %q, want %q", got, want)
	}
}

func (s shelf) lists(want ...string) {
	s.t.Helper()
	var got []string
	for _, it := range s.List(format.KindProgram) {
		got = append(got, it.Name)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		s.t.Fatalf("the shelf has %q, want %q", got, want)
	}
}

func (s shelf) imports(text []byte) save.Arrival {
	s.t.Helper()
	arrivals, err := s.Import(text)
	s.ok(err)
	return arrivals[0]
}

func TestHoldersSeeAProgramsEditsAndAFileKeepsItsOwnCopy(t *testing.T) {
	s := newShelf(t)
	file, err := s.Export(format.KindScenario, s.scenario)
	s.ok(err)
	s.edit("// two")
	s.plays(s.scenario, "// two")

	s.plays(s.imports(file).ID, "// one")
	if s.imports(file).Fate != save.Present {
		t.Error("the same file was imported twice")
	}
	s.plays(s.scenario, "// two")
	s.lists("Moth", "Moth (imported)")
}

func TestAFileInWhichOneCopyWasEditedKeepsBoth(t *testing.T) {
	s, other := newShelf(t), emptyShelf(t, storage.Memory{})
	file, err := s.Export(format.KindScenario, s.scenario)
	s.ok(err)
	edited := strings.Replace(string(file), "// one", "// the hacker’s", 1)
	other.plays(other.imports([]byte(edited)).ID, "// one", "// the hacker’s")
}

func TestHoldersKeepADeletedProgramAsItLastWas(t *testing.T) {
	s := newShelf(t)
	s.edit("// two")
	deleted, err := s.Delete(format.KindProgram, s.program)
	s.ok(err)
	s.RecentlyDeleted()
	s.plays(s.scenario, "// two")
	s.lists()
	s.ok(s.Undelete(deleted))
	s.lists("Moth")
	s.edit("// three")
	s.plays(s.scenario, "// three")
}

func TestABackupKeepsHoldersLinkedToTheShelf(t *testing.T) {
	s := newShelf(t)
	s.edit("// two")
	backup, err := s.Backup()
	s.ok(err)
	s.Store = emptyShelf(t, storage.Memory{}).Store
	s.imports(backup)
	s.imports(backup)
	s.lists("Moth")
	s.edit("// three")
	s.plays(s.scenario, "// three")
}

func TestFormat1ProgramsComeToTheShelf(t *testing.T) {
	const draft = `{"hackdeck":1,"kind":"program","program":{"name":"Draft","script":"// draft"},"system":"crack","forHacker":true}`
	const custom = `"custom":[{"name":"Moth","script":"// one"},{"name":"Moth","script":"// one"},{"name":"Moth","script":"// other"}]`
	s := emptyShelf(t, storage.Memory{
		"program/draft": draft,
		"program/spare": strings.Replace(draft, "Draft", "Spare", 1),
		"hacker/h":      `{"hackdeck":1,"kind":"hacker","hacker":{"system":"crack","id":"h","name":"Wren","stats":{"custom":[{"name":"Wasp","script":"//"}]}}}`,
		"scenario/s": `{"hackdeck":1,"kind":"scenario","scenario":{"id":"s","system":"crack","name":"Old","goal":{"feats":["access"]},` +
			`"hackers":[{"id":"m","name":"Mara","stats":{` + custom + `}}],"target":{"id":"t","name":"Bank","stats":{}}}}`,
	})
	s.lists("Draft", "Moth", "Moth", "Spare", "Wasp")
	s.plays("s", "// one", "// other")
	s.program = format.ProgramID(rule.Program{Name: "Moth", Script: "// one"})
	s.edit("// two")
	s.plays("s", "// two", "// other")
	if file, err := s.OpenProgram("draft"); err != nil || file.Script != "// draft" || file.System != "crack" || !file.ForHacker {
		t.Errorf("the draft is %+v, %v", file, err)
	}
}

func TestLootGivesTheProgramAsTheShelfHasIt(t *testing.T) {
	s := emptyShelf(t, storage.Memory{})
	file := s.NewScenario(ruletest.Quick(t, systems.All[0]))
	file.Loot = []rule.Loot{{Name: "Chip", Programs: []rule.Program{{ID: "moth", Name: "Moth", Script: "// one"}}}}
	s.ok(file.Save())
	s.program = "moth"
	s.edit("// two")
	s.DeleteForGood(format.KindProgram, s.program)
	s.RecentlyDeleted()
	file, err := s.OpenScenario(file.ID)
	if s.ok(err); file.Prizes()[0].Script != "// two" {
		t.Errorf("it gives %+v", file.Prizes()[0])
	}
}
