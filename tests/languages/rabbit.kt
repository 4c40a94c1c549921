package boj.silver

fun main() {
    val size = readln().split(" ")[0].toLong()
    var (row, column, sum) = listOf(0L, 0L, 1L)
    for (jump in readln()) {
        when (jump) {
            'U' -> row--
            'D' -> row++
            'L' -> column--
            else -> column++
        }
        val diagonal = row + column
        val past = maxOf(0L, diagonal - size + 1)
        val along = if (diagonal % 2 == 1L) row else column
        sum += diagonal * (diagonal + 1) / 2 + 1 + along - past * past
    }
    println(sum)
}
