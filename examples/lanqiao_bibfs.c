/* Lanqiao Cup, nine-square rearrangement: the fewest moves between two 3x3 boards, or -1.
 * It is valid C99 and C++, and complete as it stands: paste it into the judge.
 *
 * The method is two-way breadth-first search: one search from the start and one from the goal take
 * turns until they meet. Each goes only half as deep, and so visits far fewer boards. */
#include <stdio.h>
#include <string.h>

#define BOARDS 362880 /* 9! */

/* Side 0 searches from the start, and side 1 from the goal. */
static char queue[2][BOARDS / 2][10];
static int head[2], tail[2];
static short moves_to[2][BOARDS]; /* by rank; -1 until that side reaches the board */

/* The Cantor rank numbers the boards from 0 to 9! - 1; lanqiao_bfs.c explains it. */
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

/* No move changes whether the number of pairs of tiles that are out of order is odd. */
static int parity(const char *board) {
    int odd = 0;
    for (int later = 1; later < 9; later++)
        for (int earlier = 0; earlier < later; earlier++)
            odd ^= board[later] != '.' && board[earlier] > board[later]; /* '.' is below '1' */
    return odd;
}

/* Returns the length of the whole path if the other side has been here too, and else -1. */
static int reach(int side, const char *board, int moves) {
    int number = cantor_rank(board);
    if (moves_to[side][number] >= 0)
        return -1;
    moves_to[side][number] = (short)moves;
    memcpy(queue[side][tail[side]++], board, 10);
    return moves_to[!side][number] < 0 ? -1 : moves + moves_to[!side][number];
}

/* A turn is a whole layer, which makes the first meeting a shortest path. */
static int expand_layer(int side) {
    for (int layer_end = tail[side]; head[side] < layer_end; head[side]++) {
        const char *board = queue[side][head[side]];
        int moves = moves_to[side][cantor_rank(board)], blank = (int)strcspn(board, ".");
        int cells[4] = {blank - 3, blank + 3, blank % 3 > 0 ? blank - 1 : -1,
                        blank % 3 < 2 ? blank + 1 : -1};
        for (int way = 0; way < 4; way++) {
            if (cells[way] < 0 || cells[way] > 8)
                continue;
            char next[10];
            memcpy(next, board, 10);
            next[blank] = next[cells[way]];
            next[cells[way]] = '.';
            int length = reach(side, next, moves + 1);
            if (length >= 0)
                return length;
        }
    }
    return -1;
}

static int fewest_moves(const char *start, const char *goal) {
    if (parity(start) != parity(goal))
        return -1; /* otherwise the two sides are sure to meet */
    memset(moves_to, -1, sizeof moves_to);
    head[0] = head[1] = tail[0] = tail[1] = 0;
    /* Both roots are marked like any other board. That gets the answers 0 and 1 right. */
    reach(0, start, 0);
    int length = reach(1, goal, 0);
    while (length < 0)
        length = expand_layer(tail[1] - head[1] < tail[0] - head[0]); /* the smaller frontier */
    return length;
}

int main(void) {
    char start[10], goal[10];
    while (scanf("%9s %9s", start, goal) == 2)
        printf("%d\n", fewest_moves(start, goal));
    return 0;
}
