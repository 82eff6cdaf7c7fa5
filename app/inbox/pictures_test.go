package inbox_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"hackdeck/app/apptest"
	"hackdeck/app/kit"
	"hackdeck/engine/format"
)

const floorPlan = apptest.PNG + " a floor plan"

// illustrated is the page of a scenario whose briefing has a picture.
func illustrated(t *testing.T) *apptest.Phone {
	return apptest.Open(t, "#/scenario/crack-night-porter").Tap("Edit").AddPicture("plan.png", floorPlan).Tap("Done")
}

func lastFile(p *apptest.Phone) string { return p.Downloads[len(p.Downloads)-1].Text }

func TestAFileThatIsNoPictureIsRefusedWithTheCause(t *testing.T) {
	p := illustrated(t).Tap("Edit")
	p.AddPicture("notes.pdf", "%PDF").Sees("“notes.pdf” was not added: it is not a picture")
	p.AddPicture("huge.png", apptest.PNG+strings.Repeat("x", kit.MaxPhoto)).Sees("larger than 25 MB")
	if len(p.All("data-picture")) != 1 || len(p.Album) != 1 {
		t.Errorf("the scenario has %d pictures, and the device %d", len(p.All("data-picture")), len(p.Album))
	}
}

func TestPicturesTravelInEveryKindOfFileAndALinkSaysThatItHasNone(t *testing.T) {
	for name, save := range map[string]func(*apptest.Phone){
		"scenario": func(p *apptest.Phone) { p.Tap("Export") },
		"shared":   func(p *apptest.Phone) { p.Tap("Share").Sees("A link leaves the pictures out").Tap("Save as a file") },
		"solo": func(p *apptest.Phone) {
			p.Tap("Send to the hacker").Sees("A link leaves the pictures out").Tap("Save as a file")
		},
		"backup": func(p *apptest.Phone) { p.Visit("#/library").Tap("Back up everything") },
	} {
		t.Run(name, func(t *testing.T) {
			from := illustrated(t)
			save(from)
			to := apptest.Open(t, "#/import").Upload("file.json", lastFile(from)).Lacks("Nothing was imported")
			for name := range from.Album {
				if string(to.Album[name]) != floorPlan {
					t.Errorf("the picture arrived as %q", to.Album[name])
				}
			}
		})
	}
}

func TestAPictureThatDoesNotMatchItsNameIsLeftOut(t *testing.T) {
	encode := func(picture string) string { return base64.StdEncoding.EncodeToString([]byte(picture)) }
	file := strings.Replace(lastFile(illustrated(t).Tap("Export")), encode(floorPlan), encode(apptest.PNG+" another"), 1)
	if to := apptest.Open(t, "#/import").Upload("file.json", file).Sees("1 picture was left out: it is damaged").Sees("Imported"); len(to.Album) != 0 {
		t.Error("the picture was stored")
	}
}

func TestADeletedScenarioStillNamesItsPictureInStorage(t *testing.T) {
	p := illustrated(t)
	if _, err := p.App.Env.Store.Delete(format.KindScenario, strings.TrimPrefix(p.Fragment, "#/scenario/")); err != nil {
		t.Fatal(err)
	}
	var named []string
	for _, key := range p.Storage().Keys() {
		text, _ := p.Storage().Get(key)
		named = append(named, format.PicturesIn([]byte(text))...)
	}
	if len(named) != 1 || p.Album[named[0]] == nil {
		t.Errorf("storage names %q", named)
	}
}
