package e2e

import (
	"os"
	"strings"
	"testing"

	"hackdeck/web/browser"
)

func downloaded(t *testing.T, p *browser.Phone, button string) []byte {
	_, path := p.Download(button)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestABackupMovesARunToAnotherDevice(t *testing.T) {
	t.Parallel()
	laptop := browser.Open(t, porterPage)
	laptop.Tap("Edit")
	laptop.Fill("Name", "Ночной портье 🙂")
	laptop.Tap("Done")
	laptop.Tap("Play here")
	laptop.Action("exploit")
	journal := laptop.Text("[role=log]")
	laptop.Go("#/library")
	backup := downloaded(t, laptop, "Back up everything")

	phone := browser.Open(t, "#/import", browser.On(laptop.Server))
	presentable(phone, "import")
	phone.Upload("backup.txt", backup[:len(backup)/2])
	phone.Sees("cut short")
	phone.Shot("import-refused")
	phone.Upload("backup (1).txt", append([]byte("\ufeff"), backup...))
	phone.Sees("Imported 1 scenario, 1 hacker, 1 target, 1 run")
	presentable(phone, "import-done")
	phone.TapOn("[href^='#/run/']")
	if restored := phone.Text("[role=log]"); restored != journal {
		t.Errorf("the journal was %q, and is %q", journal, restored)
	}
	phone.Sees("Ночной портье 🙂")
}

func TestABackupTooLargeForTheSpaceChangesNothingUntilSomeIsPicked(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/import")
	p.Eval(`localStorage.setItem("another site", "x".repeat(5_100_000))`)
	p.Upload("campaign", campaign(t))
	if alert := p.Text("[role=alert]"); !strings.Contains(alert, "too large for the space left") {
		t.Errorf("it says %q", alert)
	}
	if keys := p.Eval("localStorage.length"); keys != 1 {
		t.Errorf("storage has %v keys", keys)
	}
	presentable(p, "import-pick")
	p.Tap("Import these")
	p.Sees("not imported")
}

func TestAGCSCharacterBecomesAHacker(t *testing.T) {
	t.Parallel()
	p := browser.Open(t, "#/import")
	p.Upload("Wren.gcs", []byte(`{"version": 5, "profile": {"name": "Wren", "tech_level": "9"},
		"attributes": [{"attr_id": "iq", "calc": {"value": 14}}], "skills": [{"name": "Computer Hacking", "calc": {"level": 17}}]}`))
	presentable(p, "import-gcs")
	p.Tap("Save as a hacker for Grapple")
	p.WaitFor("input[value='17']")
}
