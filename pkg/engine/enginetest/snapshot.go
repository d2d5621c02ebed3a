package enginetest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"example.com/arcade/pkg/engine"
)

// A snapshot is a state with a record of all that it held at one moment. A
// plain copy would share its slices, and change along with it.
type snapshot struct {
	state engine.State
	held  string
}

func snap(state engine.State) snapshot { return snapshot{state, dump(state)} }

func (s snapshot) matches(state engine.State) bool { return dump(state) == s.held }

// dump writes out everything that can be reached from a value, through
// pointers and unexported fields too.
func dump(value any) string {
	d := dumper{open: map[uintptr]bool{}}
	return string(d.append(nil, reflect.ValueOf(value)))
}

type dumper struct {
	open map[uintptr]bool // the pointers being followed, in case of a cycle
}

func (d dumper) append(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.String:
		return strconv.AppendQuote(out, v.String())
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.Int:
		return strconv.AppendInt(out, v.Int(), 10)
	case reflect.Uint8:
		return strconv.AppendUint(out, v.Uint(), 10)
	case reflect.Interface:
		return d.append(out, v.Elem())
	case reflect.Pointer:
		if d.open[v.Pointer()] {
			return append(out, "cycle"...)
		}
		d.open[v.Pointer()] = true
		defer delete(d.open, v.Pointer())
		return d.append(out, v.Elem())
	case reflect.Struct:
		return d.list(out, v.NumField(), v.Field)
	case reflect.Slice, reflect.Array:
		return d.list(out, v.Len(), v.Index)
	case reflect.Map:
		var entries []string
		for key, value := range v.Seq2() {
			entries = append(entries, string(d.append(append(d.append(nil, key), ':'), value)))
		}
		slices.Sort(entries)
		return fmt.Append(out, entries)
	default:
		return fmt.Append(out, v)
	}
}

func (d dumper) list(out []byte, count int, element func(int) reflect.Value) []byte {
	out = append(out, '{')
	for i := range count {
		out = append(d.append(out, element(i)), ' ')
	}
	return append(out, '}')
}
