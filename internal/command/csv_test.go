package command

import (
	"strings"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/text"
)

func TestNoCellOfACSVIsAFormula(t *testing.T) {
	var file strings.Builder
	out := csvWriterFor(&file, text.English)
	for _, value := range []string{"=1+1", "+1", "-ann", "@sum", " =1", "\t=1", "a=b", `say "hi", ann`} {
		out.row(csvText(value))
	}
	expect.NoError(t, out.flush())
	expect.Equal(t, file.String(), "'=1+1\n'+1\n'-ann\n'@sum\n' =1\n'\t=1\na=b\n\"say \"\"hi\"\", ann\"\n")
}

func TestACSVIsWrittenAsExcelReadsItInEachLanguage(t *testing.T) {
	for code, want := range map[string]string{
		"en": "\uFEFFname,share,gap,none\nJürgen.k,1234.5,-2,\n",
		"de": "\uFEFFname;share;gap;none\nJürgen.k;1234,5;-2;\n",
	} {
		var file strings.Builder
		out := csvWriterFor(&file, expect.Must(text.ParseLanguage(code)))
		out.header("name", "share", "gap", "none")
		out.row(csvText("Jürgen.k"), csvDecimal(1234.5), csvInt(-2), csvInt(0).when(false))
		expect.NoError(t, out.flush())
		expect.EqualFor(t, code, file.String(), want)
	}
}
