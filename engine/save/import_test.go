package save_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"hackdeck/engine/format"
	"hackdeck/engine/link"
	"hackdeck/engine/rule"
	"hackdeck/engine/ruletest"
	"hackdeck/engine/ruletest/lockpick"
	"hackdeck/engine/run"
	"hackdeck/engine/save"
	"hackdeck/engine/systems"
	"hackdeck/engine/view"
)

const typed = `{
  "hackdeck": 1,
  "kind": "scenario",
  "scenario": {
    "system": "lockpick",
    "name": "Café door",
    "goal": {"text": "open it", "feats": ["open"]},
    "hackers": [{"name": "Pip", "stats": {"skill": 4}}],
    "target": {"name": "Latch", "stats": {"pins": 2}}
  }
}`

func importFile(s *save.Store, file string) ([]save.Arrival, error) {
	text, err := format.Text([]byte(file))
	if err != nil {
		return nil, err
	}
	return s.Import(text)
}

func TestAFileIsTheSameHoweverItWasSaved(t *testing.T) {
	s := newDisk().tab()
	equal(t, "first", got(importFile(s, typed))[0].Fate, save.Added)
	for name, file := range map[string]string{
		"again":  typed,
		"BOM":    "\ufeff" + typed,
		"CRLF":   strings.ReplaceAll(typed, "\n", "\r\n") + "\r\n",
		"CR":     strings.ReplaceAll(typed, "\n", "\r"),
		"UTF-16": got(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)),
	} {
		equal(t, name, got(importFile(s, file))[0].Fate, save.Present)
	}
	equal(t, "list", names(s.List(format.KindScenario)), "Café door")
}

func TestMistakesAreNamed(t *testing.T) {
	d := newDisk()
	defer d.unchanged(t)()
	for _, c := range []struct{ from, to, want string }{
		{`"skill"`, `"skil"`, "hacker 1: there is no field called “skil”"},
		{`"pins": 2`, `"pins": 2, "pins": 3`, "“pins” is given twice, the second time on line 9"},
		{`"pins": 2`, `"pins": 2, "Pins": 3`, "“Pins” is given twice"},
		{`"target"`, `"name": "Back \"door\\", "target"`, "“name” is given twice"},
		{typed, `{"hackdeck": 1, "scenario": {"notes": "` + strings.Repeat("x", format.MaxScenario), "1 MB"}, // before it is found to be cut short
		{`"goal"`, `"gaol"`, "no field called “gaol”"},
		{`"pins": 2`, `"pins": "two"`, "target: “pins” needs a whole number, not text"},
		{`"pins": 2`, `"pins": 2.5`, "needs a whole number, not 2.5"},
		{`["open"]`, `"open"`, "“goal.feats” needs a list"},
		{`"pins": 2`, `"pins": -2`, "Target › Pins: needs a whole number from 1 to 999, not “-2”"},
		{`["open"]`, `["shut"]`, "“shut” is not one of the choices"},
		{`"lockpick"`, `"chess"`, "“system” is “chess”"},
		{`"system"`, `"id": "a/b", "system"`, "“id” takes"},
		{`"hackers": [`, `"hackers": [{}, `, "at most 1"},
		{`"hackdeck": 1`, `"hackdeck": 99`, "newer version"},
		{`"hackdeck": 1,`, ``, "“hackdeck”"},
		{`"kind": "scenario"`, `"kind": "poem"`, "“poem”"},
		{`"kind": "scenario"`, `"kind": "hacker"`, "belong under “hacker”"},
		{`"Café door",`, `"Café door"`, "broken on line 7"},
		{"  }\n}", "", "cut short"},
		{typed, typed + typed, "broken on line 11"},
		{"é", "\xe9", "UTF-8"},
		{"open it", strings.Repeat("x", format.MaxScenario), "1 MB"},
		{typed, strings.Repeat(" ", format.MaxFile+1), "20 MB"},
		{typed, `{"name": "left-pad"}`, "not a Hackdeck file"},
		{typed, "```json\n" + typed + "\n```", "other text before"},
		{`"pins": 2`, `"custom": [` + strings.Repeat("{},", 500) + "{}]", "target: “custom” lists 501 things"},
		{typed, "\n", "empty"},
	} {
		_, err := importFile(d.tab(), strings.Replace(typed, c.from, c.to, 1))
		says(t, err, c.want)
	}
}

// furnished is a store with one of everything.
func furnished() (*disk, *save.Store) {
	d := newDisk()
	s := d.tab()
	keepThief(s, "Pip")
	keepRun(s, keepDoor(s, "Cellar").Scenario)
	draft := keepDoor(s, "Unfinished")
	draft.Target.Name = ""
	did(draft.Save())
	got(s.Record("", run.FiledMark{Target: "gate", Mark: rule.Mark{Key: "rust", Value: 1, Text: "Rusty."}}))
	return d, s
}

func TestABackupRestoresWholeAndOnlyOnce(t *testing.T) {
	d, s := furnished()
	backup, other := got(s.Backup()), newDisk()
	got(other.tab().Import(save.Indent(backup)))
	sameItems(t, other, d)
	defer other.unchanged(t)()
	for _, a := range got(other.tab().Import(backup)) {
		equal(t, a.Kind, a.Fate, save.Present)
	}
}

func TestAMergeKeepsBothSidesOfADifference(t *testing.T) {
	d, s := furnished()
	backup := got(s.Backup())
	cellar := got(s.OpenScenario(s.List(format.KindScenario)[1].ID))
	cellar.Notes = "added since"
	did(cellar.Save())
	played := got(s.OpenRun(s.Runs()[0].ID))
	did(ruletest.Send(played.Run, rule.GM, view.Input{Kind: view.End}))
	did(played.Save())
	rustier := run.FiledMark{Target: "gate", Mark: rule.Mark{Key: "rust", Value: 2, Text: "Rustier."}}
	got(s.Record("", rustier))

	got(s.Import(backup))
	equal(t, "scenarios", names(s.List(format.KindScenario)), "Cellar, Unfinished, Cellar (imported)")
	equal(t, "runs", names(s.List(format.KindRun)), "Cellar, Cellar (imported)")
	equal(t, "hackers", names(s.List(format.KindHacker)), "Thief, Thief, Pip")
	equal(t, "our notes", got(s.OpenScenario(cellar.ID)).Notes, "added since")
	equal(t, "the later mark", slices.Contains(s.Marks(), rustier), true)
	defer d.unchanged(t)()
	got(s.Import(backup))
}

func TestAnImportIsAllOrNothing(t *testing.T) {
	_, s := furnished()
	backup, other := got(s.Backup()), newDisk()
	keepDoor(other.tab(), "Mine")
	defer other.unchanged(t)()
	_, err := other.tab().Import(bytes.Replace(backup, []byte(`"skill":7`), []byte(`"skill":77`), 1))
	says(t, err, "item 3, “Pip”: Skill: needs a whole number from 0 to 20")
	_, err = other.tab().Import(bytes.Replace(backup, []byte(`"now":{"game":{`), []byte(`"now":{"game":{"jam":1,`), 1))
	says(t, err, "no field called “jam”")
	_, err = other.tab().Import(bytes.Replace(backup, []byte(`"past":[[`), []byte(`"past":[[0,99999,`), 1))
	says(t, err, "its undo history")
	other.room = other.size() + len(backup)/2
	_, err = other.tab().Import(backup)
	says(t, err, "too large for the space left")
}

func TestABundledScenarioIsNeitherCopiedNorReplaced(t *testing.T) {
	s, bundled := newDisk().tab(), door("Bundled")
	s.Bundled = func(id string) *rule.Scenario {
		if id != bundled.ID {
			return nil
		}
		return bundled
	}
	equal(t, "the same", got(s.Adopt(bundled)).Fate, save.Present)
	changed := *bundled
	changed.Notes = "house version"
	equal(t, "foreseen", got(s.Whereabouts(&changed)).Fate, save.Beside)
	equal(t, "a changed one", got(s.Adopt(&changed)).Fate, save.Beside)
	equal(t, "list", names(s.List(format.KindScenario)), "Bundled (imported)")
}

func anyText() *rapid.Generator[string] {
	awkward := rapid.SampledFrom([]string{"<script>", `"\`, "🧑‍💻", "مرحبا", "\x00", "\u2028", "%41", "#/open/1/", "\r\n"})
	return rapid.Custom(func(t *rapid.T) string {
		return rapid.StringN(0, 40, -1).Draw(t, "text") + awkward.Draw(t, "awkward")
	})
}

func TestAnyScenarioSurvivesStoreFileLinkAndBackup(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sc := door(anyText().Draw(t, "name"))
		sc.Briefing, sc.Notes, sc.Hackers[0].Name = anyText().Draw(t, "briefing"), anyText().Draw(t, "notes"), anyText().Draw(t, "hacker")
		sc.Target.Stats = &lockpick.Lock{
			Pins:   rapid.IntRange(-1, 9).Draw(t, "pins"), // below 1, it is a draft
			Custom: []rule.Program{{Name: "Trap", Script: anyText().Draw(t, "script")}},
		}
		want, s := got(format.Encode(sc)), newDisk().tab()
		did(s.NewScenario(sc).Save())
		linked := got(link.Open(got(link.Fragment(got(format.ScenarioDocument(locks, sc))))))
		for _, text := range [][]byte{linked, got(s.Export(format.KindScenario, sc.ID)), got(s.Backup())} {
			other := newDisk().tab()
			got(importFile(other, string(text)))
			if have := got(format.Encode(got(other.OpenScenario(sc.ID)).Scenario)); !bytes.Equal(have, want) {
				t.Fatalf("got %s, want %s", have, want)
			}
		}
	})
}

func TestAFileWithoutIDsGetsThoseThatFormat1Gave(t *testing.T) {
	var doc struct{ Scenario json.RawMessage }
	did(json.Unmarshal([]byte(typed), &doc))
	sc := got(format.ReadScenario(locks, []byte(typed)))
	equal(t, "ID", sc.ID, format.DerivedID(string(format.Compact(doc.Scenario))))
}

func FuzzImport(f *testing.F) {
	_, s := furnished()
	f.Add(typed)
	f.Add(string(got(s.Backup())))
	f.Add(string(got(s.Export(format.KindRun, s.Runs()[0].ID))))
	f.Add(`{"hackdeck":1,"kind":"backup","unread":[{"kind":"run","id":"x","text":"{}","parts":{"a":"1"}}]}`)
	f.Fuzz(func(t *testing.T, file string) {
		d := newDisk()
		if _, err := importFile(d.tab(), file); err != nil {
			equal(t, "keys after a refusal", len(d.Memory), 0)
			return
		}
		if _, err := newDisk().tab().Import(got(d.tab().Backup())); err != nil {
			t.Fatalf("what was imported spoils a backup: %v", err)
		}
	})
}

func TestADraftHasTheSizeLimitsOfAScenario(t *testing.T) {
	draft := func(nodes, guardians int) string {
		node := `{"guardians":[` + strings.Repeat("1,", guardians-1) + `1]}`
		return `{"hackdeck":2,"kind":"scenario","draft":true,"scenario":{"id":"big","system":"intrusion","target":{"stats":{"systems":[` +
			strings.Repeat(node+",", nodes-1) + node + `]}}}}`
	}
	d := newDisk()
	s := d.tabOf(systems.All)
	_, err := s.Import([]byte(draft(500, 500)))
	says(t, err, "250500 things in all")
	_, err = s.Import([]byte(draft(17, 1)))
	says(t, err, "holds at most 16, and has 17")
	_, err = s.Import([]byte(strings.Replace(draft(1, 1), `"id"`, `"name":"`+strings.Repeat("é", 201)+`","id"`, 1)))
	says(t, err, "at most 200 characters")
	equal(t, "within the limits", got(s.Import([]byte(draft(16, 8))))[0].Fate, save.Added)

	d.Memory["scenario/big"] = draft(17, 1)
	restored := newDisk().tabOf(systems.All)
	got(restored.Import(got(s.Backup())))
	for _, s := range []*save.Store{s, restored} {
		equal(t, "one that was stored before opens", got(s.OpenScenario("big")).ID, "big")
	}
}
