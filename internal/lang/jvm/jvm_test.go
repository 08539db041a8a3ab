package jvm

import (
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"testing"

	"friends4block/internal/fixture"
)

func isALibrary(i imported) bool { return !i.isStandard() }

func TestTakingOutTests(t *testing.T) {
	for name, text := range map[string]string{
		"WithTests.java": fixture.Solution(t, "kept/WithTests.java"),
		"Solution.java":  fixture.Solution(t, "kept/split/Solution.java"),
		"Tested.kt":      fixture.Read(t, "Tested.kt"),
	} {
		fixture.Golden(t, name+".golden", fmt.Sprintf("imports a library: %t\ndeclares %s\nwants %s\n%s",
			importsALibrary(text), declaredIn(text), slices.Sorted(maps.Keys(wantedBy(text))), withoutTests(text, "solution", isALibrary, keepsMain)))
	}
}

func TestWhatMarksATest(t *testing.T) {
	const stays = "int solution() { assertValid(); }\nvoid helper() { assert true; }\n"
	for _, c := range []struct{ imports, test string }{
		{"import static org.junit.Assert.*;", "void sample() { assertEquals(4, solution()); }"},
		{"import org.junit.Assert;", "void sample() { Assert.fail(); }"},
		{"import org.assertj.core.api.Assertions;", "void sample() { Assertions.fail(); }"},
		{"import kotlin.test.expect", "fun sample() { expect(4) { solution() } }"},
	} {
		got := withoutTests(c.imports+"\nclass A {\n"+stays+c.test+"\n}", "solution", isALibrary, keepsMain)
		if want := "\nclass A {\n" + stays + "\n}"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// That such a class runs is tested with a JDK, on the solutions under layouts.
func TestRecordedClass(t *testing.T) {
	class := []byte(fixture.Read(t, "Game.class"))
	got, err := recorded(class, 22) // as if the last method were inlined code
	if err != nil {
		t.Fatal(err)
	}
	fixture.Golden(t, "Game.class.golden", hex.Dump(got))

	if _, err := recorded(slices.Clip(class[:len(class)/2]), 22); err == nil {
		t.Error("half a class gave no error")
	}
}

func TestFunctionsOfAClass(t *testing.T) {
	class := []byte(fixture.Read(t, "Game.class"))
	f, owners, err := functionsOf(map[string][]byte{"A.class": class, "b/A$Solution.class": class, "c/Last.class": class})
	if err != nil || fmt.Sprint(f.Fitting) != "[count play]" || owners["play"].class != "b.A$Solution" {
		t.Errorf("got %v in %v, %v", f.Fitting, owners, err)
	}
	if !f.Uses.From("play")["count"] || f.Uses.From("count")["play"] {
		t.Errorf("play calls count from a lambda, but got %v", f.Uses)
	}
	if _, owners, _ := functionsOf(map[string][]byte{"First.class": class, "Last.class": class}); owners["play"].class != "First" {
		t.Errorf("without a Solution, got %v", owners)
	}
}
