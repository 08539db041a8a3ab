package main

func solution(m, n int, b []string) int { return x }
