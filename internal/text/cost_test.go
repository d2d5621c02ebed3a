package text_test

import (
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

func TestALabelIsWordedWithoutGarbage(t *testing.T) {
	var words string
	expect.Equal(t, testing.AllocsPerRun(10, func() { words = german.Say(text.New("Larger")) }), 0)
	expect.Equal(t, words, "Größer")
}
