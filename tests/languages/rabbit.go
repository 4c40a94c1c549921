package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var size, count, row, column int64
	var jumps string
	fmt.Fscan(bufio.NewReader(os.Stdin), &size, &count, &jumps)
	sum := int64(1)
	for index := range count {
		step := map[byte][2]int64{'U': {-1, 0}, 'D': {1, 0}, 'L': {0, -1}, 'R': {0, 1}}[jumps[index]]
		row, column = row+step[0], column+step[1]
		diagonal, along := row+column, column
		if diagonal%2 == 1 {
			along = row
		}
		past := max(0, diagonal-size+1)
		sum += diagonal*(diagonal+1)/2 + 1 + along - past*past
	}
	fmt.Println(sum)
}
