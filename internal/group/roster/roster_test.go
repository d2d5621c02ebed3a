package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/arcade/internal/group/roster"
	"example.com/arcade/internal/text"
)

var class = []string{"Ella Meyer", "Jürgen Groß", "Zoë O'Neill"}

func inUTF16(s string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
	return encoded
}

// forms are ways in which people bring the same class.
var forms = map[string]string{
	"one a line":         "Ella Meyer\nJürgen Groß\nZoë O'Neill",
	"untidy":             "\n  Ella\u00a0 Meyer \r\n\r\nJu\u0308rgen Groß\t\rZoë O'Neill\n\n",
	"title":              "Class 7b\n\nElla Meyer\nJürgen Groß\nZoë O'Neill\n",
	"title with a year":  "Spring 2026\nElla Meyer\nJürgen Groß\nZoë O'Neill\n",
	"header":             "Name\nElla Meyer\nJürgen Groß\nZoë O'Neill\nTotal: 3\n",
	"title and header":   "Students\nName\nElla Meyer\nJürgen Groß\nZoë O'Neill\n",
	"numbered":           "1. Ella Meyer\n2. Jürgen Groß\n3) Zoë O'Neill\n",
	"one line":           "Ella Meyer, Jürgen Groß, Zoë O'Neill\n",
	"last name first":    "Meyer, Ella\nGroß, Jürgen\nO'Neill, Zoë\n",
	"quoted":             "No.,Student\n1,\"Meyer, Ella\"\n2,\"Groß, Jürgen\"\n3,\"O'Neill, Zoë\"\n",
	"English Excel":      "\ufeffYear 7,,\r\n,,\r\nSurname,First Name,Role\r\nMeyer,Ella,student\r\n,,\r\nGroß,Jürgen,student\r\nO'Neill,Zoë,student\r\n",
	"German Excel":       "Klassenliste 7b;;;\r\nNr.;Name;Vorname;Note\r\n1;Meyer;Ella;1,3\r\n2;Gro\xdf;J\xfcrgen;2,0\r\n3;O'Neill;Zo\xeb;1,7\r\n;;;\r\n",
	"one German column":  "Name, Vorname;Klasse\nMeyer, Ella;7b\nGroß, Jürgen;7b\nO'Neill, Zoë;7b\n",
	"Unicode text":       inUTF16("Vorname\tNachname\r\nElla\tMeyer\r\nJürgen\tGroß\r\nZoë\tO'Neill\r\n"),
	"separator named":    "sep=;\nfirst_name;last_name\nElla;Meyer\nJürgen;Groß\nZoë;O'Neill\n",
	"spaces after comma": "First name, Last name\nElla, Meyer\nJürgen, Groß\nZoë, O'Neill\n",
	"no header":          "Our lot;;;\n1;Ella;Meyer;ella@example.org\n2;Jürgen;Groß;\n3;Zoë;O'Neill;zoe@example.org\n",
	"two lists joined":   "Vorname;Nachname\nElla;Meyer\nVorname;Nachname\nJürgen;Groß\nZoë;O'Neill\n",
	"a note of two rows": "Name,Note\nElla Meyer,\"left\nhanded\"\nJürgen Groß,\nZoë O'Neill,\n",
}

func TestEveryFormGivesTheSameClass(t *testing.T) {
	t.Parallel()
	for form, file := range forms {
		list, err := roster.Read([]byte(file))
		if err != nil || !slices.Equal(list.Names, class) {
			t.Errorf("%s: got %q, %v", form, list.Names, err)
		}
	}
}

func TestNamesAreNotTakenForTitles(t *testing.T) {
	t.Parallel()
	for _, names := range [][]string{{"Ella"}, {"Pupil 1", "Pupil 2"}, {"R2D2", "Ben", "Mia"}, {"Anna List", "李明"}, {"=Ella", "Ben"}} {
		list, err := roster.Read([]byte(strings.Join(names, "\n\n")))
		if err != nil || !slices.Equal(list.Names, names) {
			t.Errorf("%q gave %q, %v", names, list.Names, err)
		}
	}
}

func TestSkippedLinesAreTold(t *testing.T) {
	t.Parallel()
	list, _ := roster.Read([]byte(forms["German Excel"]))
	if want := []string{"Klassenliste 7b", "Nr., Name, Vorname, Note"}; !slices.Equal(list.Skipped, want) {
		t.Errorf("skipped %q, want %q", list.Skipped, want)
	}
}

func TestNamesakesAreKeptApart(t *testing.T) {
	t.Parallel()
	list, _ := roster.Read([]byte("Ella\nella\nElla 2\nBen\nElla\nMia\n"))
	if want := []string{"Ella", "ella 3", "Ella 2", "Ben", "Ella 4", "Mia"}; !slices.Equal(list.Names, want) {
		t.Errorf("got %q, want %q", list.Names, want)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	t.Parallel()
	var crowd strings.Builder
	for i := range roster.MaxNames + 1 {
		fmt.Fprintln(&crowd, "Pupil", i)
	}
	for file, want := range map[string]string{
		"":                                     "no names",
		"Vorname;Nachname\n;\n":                "no names",
		"PK\x03\x04\x14\x00":                   "Save As",
		"Ella,Meyer,Berlin\nBen,Roth,Bonn":     "line 1: 3 columns",
		"Ella\n\"Ben\nMia\nTom\n":              "line 2: a quotation mark",
		"Ella\nJ\ufffdrgen\n":                  "line 2: a letter is damaged",
		"Ella\n" + strings.Repeat("Ben", 14):   "line 2: the name",
		crowd.String():                         "501 names",
		strings.Repeat("a\n", 3000):            "more than 2000 lines",
		strings.Repeat(" ", roster.MaxBytes+1): "larger than",
	} {
		_, err := roster.Read([]byte(file))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range forms {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		list, err := roster.Read(file)
		if err != nil {
			return
		}
		keys := map[string]bool{"": true}
		for _, name := range list.Names {
			if keys[text.LooseKey(name)] || strings.ContainsAny(name, "\x00\x1b\n\t") {
				t.Fatalf("%q is in %q", name, list.Names)
			}
			keys[text.LooseKey(name)] = true
		}
	})
}
