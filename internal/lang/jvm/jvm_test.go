package jvm

import (
	"encoding/hex"
	"fmt"
	"path/filepath"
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
		o := tree{extension: filepath.Ext(name)}.outline(text)
		fixture.Golden(t, name+".golden", fmt.Sprintf("imports a library: %t\ndeclares %s\nwants %s\n%s",
			importsALibrary(o), declaredIn(o), wantedBy(o), withoutTests(o, "solution", isALibrary, keepsMain)))
	}
}

func TestWhatMarksATest(t *testing.T) {
	const stays = "int solution() { assertValid(); }\nvoid helper() { assert true; }\n"
	for _, c := range []struct{ extension, imports, test string }{
		{".java", "import static org.junit.Assert.*;", "void sample() { assertEquals(4, solution()); }"},
		{".java", "import org.junit.Assert;", "void sample() { Assert.fail(); }"},
		{".java", "import org.assertj.core.api.Assertions;", "void sample() { Assertions.fail(); }"},
		{".kt", "import kotlin.test.expect", "fun sample() { expect(4) { solution() } }"},
	} {
		got := withoutTests(tree{extension: c.extension}.outline(c.imports+"\nclass A {\n"+stays+c.test+"\n}"), "solution", isALibrary, keepsMain)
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
}

func TestFunctionsOfAClass(t *testing.T) {
	class := []byte(fixture.Read(t, "Game.class"))
	f, owners := functionsOf(map[string][]byte{"A.class": class, "b/A$Solution.class": class, "c/Last.class": class})
	if fmt.Sprint(f.Fitting) != "[count play]" || owners["play"].class != "b.A$Solution" {
		t.Errorf("got %v in %v", f.Fitting, owners)
	}
	if _, owners := functionsOf(map[string][]byte{"First.class": class, "Last.class": class}); owners["play"].class != "First" {
		t.Errorf("without a Solution, got %v", owners)
	}
}
