package friends4block_test

import (
	"errors"
	"fmt"
	"log"

	"friends4block"
)

func ExampleSolve() {
	result, err := friends4block.Solve([]string{"TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Removed, "blocks in", result.Rounds, "rounds")
	// Output: 15 blocks in 2 rounds
}

func ExampleSolution() {
	fmt.Println(friends4block.Solution(4, 5, []string{"CCBDE", "AAADE", "AAABF", "CCBBF"}))
	// Output: 14 <nil>
}

func ExampleSteps() {
	steps, err := friends4block.Steps([]string{"CCB", "AAB", "AAD", "CCD"})
	if err != nil {
		log.Fatal(err)
	}
	for step := range steps {
		fmt.Println(step.Before, step.Removed, step.After)
	}
	// Output:
	// [CCB AAB AAD CCD] [{1 0} {1 1} {2 0} {2 1}] [..B ..B CCD CCD]
	// [..B ..B CCD CCD] [{2 0} {2 1} {3 0} {3 1}] [..B ..B ..D ..D]
}

// A game fades the removed blocks out, and slides each falling one to its new cell.
func ExampleStep_Falls() {
	steps, err := friends4block.Steps([]string{"CD", "BE", "AA", "AA"})
	if err != nil {
		log.Fatal(err)
	}
	for step := range steps {
		for _, fall := range step.Falls() {
			kind := step.Before[fall.From.Row][fall.From.Column]
			fmt.Printf("%c slides from %v to %v\n", kind, fall.From, fall.To)
		}
	}
	// Output:
	// B slides from {1 0} to {3 0}
	// E slides from {1 1} to {3 1}
	// C slides from {0 0} to {2 0}
	// D slides from {0 1} to {2 1}
}

func ExampleBoardError() {
	_, err := friends4block.Solve([]string{"AAB", "A0B"})
	if bad := (*friends4block.BoardError)(nil); errors.As(err, &bad) {
		fmt.Println(bad.Row, bad.Column, bad.Cause)
	}
	// Output: 1 1 '0' is not a block (A to Z)
}
