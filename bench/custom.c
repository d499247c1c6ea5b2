/* Partial and labelled goals, and boards with walls. */
#include "base/random.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 3,
    SINGLES = 100, /* boards that are also timed with a new solver each */
    LARGEST_SIDE = 6,
    WALK = 3000
};

typedef struct {
    const char *name;
    int side;
    size_t count;
    const char *only;
    jg_label label;
    jg_metric metric;
} loosened_goal;

static totals solve_afresh(const loosened_goal *asked, const board_list *boards) {
    double began = now();
    jg_solver *solver = solver_with_threads(2);
    jg_solver_set_text(solver, JG_OPTION_ONLY, asked->only, NULL);
    jg_solver_set(solver, JG_OPTION_LABEL, asked->label, NULL);
    jg_solver_set(solver, JG_OPTION_METRIC, asked->metric, NULL);
    totals sum = solve_boards(solver, boards, false);
    jg_solver_free(solver);
    require(sum.proven == boards->count, "proving every board");
    sum.seconds = now() - began;
    return sum;
}

static void time_goal(const loosened_goal *asked) {
    board_list boards =
        random_boards(asked->count, jg_board_goal(asked->side, asked->side, JG_GOAL_LAST, NULL));
    jg_solver *remover = solver_with_threads(1);
    jg_tables_visit(remover, JG_TABLES_REMOVE, boards.goal, NULL, NULL, NULL);
    jg_solver_free(remover);
    totals cold = solve_afresh(asked, &boards);
    double warm[ROUNDS], alone = 0, count = (double)boards.count;
    for (int round = 0; round < ROUNDS; round++)
        warm[round] = solve_afresh(asked, &boards).seconds;
    size_t singles = boards.count < SINGLES ? boards.count : SINGLES;
    for (size_t i = 0; i < singles; i++)
        alone +=
            solve_afresh(asked, &(board_list){1, boards.goal, boards.starts + i, NULL}).seconds;
    printf(
        "%4zu %dx%d %-18s mean length %5.2f; ms per board: %7.3f cold, %7.3f warm, %7.3f alone\n",
        boards.count, asked->side, asked->side, asked->name, cold.moves / count,
        cold.seconds * 1e3 / count, median(warm, ROUNDS) * 1e3 / count,
        alone * 1e3 / (double)singles);
}

void bench_goals(char **arguments) {
    static const loosened_goal goals[] = {
        {"first-row", 4, 1000, .only = "first-row"},
        {"first-row", 5, 1000, .only = "first-row"},
        {"rows", 4, 1000, .label = JG_LABEL_ROWS},
        {"fringe", 4, 1000, .label = JG_LABEL_FRINGE},
        {"first-fringe", 4, 200, .only = "first-fringe"},
        {"first-row, multi", 4, 1000, .only = "first-row", .metric = JG_METRIC_MULTI},
        {"rows, multi", 4, 20, .label = JG_LABEL_ROWS, .metric = JG_METRIC_MULTI},
    };
    for (size_t i = 0; i < COUNT(goals); i++)
        if (!*arguments || strcmp(*arguments, goals[i].name) == 0)
            time_goal(&goals[i]);
}

/* Sides of 3 to 6 and walls on up to a quarter of the cells, shuffled by a long walk. */
static jg_board *walled_board(uint64_t *seed) {
    char names[LARGEST_SIDE * LARGEST_SIDE][8];
    const char *cells[LARGEST_SIDE * LARGEST_SIDE];
    int rows = 3 + (int)random_under(seed, 4), cols = 3 + (int)random_under(seed, 4),
        last = rows * cols - 1;
    for (int cell = 0; cell <= last; cell++) {
        snprintf(names[cell], sizeof *names, "%d", (cell + 1) % (last + 1));
        cells[cell] = names[cell];
    }
    for (uint32_t walls = 1 + random_under(seed, (uint32_t)(last + 1) / 4); walls; walls--)
        cells[random_under(seed, (uint32_t)last)] = "=";
    jg_board *board = jg_board_from_cells(rows, cols, cells, NULL);
    for (int step = 0; step < WALK; step++)
        jg_board_apply(board, &"udlr"[random_under(seed, 4)], 1);
    return board;
}

/* One to a line. NULL at the end. */
static jg_board *read_custom_board(FILE *file) {
    char line[4096];
    if (!fgets(line, sizeof line, file))
        return NULL;
    jg_reader *reader = jg_reader_new();
    jg_reader_set_custom(reader, true);
    jg_board *board = jg_reader_only_board(reader, line, strlen(line), NULL);
    jg_reader_free(reader);
    require(board, "reading a board");
    return board;
}

void bench_walls(char **arguments) {
    double limit = *arguments ? strtod(*arguments++, NULL) : 1;
    size_t wanted = *arguments ? strtoul(*arguments, NULL, 10) : 40, count = 0, solved = 0;
    FILE *file = wanted ? NULL : fopen(*arguments, "r");
    require(wanted || file, "opening the file");
    uint64_t seed = bench_seed();
    totals sum = {0};
    double slowest = 0;
    jg_solver *solver = solver_with_threads(2);
    jg_solver_set(solver, JG_OPTION_TIME_LIMIT, limit, NULL);
    jg_solver_set(solver, JG_OPTION_NO_CACHE, 1, NULL);
    for (jg_board *board; (board = file             ? read_custom_board(file)
                                   : count < wanted ? walled_board(&seed)
                                                    : NULL);
         count++) {
        const jg_result *result = jg_solve(solver, board, NULL, NULL);
        require(result, "solving a board");
        solved += result->length >= 0;
        sum.moves += result->length >= 0 ? result->length : 0;
        sum.proven += result->status == JG_STATUS_OPTIMAL;
        sum.seconds += result->seconds;
        slowest = result->seconds > slowest ? result->seconds : slowest;
        jg_board_free(board);
    }
    printf("%zu boards, limit %g s: %zu solved in %.0f moves, %zu proven; mean %.2f s, longest "
           "%.3f s\n",
           count, limit, solved, sum.moves, sum.proven, sum.seconds / (double)count, slowest);
    jg_solver_free(solver);
    if (file)
        fclose(file);
}
