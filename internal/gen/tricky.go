package gen

import "strings"

// Tricky returns a short set of boards that between them break most wrong
// solutions. People refer to them by their places, so a new one goes last.
func Tricky() (boards [][]string) {
	for _, rows := range []string{
		"AB/BA",                         // no square
		"AA/AA",                         // four empty cells are no square
		"AAA/AAA",                       // squares overlap
		"AA/AA/AB",                      // a connected block stays
		"XXOO/XXOO/ZZQQ/ZZQQ",           // letters that people use as markers
		"AA/BB/BB/AA",                   // the top row falls
		"AA/AA/BB/BB/AA",                // and is emptied
		"AA/CC/CC/BB/AA/AA/BB/AA",       // two gaps in a column
		"CA/AA/BB/BB/AA/CD",             // blocks keep their order
		"AAB/AAB/ABB/AAC/CAA/CAA",       // a square in the last column
		"AABB/AABB/CCDE/FGDE",           // a row shorter than a column, and the reverse
		"AABB/AACC/AACC/AABB",           // a column runs empty while a square remains
		"AAAAA/AAAAA",                   // ten blocks
		"CCBDE/AAADE/AAABF/CCBBF",       // the puzzle's first sample
		"ABAA/ABBA/AABA/BBAA/BBBA/ABBA", // squares appear beside what fell
	} {
		boards = append(boards, strings.Split(rows, "/"))
	}
	everyLetter := Fill(4, len(Alphabet), func(r, c int) byte { return Alphabet[r/2*len(Alphabet)/2+c/2] })
	source := New(17679)
	return append(boards, everyLetter, Deep(6, 6), source.Random(12, 7, "AB"), source.Random(8, 30, "AB"),
		source.Random(30, 30, "AB"), Uniform(30, 30, 'A'), Deep(30, 30), LongestFall())
}
