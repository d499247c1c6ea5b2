#include "support.h"

#include "os/files.h"
#include "os/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static uint16_t tiles[JG_MAX_SIDE * JG_MAX_SIDE];

/* CTest runs the cases one at a time. */
__attribute__((constructor)) static void select_case(void) {
    cmocka_set_test_filter(getenv("JIUGONG_TEST_CASE"));
}

uint32_t random_below(uint64_t *seed, uint32_t limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * limit >> 32);
}

static void swap(int a, int b) {
    uint16_t kept = tiles[a];
    tiles[a] = tiles[b];
    tiles[b] = kept;
}

static int find(int tile) {
    int cell = 0;
    while (tiles[cell] != tile)
        cell++;
    return cell;
}

static void load(const jg_board *board) {
    size_t cells = (size_t)jg_board_rows(board) * (size_t)jg_board_cols(board);
    memcpy(tiles, jg_board_tiles(board), cells * sizeof *tiles);
}

static jg_board *made(int rows, int cols) {
    jg_board *board = jg_board_new(rows, cols, tiles, NULL);
    assert_non_null(board);
    return board;
}

/* The blank's new cell, or -1. */
static int slide(int rows, int cols, int blank, char letter) {
    int row = blank / cols + (letter == 'd') - (letter == 'u');
    int col = blank % cols + (letter == 'r') - (letter == 'l');
    if (row < 0 || row >= rows || col < 0 || col >= cols || row * cols + col == blank)
        return -1;
    swap(blank, row * cols + col);
    return row * cols + col;
}

jg_board *board_of(const char *text) {
    jg_error error;
    jg_board *board = jg_board_parse(text, &error);
    if (!board)
        fail_msg("%s: %s", text, error.message);
    return board;
}

static void shuffle(uint64_t *seed, int cells) {
    for (int cell = 0; cell < cells; cell++) {
        tiles[cell] = (uint16_t)cell;
        swap(cell, (int)random_below(seed, (uint32_t)cell + 1));
    }
}

jg_board *any_board(uint64_t *seed, int rows, int cols) {
    shuffle(seed, rows * cols);
    return made(rows, cols);
}

jg_board *board_with_blank(uint64_t *seed, int rows, int cols, int blank) {
    shuffle(seed, rows * cols);
    swap(find(0), blank);
    return made(rows, cols);
}

jg_board *solvable_board(uint64_t *seed, const jg_board *goal) {
    for (;;) {
        jg_board *board = any_board(seed, jg_board_rows(goal), jg_board_cols(goal));
        if (jg_solvable(board, goal))
            return board;
        jg_board_free(board);
    }
}

jg_board *walk_from(uint64_t *seed, const jg_board *goal, int steps) {
    int rows = jg_board_rows(goal), cols = jg_board_cols(goal);
    load(goal);
    uint32_t back = 4;
    for (int blank = find(0); steps;) {
        uint32_t move = random_below(seed, 4);
        int next = move == back ? -1 : slide(rows, cols, blank, "udlr"[move]);
        if (next >= 0) {
            blank = next;
            back = move ^ 1;
            steps--;
        }
    }
    return made(rows, cols);
}

jg_board *nth_board(int rows, int cols, uint32_t n) {
    for (uint32_t cell = 0; cell < (uint32_t)(rows * cols); n /= ++cell) {
        tiles[cell] = (uint16_t)cell;
        swap((int)cell, (int)(n % (cell + 1)));
    }
    return made(rows, cols);
}

void set_option(jg_solver *solver, jg_option option, double value) {
    assert_int_equal(jg_solver_set(solver, option, value, NULL), JG_OK);
}

int quick_or_slow(int quick, int slow) {
    return getenv("JIUGONG_TEST_SLOW") ? slow : quick;
}

jg_solver *solver_with(jg_algorithm algorithm, jg_heuristic heuristic) {
    jg_solver *solver = jg_solver_new();
    assert_non_null(solver);
    set_option(solver, JG_OPTION_ALGORITHM, algorithm);
    set_option(solver, JG_OPTION_HEURISTIC, heuristic);
    return solver;
}

jg_solver *weak_solver(int threads) {
    jg_solver *solver = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_TABLES);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 64 << 20);
    set_option(solver, JG_OPTION_THREADS, threads);
    return solver;
}

int length_of(jg_solver *solver, const char *text, jg_goal name) {
    jg_board *start = jg_board_parse(text, NULL);
    jg_board *goal = jg_board_goal(jg_board_rows(start), jg_board_cols(start), name, NULL);
    const jg_result *result = jg_solve(solver, start, goal, NULL);
    jg_board_free(start);
    jg_board_free(goal);
    return result && result->status == JG_STATUS_OPTIMAL ? result->length : -1;
}

jg_solver *solver_with_cache(const char *folder) {
    jg_solver *solver = weak_solver(2);
    assert_int_equal(jg_solver_set_text(solver, JG_OPTION_CACHE, folder, NULL), JG_OK);
    return solver;
}

int count_moves_in(const char *moves, jg_metric metric) {
    int count = 0;
    for (const char *at = moves; *at; at++)
        count += metric == JG_METRIC_SINGLE || at == moves || *at != at[-1];
    return count;
}

void assert_replays(const jg_board *start, const jg_board *goal, const char *moves) {
    int rows = jg_board_rows(start), cols = jg_board_cols(start);
    load(start);
    for (int blank = find(0); *moves; moves++)
        if ((blank = slide(rows, cols, blank, *moves)) < 0)
            fail_msg("illegal move '%c'", *moves);
    for (int cell = 0; cell < rows * cols; cell++)
        if (tiles[cell] != (goal ? jg_board_tiles(goal)[cell] : (cell + 1) % (rows * cols)))
            fail_msg("the moves leave tile %d in cell %d", tiles[cell], cell);
}

void assert_shortest(const jg_result *result, const jg_board *start, const jg_board *goal,
                     int length) {
    assert_non_null(result);
    assert_int_equal(result->status, length < 0 ? JG_STATUS_UNSOLVABLE : JG_STATUS_OPTIMAL);
    assert_int_equal(result->length, length);
    assert_int_equal(result->lower_bound, length);
    if (length < 0) {
        assert_null(result->moves);
        return;
    }
    assert_int_equal(strlen(result->moves), length);
    assert_replays(start, goal, result->moves);
}

void assert_solves(jg_solver *solver, const jg_board *start, const jg_board *goal, int length) {
    assert_shortest(jg_solve(solver, start, goal, NULL), start, goal, length);
}

const char *data_path(const char *name) {
    static char path[4096];
    const char *folder = getenv("JIUGONG_TEST_DATA");
    if (!folder || !*folder)
        skip();
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

size_t read_boards(const char *path, jg_board **boards, size_t most) {
    FILE *stream = fopen(path, "rb");
    jg_reader *reader = jg_reader_new();
    assert_non_null(stream);
    char buffer[4096];
    size_t count = 0;
    for (const jg_item *item;
         count < most && (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        assert_int_equal(item->code, JG_OK);
        if (item->kind == JG_ITEM_HUNGRY)
            jg_reader_feed(reader, buffer, fread(buffer, 1, sizeof buffer, stream));
        else if (item->kind == JG_ITEM_BOARD)
            boards[count++] = jg_board_copy(item->board, NULL);
    }
    jg_reader_free(reader);
    fclose(stream);
    return count;
}

const char *new_folder(void) {
    static char path[32];
    static int count;
    snprintf(path, sizeof path, "scratch-%d-%d", (int)jg_process_id(), count++);
    if (jg_file_size(path) >= 0) /* a failed test has left it */
        remove_folder(path);
    assert_true(jg_make_folder(path));
    return path;
}

static bool remove_entry(void *folder, const char *name) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !jg_file_remove(path))
        remove_folder(path);
    return true;
}

void remove_folder(const char *path) {
    assert_true(jg_list_folder(path, remove_entry, (void *)path));
    assert_int_equal(rmdir(path), 0);
}

void never_write(void *user, const char *text, size_t size) {
    (void)user;
    fail_msg("wrote '%.*s'", (int)size, text);
}

bool never_answer(void *user, size_t index, const jg_result *result) {
    (void)user;
    fail_msg("answered board %zu with %d", index, result->length);
    return false;
}
