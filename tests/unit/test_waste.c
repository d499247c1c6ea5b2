/* Working with a solution: its waste, the distances left, lists of grades, and known moves. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const jg_grade *check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             const char *moves, jg_notation notation) {
    jg_error error;
    const jg_grade *grade = jg_check(solver, start, goal, moves, strlen(moves), notation, &error);
    if (!grade)
        fail_msg("%.200s: %s", moves, error.message);
    return grade;
}

static jg_solver *solver_in(jg_metric metric) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_METRIC, metric);
    set_option(solver, JG_OPTION_THREADS, 1);
    return solver;
}

static const char *after_move(const char *steps, jg_metric metric) {
    do
        steps++;
    while (metric == JG_METRIC_MULTI && *steps == steps[-1]);
    return steps;
}

static void play(jg_board *board, const char *steps, const char *end) {
    assert_int_equal(jg_board_apply(board, steps, (size_t)(end - steps)), end - steps);
}

/* Each place reaches the same board, and together they make `shortened`. */
static void assert_waste_holds(const jg_grade *grade, const jg_board *start, jg_metric metric) {
    jg_board *board = jg_board_copy(start, NULL);
    const char *at = grade->moves, *shortened = grade->shortened;
    int made = 0, saved = 0;
    assert_non_null(shortened);
    for (const jg_waste *place = grade->waste; place < grade->waste + grade->waste_count; place++) {
        const char *first = at;
        assert_true(made < place->from && place->from <= place->to && place->saves > 0);
        for (; made + 1 < place->from; made++)
            at = after_move(at, metric);
        play(board, first, at);
        assert_memory_equal(shortened, first, (size_t)(at - first));
        shortened += at - first;
        assert_int_equal(shortened - grade->shortened, place->offset);
        assert_memory_equal(shortened, place->instead, strlen(place->instead));
        shortened += strlen(place->instead);
        jg_board *other = jg_board_copy(board, NULL);
        play(other, place->instead, strchr(place->instead, '\0'));
        for (first = at; made < place->to; made++)
            at = after_move(at, metric);
        assert_int_equal(strlen(place->made), at - first);
        play(board, first, at);
        assert_true(jg_board_equal(board, other));
        jg_board_free(other);
        assert_int_equal(place->to - place->from + 1 - count_moves_in(place->instead, metric),
                         place->saves);
        saved += place->saves;
    }
    assert_string_equal(shortened, at);
    assert_int_equal(count_moves_in(grade->shortened, metric), grade->shortened_length);
    assert_int_equal(count_moves_in(grade->moves, metric) - saved, grade->shortened_length);
    jg_board_free(board);
}

/* Legal steps, which often turn back. Returns their end. */
static char *add_random_steps(uint64_t *seed, jg_board *board, char *steps, int count) {
    while (count) {
        *steps = "udlr"[random_below(seed, 4)];
        size_t made = jg_board_apply(board, steps, 1);
        steps += made;
        count -= (int)made;
    }
    *steps = '\0';
    return steps;
}

TEST(the_distances_left_are_the_oracles) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 6; trial++) {
        jg_metric metric = (jg_metric)(trial % 2);
        jg_board *goal = any_board(&seed, 2 + (trial < 2), 3 + (trial > 3));
        oracle known = oracle_in_metric(goal, 200000, metric);
        jg_solver *solver = solver_in(metric);
        for (int left = quick_or_slow(8, 100); left; left--) {
            jg_board *start = solvable_board(&seed, goal), *board = jg_board_copy(start, NULL);
            char moves[200], *end = add_random_steps(&seed, board, moves, 5 * (left % 8));
            if (left % 3)
                snprintf(end, 100, "%s", jg_solve(solver, board, goal, NULL)->moves);
            const jg_grade *grade = check(solver, start, goal, moves, JG_NOTATION_BLANK);
            assert_waste_holds(grade, start, metric);
            assert_true(!grade->solved || !grade->wasted_at || grade->waste_count > 0);
            int made = 0, first_wasted = 0;
            for (const char *at = moves; *at; at = after_move(at, metric)) {
                play(start, at, after_move(at, metric));
                int distance = oracle_distance(&known, start);
                assert_int_equal(grade->left[made++], distance);
                first_wasted += !first_wasted && distance != grade->shortest - made ? made : 0;
            }
            assert_int_equal(grade->wasted_at, first_wasted);
            jg_board_free(start);
            jg_board_free(board);
        }
        jg_solver_free(solver);
        oracle_free(&known);
        jg_board_free(goal);
    }
}

/* Writes a detour that comes back to the board: out and back, or three times round a square. */
static void make_detour(uint64_t *seed, const jg_board *board, char *detour) {
    static const char *const kinds[] = {
        "ud",   "du",   "lr",           "rl",           "ulrd",         "drlu",
        "rudl", "ldur", "uldruldruldr", "rdlurdlurdlu", "urdlurdlurdl", "dlurdlurdlur"};
    for (bool is_legal = false; !is_legal;) {
        jg_board *copy = jg_board_copy(board, NULL);
        snprintf(detour, 16, "%s", kinds[random_below(seed, COUNT(kinds))]);
        is_legal = jg_board_apply(copy, detour, strlen(detour)) == strlen(detour);
        jg_board_free(copy);
    }
}

/* A detour that shares a move with its neighbours could as well be one a little to the side. */
static bool stands_out(const char *detour, const char *solution, size_t at) {
    char first = *detour, last = detour[strlen(detour) - 1];
    const char *opposite = "durl";
    return first != solution[at] && last != solution[at - 1] &&
           first != opposite[strcspn("udlr", (char[]){solution[at - 1], '\0'})] &&
           last != opposite[strcspn("udlr", (char[]){solution[at], '\0'})];
}

TEST(planted_detours_are_found_within_their_spans) {
    uint64_t seed = 2;
    jg_solver *solver = solver_in(JG_METRIC_SINGLE);
    int planted = 0;
    for (int trial = 0; trial < quick_or_slow(40, 400); trial++) {
        jg_board *goal = jg_board_goal(3 + trial % 2, 3 + trial % 4, JG_GOAL_LAST, NULL);
        jg_board *start = jg_scramble_at(solver, goal, 22, &seed, NULL);
        jg_board *board = jg_board_copy(start, NULL);
        char solution[32], moves[128] = "", detour[16];
        snprintf(solution, sizeof solution, "%s", jg_solve(solver, start, goal, NULL)->moves);
        int spans[8][2], count = 0, size = 0;
        for (size_t at = 0; solution[at]; at++) {
            make_detour(&seed, board, detour);
            if (at % 5 == 2 && stands_out(detour, solution, at)) {
                spans[count][0] = size + 1;
                spans[count++][1] = size += snprintf(moves + size, 16, "%s", detour);
            }
            moves[size++] = solution[at];
            play(board, solution + at, solution + at + 1);
        }
        const jg_grade *grade = check(solver, start, goal, moves, JG_NOTATION_BLANK);
        assert_waste_holds(grade, start, JG_METRIC_SINGLE);
        assert_int_equal(grade->waste_count, count);
        for (int i = 0; i < count; i++) {
            assert_int_equal(grade->waste[i].from, spans[i][0]);
            assert_int_equal(grade->waste[i].to, spans[i][1]);
        }
        planted += count;
        jg_board_free(goal);
        jg_board_free(start);
        jg_board_free(board);
    }
    assert_true(planted > 30);
    jg_solver_free(solver);
}

TEST(the_long_way_round_a_square_is_one_narrow_place) {
    jg_solver *solver = solver_in(JG_METRIC_SINGLE);
    jg_board *start = jg_board_goal(9, 9, JG_GOAL_LAST, NULL);
    set_option(solver, JG_OPTION_NODE_LIMIT, 1e5);
    const jg_grade *grade = check(solver, start, NULL, "llluuuldruldrrdd", JG_NOTATION_BLANK);
    assert_waste_holds(grade, start, JG_METRIC_SINGLE);
    assert_int_equal(grade->waste_count, 1);
    assert_string_equal(grade->waste->made, "uldruldr");
    assert_string_equal(grade->waste->instead, "lurd");
    jg_board_free(start);
    jg_solver_free(solver);
}

TEST(any_node_limit_leaves_the_waste_found_so_far) {
    jg_solver *solver = solver_in(JG_METRIC_SINGLE);
    jg_board *start = board_of("641758302");
    for (int nodes = 1; nodes < 5000; nodes += 1 + nodes / 4) {
        set_option(solver, JG_OPTION_NODE_LIMIT, nodes);
        const jg_grade *grade = check(
            solver, start, NULL, "rullurdlduurrdullddrudruldruldlrrllurduu", JG_NOTATION_BLANK);
        assert_waste_holds(grade, start, JG_METRIC_SINGLE);
        assert_true(grade->waste_count > 0 && grade->best_length > 0);
    }
    jg_board_free(start);
    jg_solver_free(solver);
}

/* labels: long no_wine */
TEST(human_solves_are_an_eighth_too_long) {
    static char line[1 << 16];
    for (jg_metric metric = JG_METRIC_SINGLE; metric <= JG_METRIC_MULTI; metric++) {
        FILE *solves = fopen(data_path("benchmarks/human-solves.tsv"), "r");
        jg_solver *solver = solver_in(metric);
        int made = 0, shortened = 0;
        assert_non_null(fgets(line, sizeof line, solves));
        while (fgets(line, sizeof line, solves)) {
            jg_board *start = board_of(strtok(line, "\t"));
            const char *moves = strtok(NULL, "\t");
            set_option(solver, JG_OPTION_NODE_LIMIT, 2e5 + 600 * (double)strlen(moves));
            const jg_grade *grade = check(solver, start, NULL, moves, JG_NOTATION_TILE);
            assert_waste_holds(grade, start, metric);
            assert_replays(start, NULL, grade->shortened);
            made += jg_board_rows(start) < 6 ? 0 : count_moves_in(grade->moves, metric);
            shortened += jg_board_rows(start) < 6 ? 0 : grade->shortened_length;
            jg_board_free(start);
        }
        assert_in_range(shortened, 1, 0.88 * made);
        jg_solver_free(solver);
        fclose(solves);
    }
}

/* ---- Lists ---- */

enum {
    LISTED = 90
};

typedef struct {
    jg_board *starts[LISTED];
    jg_moves moves[LISTED];
    char texts[LISTED][64];
    jg_solver *alone;
    size_t answered;
} list;

static bool compare_with_one_check(void *user, size_t index, const jg_grade *grade,
                                   const char *fault) {
    list *self = user;
    jg_error error;
    const jg_grade *alone = jg_check(self->alone, self->starts[index], NULL, self->texts[index],
                                     self->moves[index].size, JG_NOTATION_BLANK, &error);
    assert_int_equal(index, self->answered++);
    if (!alone || !grade) {
        assert_true(!alone && !grade);
        assert_string_equal(fault, error.message);
        return true;
    }
    assert_int_equal(grade->shortest, alone->shortest);
    assert_string_equal(grade->legal ? "" : grade->illegality,
                        alone->legal ? "" : alone->illegality);
    assert_true(jg_board_equal(grade->reached, alone->reached));
    assert_memory_equal(grade->left, alone->left, (size_t)grade->length_single * sizeof(int));
    assert_waste_holds(grade, self->starts[index], JG_METRIC_SINGLE);
    return true;
}

/* labels: threads */
TEST(a_list_is_graded_in_order_and_goes_on_after_a_fault) {
    static list all;
    uint64_t seed = 3;
    for (int i = 0; i < LISTED; i++) {
        jg_board *goal = jg_board_goal(3, 3 + i / 30 % 2, JG_GOAL_LAST, NULL);
        jg_board *board = jg_board_copy(all.starts[i] = walk_from(&seed, goal, 30), NULL);
        snprintf(add_random_steps(&seed, board, all.texts[i], i % 20), 8, "%s",
                 i % 7 == 3   ? "?"
                 : i % 7 == 5 ? "uuu"
                              : "");
        all.moves[i] = (jg_moves){all.texts[i], strlen(all.texts[i]), JG_NOTATION_BLANK};
        jg_board_free(goal);
        jg_board_free(board);
    }
    jg_solver *solver = weak_solver(3);
    all.alone = weak_solver(1);
    assert_int_equal(jg_check_many(solver, LISTED, (const jg_board *const *)all.starts, NULL,
                                   all.moves, compare_with_one_check, &all, NULL),
                     JG_OK);
    assert_int_equal(all.answered, LISTED);
    for (int i = 0; i < LISTED; i++)
        jg_board_free(all.starts[i]);
    jg_solver_free(solver);
    jg_solver_free(all.alone);
}

/* ---- Known moves ---- */

TEST(every_algorithm_is_at_least_as_short_as_the_known_moves) {
    jg_board *start = board_of("413726580");
    const char *const known[] = {"lluurddr", "lluurddrlrud"};
    for (int each = 0; each < 20; each++) {
        jg_solver *solver = solver_with((jg_algorithm)(each / 2), JG_HEURISTIC_MANHATTAN);
        jg_moves moves = {known[each % 2], strlen(known[each % 2]), JG_NOTATION_BLANK};
        assert_int_equal(jg_solver_set_known(solver, &moves, NULL), JG_OK);
        const jg_result *result = jg_solve(solver, start, NULL, NULL);
        assert_replays(start, NULL, result->moves);
        assert_in_range(result->length, 8, result->proof_required ? 8 : moves.size);
        jg_error error;
        moves.size--;
        jg_solver_set_known(solver, &moves, NULL);
        assert_null(jg_solve(solver, start, NULL, &error));
        assert_string_equal(error.message, "the known moves do not solve the board");
        jg_solver_set_known(solver, NULL, NULL);
        assert_non_null(jg_solve(solver, start, NULL, NULL));
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_distances_left_are_the_oracles),
        cmocka_unit_test(planted_detours_are_found_within_their_spans),
        cmocka_unit_test(the_long_way_round_a_square_is_one_narrow_place),
        cmocka_unit_test(any_node_limit_leaves_the_waste_found_so_far),
        cmocka_unit_test(human_solves_are_an_eighth_too_long),
        cmocka_unit_test(a_list_is_graded_in_order_and_goes_on_after_a_fault),
        cmocka_unit_test(every_algorithm_is_at_least_as_short_as_the_known_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
