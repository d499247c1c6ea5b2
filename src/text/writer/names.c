#include "text/writer/names.h"

#include "base/translation.h"

#include <string.h>

static const jg_choice heuristics[] = {
    [JG_HEURISTIC_HAMMING] = {"hamming", N_("the number of misplaced tiles")},
    [JG_HEURISTIC_MANHATTAN] = {"manhattan",
                                N_("the sum of each tile's rows and columns from home")},
    [JG_HEURISTIC_LINEAR_CONFLICT] =
        {"linear-conflict",
         N_("manhattan, plus two for each tile that must leave its home line to let others pass")},
    [JG_HEURISTIC_TABLES] = {"tables", N_("additive pattern databases, for up to 25 cells")},
    [JG_HEURISTIC_NONE] = {"none", N_("always 0")},
    [JG_HEURISTIC_EUCLIDEAN] = {"euclidean",
                                N_("the sum of each tile's straight-line distance from home")},
};

static const jg_choice goal_tests[] = {
    [JG_GOAL_TEST_AUTO] = {"auto", N_("early for bfs and bfs-set, and late for the others")},
    [JG_GOAL_TEST_EARLY] = {"early", N_("when it is generated")},
    [JG_GOAL_TEST_LATE] = {"late", N_("when it leaves the frontier")},
};

static const jg_choice metrics[] = {
    [JG_METRIC_SINGLE] = {"single", N_("each tile's step is a move")},
    [JG_METRIC_MULTI] = {"multi", N_("a slide of several tiles in a line is one move")},
};

static const jg_choice notations[] = {
    [JG_NOTATION_BLANK] = {"blank", N_("where the blank goes")},
    [JG_NOTATION_TILE] = {"tile", N_("where each tile goes")},
    [JG_NOTATION_NUMBERS] = {"numbers", N_("the tiles to slide")},
};

static const jg_choice goals[] = {
    [JG_GOAL_LAST] = {"last", N_("1, 2, 3 and so on, then the blank")},
    [JG_GOAL_FIRST] = {"first", N_("the blank, then 1, 2, 3 and so on")},
    [JG_GOAL_SNAIL] = {"snail", N_("a clockwise spiral from the top left")},
};

static const jg_choice labels[] = {
    [JG_LABEL_NONE] = {"none", N_("every tile has a cell of its own")},
    [JG_LABEL_ROWS] = {"rows", N_("each tile need only reach its row")},
    [JG_LABEL_COLUMNS] = {"columns", N_("each tile need only reach its column")},
    [JG_LABEL_FRINGE] = {"fringe", N_("each tile need only reach its fringe: the first row and "
                                      "column, the second, and so on")},
    [JG_LABEL_CHECKERBOARD] = {"checkerboard",
                               N_("each tile need only reach its colour of a checkerboard")},
};

static const jg_choice table_sets[] = {
    [JG_SET_AUTO] = {"auto", N_("stronger sets as the searches pay for them")},
    [JG_SET_SMALL] = {"small", N_("the weakest")},
    [JG_SET_DEFAULT] = {"default", N_("the strongest that is cached unasked")},
    [JG_SET_LARGE] = {"large", N_("the next stronger, if there is one")},
    [JG_SET_STRONGEST] = {"strongest", N_("up to 3 GiB")},
};

static const jg_choice statuses[] = {
    [JG_STATUS_OPTIMAL] = {"optimal", N_("proven shortest")},
    [JG_STATUS_SOLVED] = {"solved", N_("a solution, not proven shortest")},
    [JG_STATUS_UNSOLVABLE] = {"unsolvable", N_("no moves reach the goal")},
    [JG_STATUS_UNKNOWN] = {"unknown", N_("stopped before there was an answer")},
};

#define ALL_OF(array)                                                                              \
    { array, sizeof(array) / sizeof *(array) }

const jg_choice *jg_named_value(jg_enum choices, int value) {
    static const struct {
        const jg_choice *values;
        size_t count;
    } enums[] = {
        [JG_ENUM_HEURISTIC] = ALL_OF(heuristics), [JG_ENUM_METRIC] = ALL_OF(metrics),
        [JG_ENUM_NOTATION] = ALL_OF(notations),   [JG_ENUM_GOAL] = ALL_OF(goals),
        [JG_ENUM_STATUS] = ALL_OF(statuses),      [JG_ENUM_GOAL_TEST] = ALL_OF(goal_tests),
        [JG_ENUM_LABEL] = ALL_OF(labels),         [JG_ENUM_TABLES] = ALL_OF(table_sets),
    };
    bool exists =
        (size_t)choices < sizeof enums / sizeof *enums && (size_t)value < enums[choices].count;
    return exists ? &enums[choices].values[value] : NULL;
}

int jg_value_named(jg_enum choices, const char *name) {
    const jg_choice *each;
    for (int value = 0; (each = jg_named_value(choices, value)); value++)
        if (strcmp(each->name, name) == 0)
            return value;
    return -1;
}
