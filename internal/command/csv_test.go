package command

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
)

func TestNoCellOfACSVIsAFormula(t *testing.T) {
	var file strings.Builder
	out := newCSVWriter(&file)
	out.row("=1+1", "+1", "-ann", "@sum", " =1", "\t=1", "a=b", `say "hi", ann`, "", "1.5")
	expect.NoError(t, out.flush())
	expect.Equal(t, file.String(), "'=1+1,'+1,'-ann,'@sum,' =1,'\t=1,a=b,\"say \"\"hi\"\", ann\",,1.5\n")
}
