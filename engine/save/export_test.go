package save

import "testing"

// Migrate adds a step to the chain for the length of a test.
func Migrate(t *testing.T, from int, step migration) {
	migrations[from] = step
	t.Cleanup(func() { delete(migrations, from) })
}
