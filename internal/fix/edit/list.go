package edit

import (
	"cmp"
	"slices"
)

// distinct keeps the first of each item.
func distinct[T comparable](items []T) (firsts []T) {
	for _, item := range items {
		if !slices.Contains(firsts, item) {
			firsts = append(firsts, item)
		}
	}
	return firsts
}

// commonestFirst returns the different items of a list, in order of how often they stand in it.
func commonestFirst[T comparable](items []T) (sorted []T) {
	counts := map[T]int{}
	for _, item := range items {
		if counts[item]++; counts[item] == 1 {
			sorted = append(sorted, item)
		}
	}
	slices.SortStableFunc(sorted, func(a, b T) int { return cmp.Compare(counts[b], counts[a]) })
	return sorted
}

// first returns at most n items.
func first[T any](n int, items []T) []T { return items[:min(n, len(items))] }
