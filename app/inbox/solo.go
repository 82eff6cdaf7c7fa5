package inbox

import (
	g "maragu.dev/gomponents"

	"hackdeck/app/kit"
	"hackdeck/app/play"
	"hackdeck/app/share"
	"hackdeck/app/shell"
	"hackdeck/app/stored"
)

// soloPreview is what a player sees on opening a solo link.
func soloPreview(env *shell.Env, document []byte) (kit.Screen, error) {
	solo, err := env.Store.ReadSolo(document)
	if err != nil {
		return nil, err
	}
	env.Accent = solo.Scenario.System
	start := func() {
		if f, err := env.Store.StartSolo(solo); !env.Failed(err) {
			env.Browser.Persist()
			env.Browser.Go(play.Link(f.ID))
		}
	}
	return kit.ViewFunc(func() g.Node {
		return kit.Page(kit.Top("#/", stored.Titled(solo.Scenario.Name), "A hack for you to play"),
			Teaser(env, solo.Scenario),
			kit.Note("You play alone, and the app plays the defence. A roll cannot be taken back. "+
				"When you are done, or stuck, report to your GM with Share. "+share.Honour),
			g.If(env.Store.Begun(solo.Run), kit.Div("callout", kit.Prose("You have already begun this run. Start takes you back to it."))),
			safariNote(env),
			kit.Dock(kit.Primary("Start", start, kit.Once())),
		)
	}), nil
}
