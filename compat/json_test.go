package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"
)

type object = map[string]any

func parse(t *testing.T, text []byte) (o object) {
	t.Helper()
	if err := json.Unmarshal(text, &o); err != nil {
		t.Fatalf("%v: %.300s", err, text)
	}
	return o
}

func encode(value any) string {
	text, _ := json.Marshal(value) // these tests hold only what JSON can
	return string(text)
}

// field returns nil if the path leads nowhere.
func field(value any, path ...string) any {
	for _, key := range path {
		o, _ := value.(object)
		value = o[key]
	}
	return value
}

// anyValue stands for a value that differs from run to run. Only its type is compared.
type anyValue struct{ like any }

// blur replaces the values under the given keys, at any depth, with anyValue.
func blur(value any, keys ...string) {
	switch value := value.(type) {
	case object:
		for key, inner := range value {
			if slices.Contains(keys, key) {
				value[key] = anyValue{inner}
			} else {
				blur(inner, keys...)
			}
		}
	case []any:
		for _, inner := range value {
			blur(inner, keys...)
		}
	}
}

func (v anyValue) MarshalJSON() ([]byte, error) { return json.Marshal(fmt.Sprintf("any %T", v.like)) }

// losses lists what was in before, and is missing or different in after. Only objects may grow.
func losses(path string, before, after any) (found []string) {
	oldFields, wasObject := before.(object)
	newFields, isObject := after.(object)
	oldItems, _ := before.([]any)
	newItems, _ := after.([]any)
	switch {
	case wasObject && isObject:
		for _, key := range slices.Sorted(maps.Keys(oldFields)) {
			found = append(found, losses(path+" > "+key, oldFields[key], newFields[key])...)
		}
	case len(oldItems) > 0 && len(oldItems) == len(newItems):
		for i := range oldItems {
			found = append(found, losses(fmt.Sprint(path, " > ", i), oldItems[i], newItems[i])...)
		}
	case encode(before) == encode(after):
	case after == nil:
		found = append(found, path+" is gone")
	default:
		found = append(found, fmt.Sprintf("%s was %s and is %s", path, encode(before), encode(after)))
	}
	return found
}

func mustHold(t *testing.T, what string, got, want any) {
	t.Helper()
	if lost := losses(what, want, got); lost != nil {
		t.Fatalf("%q in %s", lost, encode(got))
	}
}
