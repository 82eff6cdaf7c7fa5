package scenario_test

import (
	"testing"

	"hackdeck/app/apptest"
)

func TestAListOfRatingsTakesOneLine(t *testing.T) {
	apptest.Open(t, "#/scenario/intrusion-magistrate").Tap("For the GM’s eyes").Sees("Guardians 4, 4, 4")
}
