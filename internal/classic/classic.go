// Package classic holds the three algorithms that learners write, to be read,
// compared and timed. Each takes a valid board, rows from the top down, and
// returns the blocks removed and the rounds it took.
package classic
