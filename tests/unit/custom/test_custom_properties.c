/* Random custom puzzles, against a breadth-first search that shares nothing with the library. */
/* file labels: vectors grows */
#include "model.h"

#include <stdio.h>

enum {
    SMALL = 20, /* cells */
    SLOTS = 1 << 19,
    MOST_SUCCESSORS = 12
};

typedef struct {
    char cells[SMALL + 1];
    int distance;       /* to the goal, or -1 */
    int depth;          /* from the start, in explore_to_goal */
    uint64_t solutions; /* that are so short */
    uint32_t slot;
} state_facts;

/* Every board that the start can reach. The start is the first. */
static struct {
    model puzzle;
    jg_metric metric;
    uint32_t count, slots[SLOTS], queue[SLOTS / 2];
    state_facts states[SLOTS / 2];
} space;

static state_facts *find_or_add(const char *cells) {
    uint32_t slot = 0;
    for (const char *cell = cells; *cell; cell++)
        slot = (slot ^ (uint8_t)*cell) * 16777619U;
    for (slot = (slot ^ slot >> 15) % SLOTS; space.slots[slot]; slot = (slot + 1) % SLOTS)
        if (strcmp(space.states[space.slots[slot] - 1].cells, cells) == 0)
            return &space.states[space.slots[slot] - 1];
    state_facts *added = &space.states[space.count];
    *added = (state_facts){.distance = -1, .slot = slot};
    memcpy(added->cells, cells, strlen(cells));
    space.slots[slot] = ++space.count;
    return added;
}

typedef struct {
    state_facts *reached;
    int blank, steps;
    char letter;
} successor;

static int list_successors(const state_facts *from, successor *list) {
    int count = 0;
    for (int blank = 0; from->cells[blank]; blank++) {
        for (const char *letter = "udlr"; *letter && from->cells[blank] == '0'; letter++) {
            char cells[SMALL + 1];
            memcpy(cells, from->cells, sizeof cells);
            for (int at = blank, steps = 1;
                 (at = model_step(&space.puzzle, cells, at, *letter)) >= 0; steps++) {
                list[count++] = (successor){find_or_add(cells), blank, steps, *letter};
                if (space.metric == JG_METRIC_SINGLE)
                    break;
            }
        }
    }
    return count;
}

static void begin_space(const model *puzzle, jg_metric metric) {
    while (space.count)
        space.slots[space.states[--space.count].slot] = 0;
    space.puzzle = *puzzle;
    space.metric = metric;
    find_or_add(puzzle->start);
}

/* False if there are more than `most` boards. */
static bool explore(const model *puzzle, jg_metric metric, uint32_t most) {
    successor next[MOST_SUCCESSORS];
    begin_space(puzzle, metric);
    uint32_t queued = 0;
    for (uint32_t i = 0; i < space.count; i++) {
        if (space.count > most)
            return false;
        list_successors(&space.states[i], next);
        if (model_is_solved(puzzle, space.states[i].cells)) {
            space.states[i].distance = 0;
            space.states[space.queue[queued++] = i].solutions = 1;
        }
    }
    for (uint32_t i = 0; i < queued; i++) {
        const state_facts *here = &space.states[space.queue[i]];
        for (int left = list_successors(here, next); left--;) {
            state_facts *there = next[left].reached;
            if (there->distance < 0) {
                there->distance = here->distance + 1;
                space.queue[queued++] = (uint32_t)(there - space.states);
            }
            there->solutions += there->distance > here->distance ? here->solutions : 0;
        }
    }
    return true;
}

/* For a puzzle too large for that: it stops at the nearest goals. Boards that are on no shortest
 * solution get too great a distance. */
static void explore_to_goal(const model *puzzle, jg_metric metric) {
    successor next[MOST_SUCCESSORS];
    begin_space(puzzle, metric);
    uint32_t goal = 0;
    for (; !model_is_solved(puzzle, space.states[goal].cells); goal++) {
        uint32_t known = space.count;
        list_successors(&space.states[goal], next);
        while (known < space.count)
            space.states[known++].depth = space.states[goal].depth + 1;
    }
    int length = space.states[goal].depth;
    for (uint32_t i = space.count; i--;) {
        state_facts *here = &space.states[i];
        here->solutions = here->depth == length && model_is_solved(puzzle, here->cells);
        for (int left = here->depth < length ? list_successors(here, next) : 0; left--;)
            here->solutions +=
                next[left].reached->depth > here->depth ? next[left].reached->solutions : 0;
        here->distance = length - here->depth + (here->solutions ? 0 : 2);
    }
}

static void shuffle_around_walls(char *cells, uint64_t *seed) {
    for (uint32_t a = 1; cells[a]; a++) {
        uint32_t b = random_below(seed, a + 1);
        char was_a = cells[a];
        if (was_a != '=' && cells[b] != '=')
            cells[a] = cells[b], cells[b] = was_a;
    }
}

static model random_puzzle(uint64_t *seed) {
    static const int shapes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}, {3, 3},
                                    {2, 5}, {3, 4}, {4, 3}, {2, 7}, {3, 5}, {4, 4}};
    const int *shape = shapes[random_below(seed, COUNT(shapes))];
    model made = {shape[0], shape[1], "", ""};
    uint32_t cells = (uint32_t)(made.rows * made.cols), names = 1 + random_below(seed, 4);
    bool are_distinct = random_below(seed, 3) == 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        made.start[cell] = (char)('a' + (are_distinct ? cell : random_below(seed, names)));
    for (uint32_t walls = random_below(seed, cells / 2 + 1); walls; walls--)
        made.start[random_below(seed, cells)] = '=';
    for (uint32_t blanks = random_below(seed, 2) ? 1 : 2 + random_below(seed, 2); blanks; blanks--)
        made.start[random_below(seed, cells)] = '0';
    memcpy(made.goal, made.start, sizeof made.goal);
    /* A swap or two after a walk make near misses, which are the hard ones to rule out. */
    if (random_below(seed, 3)) {
        model_walk(&made, made.goal, 200, seed);
        for (uint32_t swaps = random_below(seed, 3); swaps; swaps--) {
            char *a = made.goal + random_below(seed, cells),
                 *b = made.goal + random_below(seed, cells), was_a = *a;
            if (*a != '=' && *b != '=')
                *a = *b, *b = was_a;
        }
    } else {
        shuffle_around_walls(made.goal, seed);
    }
    for (uint32_t freed = random_below(seed, 2) * random_below(seed, cells + 2); freed; freed--) {
        char *cell = made.goal + random_below(seed, cells);
        *cell = *cell == '=' ? '=' : '?';
    }
    return made;
}

static const jg_result *assert_agrees(jg_solver *solver, const model *puzzle, int distance) {
    const jg_result *result = solve_model(solver, puzzle);
    if (result->length != distance ||
        result->status != (distance < 0 ? JG_STATUS_UNSOLVABLE : JG_STATUS_OPTIMAL))
        fail_msg("%dx%d, %s to %s: status %d and length %d, not %d", puzzle->rows, puzzle->cols,
                 puzzle->start, puzzle->goal, result->status, result->length, distance);
    if (distance >= 0)
        assert_model_replays(puzzle, result, space.metric);
    return result;
}

static void assert_hint(const jg_result *result) {
    successor next[MOST_SUCCESSORS];
    char expected[256] = "";
    bool is_placed = !model_has_one_blank(&space.puzzle);
    for (int i = 0, count = list_successors(space.states, next); i < count; i++) {
        if (next[i].reached->distance >= space.states->distance)
            continue;
        size_t size = strlen(expected);
        if (size)
            expected[size++] = ' ';
        if (is_placed)
            size += (size_t)snprintf(expected + size, 32, "%d,%d",
                                     next[i].blank / space.puzzle.cols + 1,
                                     next[i].blank % space.puzzle.cols + 1);
        memset(expected + size, next[i].letter, (size_t)next[i].steps);
    }
    assert_string_equal(result->next, expected);
}

static jg_solver *exact_solver(void) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_OPTIMAL, 1);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    return solver;
}

TEST(thousands_of_small_puzzles_agree_with_breadth_first_search) {
    jg_solver *solver = exact_solver();
    uint64_t seed = 17;
    int unsolvable[2] = {0}, solvable[2] = {0};
    for (int done = 0; done < quick_or_slow(4000, 12000);) {
        model puzzle = random_puzzle(&seed);
        bool has_one_blank = model_has_one_blank(&puzzle);
        jg_metric metric = has_one_blank && random_below(&seed, 3) == 0;
        if (!explore(&puzzle, metric, (uint32_t)quick_or_slow(1000, 3000)))
            continue;
        bool wants_more = done++ % 4 == 0;
        int distance = space.states->distance;
        set_option(solver, JG_OPTION_METRIC, metric);
        set_option(solver, JG_OPTION_NEXT_MOVES, wants_more);
        set_option(solver, JG_OPTION_COUNT_SOLUTIONS, wants_more && has_one_blank);
        const jg_result *result = assert_agrees(solver, &puzzle, distance);
        if (wants_more && distance >= 0)
            assert_hint(result);
        if (wants_more && has_one_blank)
            assert_int_equal(strtoull(result->solutions, NULL, 10), space.states->solutions);
        /* With one blank, solvability needs no search. */
        jg_board *start = board_from(&puzzle, puzzle.start),
                 *goal = board_from(&puzzle, puzzle.goal);
        if (has_one_blank || distance >= 0)
            assert_int_equal(jg_solvable(start, goal), distance >= 0);
        jg_board_free(start);
        jg_board_free(goal);
        (distance < 0 ? unsolvable : solvable)[has_one_blank]++;
    }
    for (int i = 0; i < 2; i++)
        assert_true(unsolvable[i] > 100 && solvable[i] > 1000);
    jg_solver_free(solver);
}

/* Many starts for one goal pay for one tier of tables after another. */
TEST(larger_puzzles_agree_on_every_tier_of_tables) {
    jg_solver *solver = exact_solver();
    uint64_t seed = 4;
    for (int done = 0; done < quick_or_slow(6, 16);) {
        model puzzle = random_puzzle(&seed);
        jg_metric metric = model_has_one_blank(&puzzle) && done % 2;
        if (explore(&puzzle, metric, 9000) || !explore(&puzzle, metric, 40000))
            continue;
        done++;
        set_option(solver, JG_OPTION_METRIC, metric);
        for (int i = 0; i < (space.states->distance < 0 ? 3 : 100); i++) {
            const state_facts *start = &space.states[random_below(&seed, space.count)];
            memcpy(puzzle.start, start->cells, sizeof start->cells);
            assert_agrees(solver, &puzzle, start->distance);
        }
    }
    jg_solver_free(solver);
}

/* A goal of distinct tiles but for a few, which are equal or may end anywhere; and a start a random
 * walk away. */
static model nearly_ordinary_puzzle(uint64_t *seed, int steps) {
    static const int shapes[][2] = {{3, 4}, {4, 3}, {2, 6}, {2, 8}, {4, 4}, {4, 5}};
    const int *shape = shapes[random_below(seed, COUNT(shapes))];
    model made = {shape[0], shape[1], "", ""};
    uint32_t cells = (uint32_t)(made.rows * made.cols);
    for (uint32_t cell = 0; cell < cells; cell++)
        made.goal[cell] = (char)('a' + cell);
    for (uint32_t equal = random_below(seed, 4); equal; equal--)
        made.goal[random_below(seed, cells)] = made.goal[random_below(seed, cells)];
    uint32_t blank = random_below(seed, cells);
    made.goal[blank] = '0';
    memcpy(made.start, made.goal, sizeof made.start);
    for (char last = 0; steps;) {
        char letter = "udlr"[random_below(seed, 4)];
        int next = letter == last
                       ? -1
                       : model_step(&made, made.start, (int)strcspn(made.start, "0"), letter);
        steps -= next >= 0;
        last = (char)(next < 0        ? last
                      : letter == 'u' ? 'd'
                      : letter == 'd' ? 'u'
                      : letter == 'l' ? 'r'
                                      : 'l');
    }
    for (uint32_t freed = random_below(seed, 6); freed; freed--)
        made.goal[freed == 3 ? blank : random_below(seed, cells)] = '?';
    return made;
}

TEST(nearly_ordinary_puzzles_agree_with_breadth_first_search) {
    jg_solver *solver = exact_solver();
    uint64_t seed = 9;
    set_option(solver, JG_OPTION_NEXT_MOVES, 1);
    set_option(solver, JG_OPTION_COUNT_SOLUTIONS, 1);
    for (int i = 0; i < quick_or_slow(300, 3000); i++) {
        jg_metric metric = i % 3 ? JG_METRIC_SINGLE : JG_METRIC_MULTI;
        model puzzle = nearly_ordinary_puzzle(&seed, metric == JG_METRIC_MULTI ? 7 : 13);
        explore_to_goal(&puzzle, metric);
        set_option(solver, JG_OPTION_METRIC, metric);
        const jg_result *result = assert_agrees(solver, &puzzle, space.states->distance);
        if (result->length) /* or else no successor was explored */
            assert_hint(result);
        assert_int_equal(strtoull(result->solutions, NULL, 10), space.states->solutions);
    }
    jg_solver_free(solver);
}

/* The lengths are from A* on all the positions, which took up to 39 million nodes. */
TEST(a_nearly_whole_goal_is_proven_in_little_memory) {
    static const struct {
        model puzzle;
        int length;
    } cases[] = {{{4, 4, "eacdbhl0fkgoijmn", "abcdefghijkl????"}, 26},
                 {{4, 4, "0aickfonjebhgdlm", "abcdefghijkl????"}, 47},
                 {{4, 4, "aliogbnje0fkdmhc", "abcdefgh????????"}, 46}};
    jg_solver *solver = exact_solver();
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 48 << 20);
    space.metric = JG_METRIC_SINGLE;
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_agrees(solver, &cases[i].puzzle, cases[i].length);
    jg_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_small_puzzles_agree_with_breadth_first_search),
        cmocka_unit_test(larger_puzzles_agree_on_every_tier_of_tables),
        cmocka_unit_test(nearly_ordinary_puzzles_agree_with_breadth_first_search),
        cmocka_unit_test(a_nearly_whole_goal_is_proven_in_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
