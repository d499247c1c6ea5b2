/* Orders, counts, hints, checks and censuses in both metrics, against a brute-force count. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Distances and numbers of shortest paths, by the oracle's numbering. */
typedef struct {
    oracle known;
    int *distances, farthest;
    uint64_t *paths, counts[64];
} truth;

static size_t number_of(const truth *all, const jg_board *board) {
    return oracle_number(&all->known, board);
}

static truth find_truth(const jg_board *goal, jg_metric metric) {
    truth all = {.known = oracle_new(goal, 200000)};
    size_t count = all.known.count, queued = 1;
    size_t *queue = calloc(count, sizeof *queue);
    all.distances = calloc(count, sizeof *all.distances);
    all.paths = calloc(count, sizeof *all.paths);
    if (!queue || !all.distances || !all.paths)
        abort();
    all.paths[0] = 1;
    for (size_t at = 0; at < queued; at++) {
        size_t from = queue[at];
        all.counts[all.farthest = all.distances[from]]++;
        for (const char *letter = "udlr"; *letter; letter++) {
            jg_board *board = oracle_board(&all.known, from);
            for (int steps = 0;
                 (!steps || metric == JG_METRIC_MULTI) && jg_board_apply(board, letter, 1);
                 steps++) {
                size_t to = number_of(&all, board);
                if (!all.paths[to]) {
                    all.distances[to] = all.distances[from] + 1;
                    queue[queued++] = to;
                }
                if (all.distances[to] == all.distances[from] + 1)
                    all.paths[to] += all.paths[from];
            }
            jg_board_free(board);
        }
    }
    free(queue);
    return all;
}

typedef struct {
    const jg_board *start, *goal;
    jg_metric metric;
    int distance;
    uint64_t count;
    char first[256], last[256], first_moves[256];
} listing;

/* The order used is dlru, which is alphabetical. */
static bool take_solution(void *user, const jg_result *solution) {
    listing *self = user;
    assert_replays(self->start, self->goal, solution->moves);
    assert_int_equal(count_moves_in(solution->moves, self->metric), self->distance);
    assert_true(!self->count || strcmp(self->last, solution->moves) < 0);
    snprintf(self->last, sizeof self->last, "%s", solution->moves);
    if (!self->count++)
        snprintf(self->first, sizeof self->first, "%s", solution->moves);
    char run[16];
    int steps =
        self->metric == JG_METRIC_MULTI ? (int)strspn(self->last, (char[]){self->last[0], 0}) : 1;
    snprintf(run, sizeof run, " %.*s ", steps, solution->moves);
    if (self->distance && !strstr(self->first_moves, run))
        snprintf(self->first_moves + strlen(self->first_moves), sizeof run, "%s", run);
    return true;
}

static void check_hint(jg_solver *solver, const listing *all) {
    const jg_result *hint = jg_hint(solver, all->start, all->goal, NULL);
    assert_int_equal(hint->length, all->distance);
    size_t size = 0;
    for (const char *at = hint->next; *at; at += *at == ' ') {
        char run[16];
        int steps = (int)strcspn(at, " ");
        size += (size_t)snprintf(run, sizeof run, " %.*s ", steps, at);
        assert_non_null(strstr(all->first_moves, run));
        at += steps;
    }
    assert_int_equal(size, strlen(all->first_moves));
}

/* Follows a shortest solution for a while, then wanders. */
static void check_grade(jg_solver *solver, const truth *all, const listing *found, uint64_t *seed) {
    char moves[300];
    size_t size = random_below(seed, (uint32_t)strlen(found->last) + 1);
    memcpy(moves, found->last, size);
    jg_board *board = jg_board_copy(found->start, NULL);
    jg_board_apply(board, moves, size);
    for (int i = 0; i < 6; i++) {
        moves[size] = "udlr"[random_below(seed, 4)];
        size += jg_board_apply(board, moves + size, 1);
    }
    moves[size] = '\0';
    jg_board *replayed = jg_board_copy(found->start, NULL);
    int wasted = 0, made = 0;
    for (size_t i = 0; i < size && !wasted; i++) {
        jg_board_apply(replayed, moves + i, 1);
        if (found->metric == JG_METRIC_SINGLE || moves[i + 1] != moves[i])
            wasted =
                all->distances[number_of(all, replayed)] != found->distance - ++made ? made : 0;
    }
    const jg_grade *grade =
        jg_check(solver, found->start, found->goal, moves, size, JG_NOTATION_BLANK, NULL);
    assert_true(grade->legal && grade->waste_known && jg_board_equal(grade->reached, board));
    assert_int_equal(grade->shortest, found->distance);
    assert_int_equal(grade->wasted_at, wasted);
    assert_int_equal(grade->length_multi, count_moves_in(moves, JG_METRIC_MULTI));
    jg_board_free(board);
    jg_board_free(replayed);
}

static void check_board(jg_solver *solver, const truth *all, size_t number, listing found,
                        uint64_t *seed) {
    jg_board *start = oracle_board(&all->known, number);
    found.start = start;
    found.distance = all->distances[number];
    jg_solver_set_text(solver, JG_OPTION_ORDER, "dlru", NULL);
    jg_solver_on_solution(solver, take_solution, &found);
    assert_int_equal(jg_solve(solver, start, found.goal, NULL)->status, JG_STATUS_OPTIMAL);
    assert_int_equal(found.count, all->paths[number]);
    jg_solver_on_solution(solver, NULL, NULL);
    assert_string_equal(jg_solve(solver, start, found.goal, NULL)->moves, found.first);
    jg_solver_set_text(solver, JG_OPTION_ORDER, NULL, NULL);
    set_option(solver, JG_OPTION_COUNT_SOLUTIONS, 1);
    assert_int_equal(strtoull(jg_solve(solver, start, found.goal, NULL)->solutions, NULL, 10),
                     found.count);
    set_option(solver, JG_OPTION_COUNT_SOLUTIONS, 0);
    check_hint(solver, &found);
    check_grade(solver, all, &found, seed);
    jg_board_free(start);
}

static void check_whole_puzzle(jg_solver *solver, const truth *all, const jg_board *goal,
                               uint64_t *seed) {
    int farthest;
    const uint64_t *counts = jg_census(solver, goal, &farthest, NULL);
    assert_int_equal(farthest, all->farthest);
    assert_memory_equal(counts, all->counts, ((size_t)farthest + 1) * sizeof *counts);
    for (int distance = 0; distance <= farthest; distance++) {
        jg_board *board = jg_scramble_at(solver, goal, distance, seed, NULL);
        assert_int_equal(all->distances[number_of(all, board)], distance);
        jg_board_free(board);
    }
    jg_error error;
    assert_null(jg_scramble_at(solver, goal, farthest + 1, seed, &error));
    assert_int_equal(error.code, JG_ERROR_INPUT);
}

TEST(everything_agrees_with_brute_force) {
    static const int puzzles[][3] = {{2, 2, 1}, {2, 3, 4}, {4, 2, 2}, {3, 3, 8}, {3, 3, 3}};
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * COUNT(puzzles); i++) {
        jg_metric metric = (jg_metric)(i % 2);
        jg_board *goal =
            board_with_blank(&seed, puzzles[i / 2][0], puzzles[i / 2][1], puzzles[i / 2][2]);
        truth all = find_truth(goal, metric);
        jg_solver *solver = jg_solver_new();
        set_option(solver, JG_OPTION_METRIC, metric);
        for (size_t n = 0; n < 40; n++)
            check_board(solver, &all,
                        n < 4    ? n
                        : n == 4 ? all.known.count - 1
                                 : random_below(&seed, (uint32_t)all.known.count),
                        (listing){.goal = goal, .metric = metric}, &seed);
        check_whole_puzzle(solver, &all, goal, &seed);
        jg_solver_free(solver);
        jg_board_free(goal);
        oracle_free(&all.known);
        free(all.distances);
        free(all.paths);
    }
}

/* labels: long */
TEST(multi_tile_answers_on_larger_boards) {
    static const int shapes[][2] = {{3, 4}, {2, 6}, {4, 4}, {7, 7}, {20, 20}};
    uint64_t seed = 2;
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_METRIC, JG_METRIC_MULTI);
    for (size_t i = 0; i < COUNT(shapes); i++) {
        set_option(solver, JG_OPTION_TIME_LIMIT, i < 2 ? 0 : 0.05);
        jg_board *a = any_board(&seed, shapes[i][0], shapes[i][1]), *b = solvable_board(&seed, a);
        jg_result there = *jg_solve(solver, a, b, NULL);
        const jg_result *back = jg_solve(solver, b, a, NULL);
        assert_replays(b, a, back->moves);
        assert_int_equal(count_moves_in(back->moves, JG_METRIC_MULTI), back->length);
        assert_true(there.lower_bound <= back->length && back->lower_bound <= there.length);
        assert_true(i >= 2 || (back->status == JG_STATUS_OPTIMAL && there.length == back->length));
        assert_true(i < 3 || back->status == JG_STATUS_SOLVED);
        jg_board_free(a);
        jg_board_free(b);
    }
    jg_solver_free(solver);
}

TEST(scrambles_are_uniform) {
    enum {
        BOARDS = 360,
        EACH = 200
    };
    jg_board *goal = jg_board_goal(2, 3, JG_GOAL_LAST, NULL);
    oracle known = oracle_new(goal, 720);
    double counts[BOARDS] = {0}, chi_square = 0;
    uint64_t seed = 1;
    for (int i = 0; i < BOARDS * EACH; i++) {
        jg_board *board = jg_scramble(goal, true, &seed, NULL),
                 *bad = jg_scramble(goal, false, &seed, NULL);
        assert_true(oracle_distance(&known, board) >= 0 && oracle_distance(&known, bad) < 0);
        counts[oracle_number(&known, board)]++;
        jg_board_free(board);
        jg_board_free(bad);
    }
    for (int i = 0; i < BOARDS; i++)
        chi_square += (counts[i] - EACH) * (counts[i] - EACH) / EACH;
    assert_in_range((int)chi_square, 279, 439); /* 359 degrees of freedom, within three sigma */
    oracle_free(&known);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_agrees_with_brute_force),
        cmocka_unit_test(multi_tile_answers_on_larger_boards),
        cmocka_unit_test(scrambles_are_uniform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
