package save

import (
	"testing"

	"hackdeck/engine/format"
)

// Migrate adds a step to the chain for the length of a test.
func Migrate(t *testing.T, from int, step format.Migration) {
	format.Migrations[from] = step
	t.Cleanup(func() { delete(format.Migrations, from) })
}
