// Package friends4block solves Kakao's Friends 4 Block puzzle (프렌즈4블록,
// Programmers lesson 17679).
//
// A board is a grid of blocks, each of a kind from A to Z. In one round, every
// block that lies in a 2×2 square of one kind is removed, all at once; squares
// may overlap. The blocks above then fall straight down, keeping their order,
// and nothing refills. Rounds repeat until one finds no square. All the rounds
// together are the cascade, and the answer is the number of blocks it removes.
//
//	start    round 1   fallen   round 2   fallen
//	CCBDE    CCBDE     ...DE    ...DE     ....E
//	AAADE    ***DE     ...DE    ...DE     ....E
//	AAABF    ***BF     CCBBF    ****F     ...DF
//	CCBBF    CCBBF     CCBBF    ****F     ...DF
//	         6 go               8 go      answer: 14
//
// [Solve] gives that answer, [Steps] gives the rounds, and [Solution] is the
// function as the puzzle states it. All are safe for concurrent use.
package friends4block
