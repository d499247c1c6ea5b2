/* Lanqiao Cup, nine-square rearrangement: the fewest moves between two 3x3 boards, or -1.
 * It is valid C99 and C++, and complete as it stands: paste it into the judge.
 *
 * The method is iterative-deepening A*. A tile needs at least as many moves as it is rows and
 * columns from its goal cell, so the sum of those distances never overestimates. Try for a solution
 * of exactly that many moves, abandoning any path that can no longer fit; then allow more. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char board[10], goal[10];
static int home[128]; /* each tile's cell in the goal */

static int distance(int a, int b) {
    return abs(a / 3 - b / 3) + abs(a % 3 - b % 3);
}

/* A move takes a tile past none or two others in reading order. So whether the number of pairs out
 * of order is odd never changes, and two boards that agree in it are always connected. */
static int parity(const char *tiles) {
    int pairs = 0;
    for (int i = 0; i < 9; i++)
        for (int j = i + 1; j < 9; j++)
            pairs += tiles[i] != '.' && tiles[j] != '.' && tiles[i] > tiles[j];
    return pairs % 2;
}

/* Whether `left` more moves are enough. The blank has just come from `previous`. */
static int search(int blank, int previous, int estimate, int left) {
    if (estimate == 0)
        return 1;
    if (estimate > left)
        return 0;
    for (int cell = 0; cell < 9; cell++) {
        if (distance(cell, blank) != 1 || cell == previous)
            continue;
        char tile = board[cell];
        int change = distance(blank, home[(int)tile]) - distance(cell, home[(int)tile]);
        board[blank] = tile;
        board[cell] = '.';
        int found = search(cell, blank, estimate + change, left - 1);
        board[cell] = tile;
        board[blank] = '.';
        if (found)
            return 1;
    }
    return 0;
}

static int fewest_moves(void) {
    if (parity(board) != parity(goal))
        return -1; /* without this, the search would never end */
    int estimate = 0, blank = (int)strcspn(board, ".");
    for (int cell = 0; cell < 9; cell++)
        home[(int)goal[cell]] = cell;
    for (int cell = 0; cell < 9; cell++)
        if (cell != blank) /* counting the blank would overestimate */
            estimate += distance(cell, home[(int)board[cell]]);
    /* Each move changes the estimate by one, so the answer has the same parity. */
    int moves = estimate;
    while (!search(blank, -1, estimate, moves))
        moves += 2;
    return moves;
}

int main(void) {
    while (scanf("%9s %9s", board, goal) == 2)
        printf("%d\n", fewest_moves());
    return 0;
}
