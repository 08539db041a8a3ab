function solve() {}
