/* Lanqiao Cup, nine-square rearrangement: the fewest moves between two 3x3 boards, or -1.
 * It is valid C99 and C++, and complete as it stands: paste it into the judge.
 *
 * The method is breadth-first search. Boards leave the queue in order of their distance from the
 * start, so the first time that the goal leaves it, its distance is the answer. */
#include <stdio.h>
#include <string.h>

#define BOARDS 362880 /* 9! */

static char queue[BOARDS / 2][10]; /* only half of all boards can be reached */
static short moves_to[BOARDS];     /* by rank; -1 until the board is reached */

/* The Cantor rank numbers the boards from 0 to 9! - 1, so that a plain array can mark them. A
 * cell's digit is how many later cells are smaller, and the digits are read in the bases 9, 8,
 * ..., 1. */
static int cantor_rank(const char *board) {
    int number = 0;
    for (int i = 0; i < 9; i++) {
        int smaller = 0;
        for (int j = i + 1; j < 9; j++)
            smaller += board[j] < board[i];
        number = number * (9 - i) + smaller;
    }
    return number;
}

static int fewest_moves(const char *start, const char *goal) {
    static const int down[4] = {-1, 1, 0, 0}, across[4] = {0, 0, -1, 1};
    int head = 0, tail = 0;
    memset(moves_to, -1, sizeof moves_to);
    memcpy(queue[tail++], start, 10);
    moves_to[cantor_rank(start)] = 0;
    while (head < tail) {
        const char *board = queue[head++];
        int moves = moves_to[cantor_rank(board)], blank = (int)strcspn(board, ".");
        if (strcmp(board, goal) == 0) /* here, so that the start itself is tested */
            return moves;
        for (int way = 0; way < 4; way++) {
            /* Check the row and the column: blank + 1 could wrap round to the next row. */
            int row = blank / 3 + down[way], col = blank % 3 + across[way];
            if (row < 0 || row > 2 || col < 0 || col > 2)
                continue;
            char next[10];
            memcpy(next, board, 10);
            next[blank] = next[row * 3 + col];
            next[row * 3 + col] = '.';
            int number = cantor_rank(next);
            if (moves_to[number] < 0) { /* mark it as it enters, so that it enters only once */
                moves_to[number] = (short)(moves + 1);
                memcpy(queue[tail++], next, 10);
            }
        }
    }
    return -1; /* the queue ran dry */
}

int main(void) {
    char start[10], goal[10];
    while (scanf("%9s %9s", start, goal) == 2)
        printf("%d\n", fewest_moves(start, goal));
    return 0;
}
