package e2e

import (
	"strings"
	"testing"

	"hackdeck/web/browser"
	"hackdeck/web/relay"
)

// evening is a table of people who play the bundled campaign. The players roll real dice, and the GM's modifiers leave
// the defence too weak to roll at all, so nothing is left to the app's luck.
type evening struct {
	t          *testing.T
	relay      *relay.Broker
	gm, tv     *browser.Phone
	ines, bram *browser.Phone // the hacker's phone, and the ally's
	backup     []byte
}

func TestAWholeEvening(t *testing.T) {
	t.Parallel()
	e := &evening{t: t, relay: browser.Relay(t)}
	e.everybodySitsDown()
	e.bramHelpsInesIntoTheLobby()
	e.theRelayGoesDownInMidRoll()
	e.inesFinishesTheFirstJob()
	e.theTargetResponds()
	e.inesHacksADoor()
	e.oneRollSettlesACamera()
	e.inesPlaysTheSecondJobAlone()
	e.theGMKeepsHerReport()
	e.theGMBacksUp()
	e.anEmptyLaptopHasTheWholeHistory()
	e.theLastJobIsPlayedOnIt()
}

func (e *evening) everybodySitsDown() {
	e.gm = browser.Open(e.t, "#/", laptop)
	e.gm.TapText("Evenfall Mutual")
	e.gm.Tap("Play With deepest sympathy")
	e.gm.Tap("Allies")
	e.gm.Tap("Add an ally")
	e.gm.Fill("Name", "Bram")
	e.gm.Fill("Good at", "Electronics")
	e.gm.Tap("Save")
	e.gm.Press("Escape")
	realDice(e.gm, "The hacker")
	links := e.gm.GoLive(e.relay.URL())
	e.tv = e.gm.Popup("Table screen", 1280, 720)
	e.ines, e.bram = e.gm.Sit(links.Players), e.gm.Sit(links.Players, smallPhone)
	for _, p := range []*browser.Phone{e.gm, e.ines, e.bram} {
		p.Allow(relayRefused)
	}
	e.everybodySees("Copy Mrs Pell’s file", "01-seated")
}

func (e *evening) bramHelpsInesIntoTheLobby() {
	e.bram.Tap("Offer help")
	e.bram.Fill("How", "Loop the cameras")
	e.bram.Tap("Offer")
	e.gm.Sees("Bram offers: Loop the cameras")
	e.shots("02-offer")
	e.gm.Tap("Accept")
	e.bram.Sees("What did 3d6 show?")
	e.shots("03-ally-rolls")
	e.bram.Answer("10")
	e.everybodySees("Bram helps: +1 for Ines.", "04-helped")
	e.ines.Action("scan")
	e.ines.Sees("Loop the cameras +1")
	e.ines.Answer("3")
	intrude(e.ines, "invade", 18)
	e.everybodySees("sets off an alarm", "05-alarm")
}

func (e *evening) theRelayGoesDownInMidRoll() {
	e.ines.Action("invade")
	e.tv.Sees("Ines is rolling")
	e.ines.Sees("What did 3d6 show?")
	e.relay.Stop()
	e.gm.Sees("No relay can be reached")
	e.ines.Sees("Cannot reach the relay")
	e.ines.Answer("3")
	e.ines.Sees("that was not played")
	e.shots("06-cut-off")
	if err := e.relay.Start(); err != nil {
		e.t.Fatal(err)
	}
	e.ines.WaitFor("main:not(:has(.news))")
	e.ines.Answer("4")
	e.everybodySees("Invasion: rolled 4", "07-back")
}

func (e *evening) inesFinishesTheFirstJob() {
	e.weakenTheDefence("Asleep at the desk")
	e.playUntil("[data-action=perform][data-on=drafts]:enabled")
	e.ines.Lacks("Asleep at the desk")
	e.tv.Lacks("Asleep at the desk")
	e.ines.TapOn("[data-on=drafts]")
	e.everybodyReads("LAZARUS-4", "08-loot")
	e.playUntil(".loot-reveal")
	e.everybodyReads("statistically due", "09-handout")
	e.everybodySees("In and out, but seen", "10-recap")
}

func (e *evening) theTargetResponds() {
	e.gm.TapOn("[data-response=harden] input")
	e.gm.Tap("Apply, and open the next job")
	e.gm.Sees("No Dr Quill")
	e.gm.Shot("evening-11-next-job")
}

func (e *evening) inesHacksADoor() {
	e.gm.Go("#/")
	e.gm.Shot("evening-12-home")
	e.gm.Tap("Door")
	e.ines.WaitFor("[data-action=scan]")
	e.shots("13-door")
	intrude(e.ines, "scan", 3) // her dice are still on the table
	e.playUntil("[data-ended=won]")
	e.ines.Tap("Open the door")
	e.gm.Sees("Open the door: done.")
	e.tv.Sees("Open the door: done.")
	e.shots("14-door-open")
}

func (e *evening) oneRollSettlesACamera() {
	e.gm.Tap("Done")
	e.gm.Tap("Grade: Cheap")
	e.gm.Tap("Military")
	e.gm.Tap("Camera")
	addModifier(e.gm, "Under fire", "-2")
	e.everybodySees("Under fire −2", "15-camera")
	e.gm.Tap("One roll")
	e.gm.Sees("or less on 3d6")
	e.gm.Shot("evening-16-one-roll")
	e.gm.Answer("3")
	e.everybodySees("One roll: rolled 3", "17-settled")
	e.ines.WaitFor("[data-ended=won]")
}

func (e *evening) inesPlaysTheSecondJobAlone() {
	e.gm.Tap("Done")
	e.gm.TapOn(".next-job .primary")
	e.weakenTheDefence("Skeleton staff")
	e.gm.Tap("Share")
	e.gm.Tap("Send to the hacker")
	e.gm.Shot("evening-18-send")
	if behind := e.gm.Eval(`getComputedStyle(document.querySelector(".backdrop")).backgroundColor`).(string); strings.HasPrefix(behind, "rgba") {
		e.t.Errorf("whoever scans the code can read the GM’s secrets through %s", behind)
	}
	e.ines.Go(e.gm.Value("Link"))
	e.ines.Tap("Start")
	realDice(e.ines, "The hacker")
	e.shots("19-solo")
	e.playUntil(".loot-reveal")
	e.ines.Sees("Forty names")
	e.ines.Continue()
	e.ines.Lacks("Skeleton staff")
	e.ines.Shot("evening-20-solo-done")
}

func (e *evening) theGMKeepsHerReport() {
	e.ines.Tap("Report to the GM")
	e.ines.Shot("evening-21-report-sheet")
	e.gm.Go(e.ines.Value("Link"))
	e.gm.Tap("Keep the lasting changes")
	e.gm.Sees("They carry into the next run")
	e.gm.Shot("evening-22-report")
	e.ines.Go("#/")
	e.ines.Shot("evening-23-player-home")
	e.gm.Go("#/")
	e.gm.Sees("job 3 of 3")
	e.gm.Shot("evening-24-home")
}

func (e *evening) theGMBacksUp() {
	e.gm.Tap("Library")
	e.backup = downloaded(e.t, e.gm, "Back up everything")
	e.gm.Shot("evening-25-library")
}

func (e *evening) anEmptyLaptopHasTheWholeHistory() {
	before := e.campaignSoFar()
	e.tv.Close()
	e.gm.Close()
	e.gm = browser.Open(e.t, "#/import", browser.On(e.gm.Server), laptop)
	e.gm.Upload("backup.json", e.backup)
	e.gm.Sees("Imported 4 runs")
	e.gm.Lacks("here already")
	e.gm.Shot("evening-26-restored")
	after := e.campaignSoFar()
	e.gm.Shot("evening-27-campaign")
	if after != before {
		e.t.Errorf("the campaign was:\n%s\nand is:\n%s", before, after)
	}
	for _, fact := range []string{
		"Curious · 1", "done, noticed", "done, unseen", "Hardening is up by 2", "User access to Claims desk", "Quill’s forecasts: +1",
		"Loot: The death certificate",
	} {
		if !strings.Contains(after, fact) {
			e.t.Errorf("the campaign lacks %q:\n%s", fact, after)
		}
	}
}

func (e *evening) theLastJobIsPlayedOnIt() {
	e.gm.Tap("Play The quick and the dead")
	links := e.gm.GoLive(e.relay.URL()) // no backup holds the old table's keys
	e.tv = browser.Open(e.t, links.Watchers, browser.On(e.gm.Server), browser.Size(1280, 720))
	for _, p := range []*browser.Phone{e.ines, e.bram} {
		p.Go(links.Players)
		p.TapOn("[data-seat]")
		p.WaitFor("[role=log]")
	}
	e.bram.Tap("Offer help")
	e.bram.Tap("Offer")
	e.gm.Tap("Accept")
	e.bram.Answer("4")
	e.everybodySees("Bram: Electronics +2", "28-last-job")
	e.weakenTheDefence("Mrs Pell wants the manager")
	e.playUntil(".loot-reveal")
	e.everybodyReads("452", "29-paper")
	e.everybodySees("In and out", "30-the-end")
}

// weakenTheDefence secretly leaves every Guardian a skill under 3.
func (e *evening) weakenTheDefence(reason string) {
	e.gm.Tap("Add a modifier")
	e.gm.Fill("Reason", reason)
	e.gm.Fill("Modifier", "-10")
	e.gm.Choose("On the rolls of", "The defence")
	e.gm.TapOn(`label:has-text("Keep it secret")`)
	e.gm.Tap("Add")
}

// playUntil has Ines take the first action on offer, and roll 3 every time, until a CSS selector matches on her phone.
func (e *evening) playUntil(done string) {
	const moves = `#dock [data-action]:enabled, #dock [data-answer="3"]`
	for e.ines.WaitFor(moves + ", " + done); e.ines.Count(done) == 0; e.ines.WaitFor(moves + ", " + done) {
		e.ines.TapOn(moves)
	}
}

func (e *evening) everybodySees(text, shot string) {
	e.t.Helper()
	for _, p := range []*browser.Phone{e.gm, e.tv, e.ines, e.bram} {
		p.Sees(text)
	}
	e.shots(shot)
}

// everybodyReads waits for a piece of loot to open on every device, and closes it.
func (e *evening) everybodyReads(text, shot string) {
	e.t.Helper()
	for _, p := range []*browser.Phone{e.gm, e.tv, e.ines, e.bram} {
		p.WaitFor(`.loot-reveal:has-text("` + text + `")`)
	}
	e.shots(shot)
	for _, p := range []*browser.Phone{e.gm, e.ines, e.bram} {
		p.Tap("Continue")
	}
}

func (e *evening) shots(name string) {
	for who, p := range map[string]*browser.Phone{"gm": e.gm, "tv": e.tv, "ines": e.ines, "bram": e.bram} {
		p.Shot("evening-" + name + "-" + who)
	}
}

// campaignSoFar is what the target's page says of the past.
func (e *evening) campaignSoFar() string {
	e.gm.Go("#/")
	e.gm.TapOn(".next-job .tile")
	e.gm.Sees("What it remembers")
	return e.gm.Eval(`[...document.querySelectorAll(".heat-name, .jobs a:not([aria-current]), .memory, .loot .eyebrow")]
		.map((part) => part.textContent).join("\n")`).(string)
}
