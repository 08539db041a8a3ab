import org.junit.jupiter.api.Test
import kotlin.test.assertEquals

class Solution {
    @Test
    fun square() {
        assertEquals(4, solution(2, 2, arrayOf("AA", "AA")))
    }

    fun solution(m: Int, n: Int, board: Array<String>): Int {
        val grid = board.map { it.toCharArray() }
        var answer = 0
        while (true) {
            val hit = mutableSetOf<Pair<Int, Int>>()
            for (i in 0 until m - 1) for (j in 0 until n - 1) {
                val square = listOf(i to j, i + 1 to j, i to j + 1, i + 1 to j + 1)
                if (grid[i][j] != ' ' && square.all { (y, x) -> grid[y][x] == grid[i][j] }) {
                    hit += square
                }
            }
            if (hit.isEmpty()) return answer
            answer += hit.size
            hit.forEach { (y, x) -> grid[y][x] = ' ' }
            for (j in 0 until n) { // last-column: until n => until n - 1
                val left = grid.map { it[j] }.filter { it != ' ' }
                for (i in 0 until m) grid[i][j] = left.getOrElse(i - m + left.size) { ' ' }
            }
        }
    }
}
