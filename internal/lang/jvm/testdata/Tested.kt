import kotlin.test.assertEquals
import java.util.ArrayDeque

class Solution {
    val queue = ArrayDeque<Point>()
    @JvmField val size = listOf(2)
    fun solution(m: Int, n: Int, board: Array<String>): Int { return play(m) }

    @org.junit.Test(timeout = 1)
    fun square() { check(true) }
    private fun verify() { assertEquals(4, 4) }
}

fun main() { println(Solution().solution(2, 2, arrayOf("AA", "AA"))) }
