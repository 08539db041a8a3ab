

function solution(m: number, n: number): number { return 0 0 }
