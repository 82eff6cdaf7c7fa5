package turbo

import (
	"testing"

	"hackdeck/engine/rule"
	"hackdeck/engine/sheet"
)

func TestANewHostNeverTakesARemovedOnesPlace(t *testing.T) {
	sc := scene()
	hosts := sheet.Of(targetOf(sc)).Find("hosts").Field()
	hosts.Remove(1)
	hosts.Add()
	want(t, "the place of the Annex’s objective", sheet.Index(System.Objectives(sc), "h2/full"), -1)
	want(t, "the target’s problem", sheet.Of(targetOf(sc)).Err(), nil)
}

func TestRemovingAHostMendsTheTrail(t *testing.T) {
	target := targetOf(scene())
	target.Hosts = append(target.Hosts, target.newSite())
	target.Hosts[1].After, target.Hosts[2].After = "h1", "h2"
	sheet.Of(target).Find("hosts").Field().Remove(1)
	want(t, "what leads to the last host", target.Hosts[1].After, "h1")
}

func TestAdjustBringsWhatTheSameChangeWouldInPlay(t *testing.T) {
	tb := sit(t, func(sc *rule.Scenario) { targetOf(sc).Hosts[1].After = "h1" })
	tb.Adjust("hosts.0.won=full")
	want(t, "hosts in sight after a full answer", len(tb.seen().Hosts), 2)

	tb.Do("run").Roll("run", 6).Roll("host", 1).Adjust("hackers.0.suites.dossiers.running=0")
	want(t, "operations of a stopped suite", len(tb.ada().Operations), 0)

	tb.Do("disconnect").Adjust("hackers.0.identity=operator")
	want(t, "an operator is online", tb.ada().Online, true)
	want(t, "the identity forged", tb.vault().Real.Forged, Full)

	tb.Adjust("hosts.0.damage=5")
	want(t, "crashed at its Integrity", tb.vault().Real.Crashed, true)
	want(t, "the identity on a crashed host", tb.ada().Identity, Nothing)
	tb.Adjust("hosts.0.crashed=")
	want(t, "the damage of a restored host", tb.vault().Real.Damage, 0)

	tb.Adjust("hosts.0.alerted=on", "hackers.0.worms=1")
	status := tb.game().Status()
	want(t, "noticed and hurt", [2]bool{status.Noticed, status.Hurt}, [2]bool{true, true})
}

func TestADefenderWhoIsAdjustedAwayGivesNoExtraAction(t *testing.T) {
	for _, change := range []string{"hosts.0.defended=", "hosts.0.rivalDown=3", "hackers.0.online="} {
		tb := duel(t, "5")
		tb.Do("wait").Adjust(change)
		want(t, "the rounds after "+change, tb.game().Rounds(), 1)
		want(t, "the duel after "+change, tb.ada().Duel, "")
	}
}
