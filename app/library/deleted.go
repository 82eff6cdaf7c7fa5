package library

import (
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"hackdeck/app/kit"
	"hackdeck/app/stored"
	"hackdeck/engine/save"
	"hackdeck/engine/storage"
)

func (l *library) delete(it save.Item) {
	d, err := l.env.Store.Delete(it.Kind, it.ID)
	switch {
	case errors.Is(err, storage.ErrFull):
		l.confirmForGood("Storage is too full to keep “"+stored.Titled(it.Name)+"” under Recently deleted.", func() {
			l.env.Store.DeleteForGood(it.Kind, it.ID)
		})
	case l.done(err):
		l.env.Offer("Deleted.", "Undo", func() { l.restore(d) })
	}
}

func (l *library) restore(d save.Deleted) {
	if l.done(l.env.Store.Undelete(d)) {
		l.env.Tell("Restored “" + d.Name + "”.")
	}
}

func (l *library) confirmForGood(warning string, remove func()) {
	l.env.Confirm("Delete for good?", warning+" This cannot be undone.", "Delete for good", func() {
		remove()
		l.done(nil)
	})
}

func (l *library) purge(warning string, items ...save.Deleted) {
	l.confirmForGood(warning, func() {
		for _, d := range items {
			l.env.Store.Purge(d)
		}
	})
}

func (l *library) recentlyDeleted() g.Node {
	if len(l.deleted) == 0 {
		return nil
	}
	return h.Section(h.Class("card keeping"),
		kit.Eyebrow("Recently deleted"),
		kit.Note("Kept for 30 days, unless your new work needs the space sooner. Backups leave these out."),
		g.Map(l.deleted, func(d save.Deleted) g.Node {
			return kit.Div("line deleted",
				kit.Words(d.Name, "Deleted "+d.Kind+" · "+stored.Ago(l.env, d.When)),
				kit.Chip("Restore", func() { l.restore(d) }, h.Aria("label", "Restore "+d.Name), kit.Once()),
				kit.IconButton("Delete "+d.Name+" for good", kit.IconClose, func() { l.purge("“"+d.Name+"” will be gone.", d) }, kit.Once()),
			)
		}),
		kit.Tap("button danger", func() { l.purge("Everything under Recently deleted will be gone.", l.deleted...) }, kit.Once(), g.Text("Delete all for good")),
	)
}
