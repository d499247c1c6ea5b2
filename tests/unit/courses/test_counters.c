/* The textbook searches against a model that follows docs/searches.md to the letter. The model is
 * slow and plain, and shares nothing with the library. */
#include "../support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CELLS = 9,
    MOST_NODES = 40000
};

typedef struct {
    int rows, cols;
    char goal[MOST_CELLS + 1], order[5];
    jg_algorithm algorithm;
    jg_heuristic heuristic;
    double weight;
    bool early;
} rules;

typedef struct {
    int length, max_depth;
    int64_t expanded, generated, peak_frontier;
    uint64_t history; /* a hash of every expansion */
} counts;

typedef struct {
    char tiles[MOST_CELLS + 1]; /* digits */
    int g, side;
    char came_by;
    bool open;
    double f;
    int64_t serial; /* when it last went on the frontier */
} model_node;

static void spell(const jg_board *board, char *tiles) {
    memset(tiles, 0, MOST_CELLS + 1);
    for (int cell = 0; cell < jg_board_rows(board) * jg_board_cols(board); cell++)
        tiles[cell] = (char)('0' + jg_board_tiles(board)[cell]);
}

static void add_to_history(uint64_t *history, const char *tiles, int g, int64_t open) {
    *history = (*history * 1000003 + strtoull(tiles, NULL, 10)) * 1009 + (uint64_t)(open * 64 + g);
}

static bool successor(const rules *how, const model_node *from, char move, model_node *to) {
    int blank = (int)strcspn(from->tiles, "0");
    int row = blank / how->cols + (move == 'd') - (move == 'u');
    int col = blank % how->cols + (move == 'r') - (move == 'l');
    const char undo[] = {from->came_by, move, '\0'};
    if (row < 0 || row == how->rows || col < 0 || col == how->cols ||
        (*undo && strstr("ud du lr rl", undo)))
        return false;
    *to = *from;
    to->g++;
    to->came_by = move;
    to->tiles[blank] = from->tiles[row * how->cols + col];
    to->tiles[row * how->cols + col] = '0';
    return true;
}

static int home_of(const rules *how, char tile) {
    return (int)(strchr(how->goal, tile) - how->goal);
}

/* The fewest tiles that must leave a line so that those at home in it stand in order. */
static int must_leave(const rules *how, const char *tiles, int first, int stride, int length) {
    int fewest = length;
    for (unsigned leaving = 0; leaving < 1U << length; leaving++) {
        int last = -1, gone = 0;
        bool in_order = true;
        for (int i = 0; i < length; i++) {
            char tile = tiles[first + i * stride];
            int offset = home_of(how, tile) - first;
            if (tile == '0' || offset < 0 || offset % stride || offset / stride >= length)
                continue;
            gone += (int)(leaving >> i & 1);
            in_order &= leaving >> i & 1 || offset > last;
            last = leaving >> i & 1 ? last : offset;
        }
        fewest = in_order && gone < fewest ? gone : fewest;
    }
    return fewest;
}

/* Rounded so that multiples of one step, such as (1, 1) and (2, 2), stay exact multiples. */
static double straight_line(int down, int across) {
    int steps = down > across ? down : across;
    while (steps && (down % steps || across % steps))
        steps--;
    return steps ? steps * floor(hypot(down, across) / steps * 0x1p26) / 0x1p26 : 0;
}

static double estimate(const rules *how, const char *tiles) {
    double sum = 0;
    for (int cell = 0; tiles[cell] && how->heuristic != JG_HEURISTIC_NONE; cell++) {
        int home = home_of(how, tiles[cell]);
        int down = abs(home / how->cols - cell / how->cols);
        int across = abs(home % how->cols - cell % how->cols);
        sum += tiles[cell] == '0'                         ? 0
               : how->heuristic == JG_HEURISTIC_HAMMING   ? home != cell
               : how->heuristic == JG_HEURISTIC_EUCLIDEAN ? straight_line(down, across)
                                                          : down + across;
    }
    for (int row = 0; how->heuristic == JG_HEURISTIC_LINEAR_CONFLICT && row < how->rows; row++)
        sum += 2 * must_leave(how, tiles, row * how->cols, 1, how->cols);
    for (int col = 0; how->heuristic == JG_HEURISTIC_LINEAR_CONFLICT && col < how->cols; col++)
        sum += 2 * must_leave(how, tiles, col, how->cols, how->rows);
    return sum;
}

static void note_frontier(counts *made, int64_t size, int depth) {
    made->peak_frontier = size > made->peak_frontier ? size : made->peak_frontier;
    made->max_depth = depth > made->max_depth ? depth : made->max_depth;
}

/* ---- Graph searches ---- */

static model_node nodes[MOST_NODES];
static int node_count;

static model_node *find(const char *tiles) {
    for (int i = node_count; i--;)
        if (memcmp(nodes[i].tiles, tiles, sizeof nodes[i].tiles) == 0)
            return &nodes[i];
    return NULL;
}

static int64_t count_open(int side) {
    int64_t open = 0;
    for (int i = 0; i < node_count; i++)
        open += nodes[i].open && (side < 0 || nodes[i].side == side);
    return open;
}

static bool is_queue(const rules *how) {
    return how->algorithm != JG_ALGORITHM_DFS && how->algorithm != JG_ALGORITHM_GREEDY &&
           how->algorithm != JG_ALGORITHM_ASTAR;
}

static model_node *first_open(const rules *how, int side) {
    model_node *best = NULL;
    for (model_node *each = nodes; each < nodes + node_count; each++)
        if (each->open && each->side == side &&
            (!best || (!is_queue(how) &&
                       (each->f < best->f || (each->f == best->f && each->serial > best->serial)))))
            best = each;
    if (!best)
        abort(); /* the goal can be reached, so the frontier never runs dry */
    return best;
}

/* Returns the solution's length if that ends the search, and else 0. */
static int expand(const rules *how, model_node *parent, counts *made) {
    int length = 0;
    parent->open = false;
    made->expanded++;
    for (int i = 0; i < 4 && !length; i++) {
        model_node child;
        if (!successor(how, parent, how->order[i], &child))
            continue;
        made->generated++;
        model_node *known = find(child.tiles);
        if (known && known->side != child.side)
            length = child.g + known->g;
        else if (how->early && strcmp(child.tiles, how->goal) == 0)
            length = child.g;
        if (length || (known && (how->algorithm != JG_ALGORITHM_ASTAR || known->g <= child.g)))
            continue;
        child.open = true;
        child.serial = 4 * made->expanded - i;
        child.f = (how->algorithm == JG_ALGORITHM_ASTAR) * child.g +
                  how->weight * estimate(how, child.tiles);
        assert_true(node_count < MOST_NODES);
        *(known ? known : &nodes[node_count++]) = child;
        note_frontier(made, 0, child.g);
    }
    note_frontier(made, count_open(-1), 0);
    add_to_history(&made->history, parent->tiles, parent->g, count_open(-1));
    return length;
}

static void search_one_way(const rules *how, counts *made) {
    while (!made->length) {
        model_node *next = first_open(how, 0);
        made->length = strcmp(next->tiles, how->goal) == 0 ? next->g : expand(how, next, made);
    }
}

static void search_both_ways(const rules *how, counts *made) {
    nodes[node_count++] = (model_node){.side = 1, .open = true};
    memcpy(nodes[1].tiles, how->goal, sizeof how->goal);
    note_frontier(made, 2, 0);
    while (!made->length) {
        int side = count_open(1) < count_open(0);
        for (int64_t left = count_open(side); left && !made->length; left--)
            made->length = expand(how, first_open(how, side), made);
    }
}

/* ---- Iterative deepening ---- */

static void deepen(const rules *how, const model_node *at, double bound, double *next,
                   counts *made) {
    note_frontier(made, at->g + 1, at->g);
    if (strcmp(at->tiles, how->goal) == 0) {
        made->length = at->g;
        return;
    }
    if (at->g + 1 > bound) {
        *next = fmin(*next, at->g + 1);
        return;
    }
    made->expanded++;
    add_to_history(&made->history, at->tiles, at->g, at->g + 1);
    model_node children[4];
    int count = 0;
    for (int i = 0; i < 4; i++)
        count += successor(how, at, how->order[i], &children[count]);
    for (int i = 0; how->early && i < count; i++) {
        if (strcmp(children[i].tiles, how->goal) == 0) {
            made->generated += i + 1;
            made->length = at->g + 1;
        }
    }
    for (int i = 0; i < count && !made->length; i++) {
        double f = at->g + 1 + how->weight * estimate(how, children[i].tiles);
        made->generated++;
        if (f > bound)
            *next = fmin(*next, f);
        else
            deepen(how, &children[i], bound, next, made);
    }
}

static void search_deeper(const rules *how, int shortest, counts *made) {
    double next = how->weight * estimate(how, nodes->tiles);
    while (!made->length) {
        double bound = next;
        if (how->algorithm == JG_ALGORITHM_IDASTAR && how->weight == 1)
            bound = ceil(bound) + ((int)ceil(bound) + shortest) % 2;
        next = INFINITY;
        deepen(how, nodes, bound, &next, made);
    }
}

static counts run_model(const rules *how, const jg_board *start, int shortest) {
    counts made = {.peak_frontier = 1};
    nodes[0] = (model_node){.open = true};
    node_count = 1;
    spell(start, nodes->tiles);
    if (how->algorithm == JG_ALGORITHM_BIBFS)
        search_both_ways(how, &made);
    else if (how->algorithm == JG_ALGORITHM_IDDFS || how->algorithm == JG_ALGORITHM_IDASTAR)
        search_deeper(how, shortest, &made);
    else
        search_one_way(how, &made);
    return made;
}

/* ---- The comparison ---- */

static bool record_expansion(void *history, const jg_expansion *expansion) {
    char tiles[MOST_CELLS + 1];
    spell(expansion->board, tiles);
    add_to_history(history, tiles, expansion->g, expansion->open);
    return true;
}

/* Half of the searches keep the usual conventions, which have engines of their own. */
static rules pick_rules(uint64_t *seed, jg_algorithm algorithm, const jg_board *goal) {
    static const jg_heuristic heuristics[] = {JG_HEURISTIC_NONE, JG_HEURISTIC_HAMMING,
                                              JG_HEURISTIC_EUCLIDEAN, JG_HEURISTIC_MANHATTAN,
                                              JG_HEURISTIC_LINEAR_CONFLICT};
    rules how = {jg_board_rows(goal),
                 jg_board_cols(goal),
                 "",
                 "udlr",
                 algorithm,
                 JG_HEURISTIC_NONE,
                 1,
                 algorithm == JG_ALGORITHM_BFS || algorithm == JG_ALGORITHM_BFS_SET};
    spell(goal, how.goal);
    if (jg_algorithm_uses(algorithm, JG_OPTION_HEURISTIC))
        how.heuristic = heuristics[random_below(seed, COUNT(heuristics))];
    if (algorithm == JG_ALGORITHM_GREEDY && how.heuristic == JG_HEURISTIC_NONE && how.goal[6])
        how.heuristic = JG_HEURISTIC_MANHATTAN; /* it would be dfs, and too long for the model */
    if (random_below(seed, 2))
        return how;
    for (uint32_t i = 1; i < 4; i++) {
        uint32_t other = random_below(seed, i + 1);
        how.order[i] = how.order[other];
        how.order[other] = "udlr"[i];
    }
    how.early = algorithm != JG_ALGORITHM_BIBFS && random_below(seed, 2);
    if (jg_algorithm_uses(algorithm, JG_OPTION_WEIGHT))
        how.weight += random_below(seed, 4) / 2.0;
    return how;
}

static void assert_matches_model(const rules *how, const jg_board *start, const jg_board *goal,
                                 int shortest) {
    counts expected = run_model(how, start, shortest);
    jg_solver *solver = solver_with(how->algorithm, how->heuristic);
    set_option(solver, JG_OPTION_WEIGHT, how->weight);
    set_option(solver, JG_OPTION_GOAL_TEST, how->early ? JG_GOAL_TEST_EARLY : JG_GOAL_TEST_LATE);
    assert_int_equal(jg_solver_set_text(solver, JG_OPTION_EXPAND_ORDER, how->order, NULL), JG_OK);
    bool informed = jg_algorithm_uses(how->algorithm, JG_OPTION_HEURISTIC);
    char tiles[MOST_CELLS + 1];
    spell(start, tiles);
    for (int observed = 0; observed <= 1; observed++) {
        uint64_t history = 0;
        jg_solver_on_expansion(solver, observed ? record_expansion : NULL, &history);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        assert_int_equal(result->length, expected.length);
        assert_int_equal(result->expanded, expected.expanded);
        assert_int_equal(result->nodes, expected.generated);
        assert_int_equal(result->peak_frontier, expected.peak_frontier);
        assert_int_equal(result->max_depth, expected.max_depth);
        assert_true(result->estimate == (informed ? estimate(how, tiles) : -1));
        assert_true(!observed || history == expected.history);
        assert_replays(start, goal, result->moves);
        assert_in_range(shortest, result->lower_bound, result->length);
        if (jg_algorithm_uses(how->algorithm, JG_OPTION_OPTIMAL)) {
            assert_true(result->length <= how->weight * shortest);
            assert_true(how->weight > 1 || result->status == JG_STATUS_OPTIMAL);
        }
    }
    jg_solver_free(solver);
}

TEST(every_search_counts_as_the_model_does) {
    static const int shapes[][3] = {{2, 2, 6}, {2, 3, 21}, {3, 2, 21}, {2, 4, 15}, {3, 3, 11}};
    uint64_t seed = 5;
    for (size_t round = 0; round < 2 * COUNT(shapes); round++) {
        const int *shape = shapes[round / 2];
        jg_board *goal = any_board(&seed, shape[0], shape[1]);
        oracle known = oracle_new(goal, 3000);
        uint32_t within_reach = 0;
        while (within_reach < known.count && known.distances[within_reach] <= shape[2])
            within_reach++;
        for (int i = 0; i < 30 * JG_ALGORITHM_GREEDY; i++) {
            jg_algorithm algorithm = (jg_algorithm)(1 + i % JG_ALGORITHM_GREEDY);
            if (algorithm == JG_ALGORITHM_DFS && shape[0] * shape[1] > 6)
                continue;
            uint32_t number = 1 + random_below(&seed, within_reach - 1);
            jg_board *start = oracle_board(&known, number);
            rules how = pick_rules(&seed, algorithm, goal);
            assert_matches_model(&how, start, goal, known.distances[number]);
            jg_board_free(start);
        }
        oracle_free(&known);
        jg_board_free(goal);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_counts_as_the_model_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
