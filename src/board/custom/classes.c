#include "board/custom/classes.h"

#include "base/error.h"
#include "board/custom/cells.h"

#include <stdio.h>
#include <string.h>

enum {
    NOTHING = -1,
    SUBJECT_SIZE = CELL_TEXT_SIZE + 16
};

/* While it is worked out, a class is known by its leader: the first cell of the start to hold it.
 */
typedef struct {
    int leader; /* of the start's tile or blank here; NOTHING for a wall */
    int wanted; /* the leader of what the goal wants here; NOTHING for a wall or a free cell */
    bool matters;
    /* These are about the class that this cell leads. */
    int spare; /* how many more the start has than the goal wants */
    int label, merged_into, number;
} cell_facts;

typedef struct {
    const jg_board *start, *goal;
    int count;
    cell_facts *cells;
} classifier;

static int first_cell_with(const jg_board *board, int tile) {
    for (int cell = 0; cell < board_cells(board); cell++)
        if (board->tiles[cell] == tile)
            return cell;
    return NOTHING;
}

static const char *subject(const jg_board *board, int tile, char text[SUBJECT_SIZE]) {
    char room[CELL_TEXT_SIZE];
    snprintf(text, SUBJECT_SIZE, _("tile %s"), jg_cell_text(board, tile, room));
    return tile ? text : _("the blank");
}

static jg_code check_boards(const jg_board *start, const jg_board *goal, jg_error *error) {
    if (jg_check_same_shape(start, goal, error))
        return JG_ERROR_INPUT;
    if (board_cells(start) > JG_MAX_CUSTOM_CELLS)
        return jg_fail(error, JG_ERROR_INPUT,
                       "a partial or labelled goal has at most %d cells, not %dx%d",
                       JG_MAX_CUSTOM_CELLS, start->rows, start->cols);
    if (count_cells_with(start, JG_CELL_FREE))
        return jg_fail(error, JG_ERROR_INPUT, FREE_CELL_IN_START);
    if (!count_cells_with(start, 0))
        return jg_fail(error, JG_ERROR_INPUT, "the start has no blank: write one as 0, . or _");
    for (int cell = 0; cell < board_cells(start); cell++) {
        bool in_start = start->tiles[cell] == JG_CELL_WALL;
        if (in_start != (goal->tiles[cell] == JG_CELL_WALL))
            return jg_fail(error, JG_ERROR_INPUT,
                           "the %s has a wall at row %d, column %d, but the %s has none there",
                           in_start ? _("start") : _("goal"), cell / start->cols + 1,
                           cell % start->cols + 1, in_start ? _("goal") : _("start"));
    }
    return JG_OK;
}

/* Finds each of the goal's tiles in the start. */
static jg_code match_tiles(classifier *self, jg_error *error) {
    const jg_board *start = self->start, *goal = self->goal;
    for (int cell = 0; cell < self->count; cell++) {
        int leader = start->tiles[cell] == JG_CELL_WALL
                         ? NOTHING
                         : first_cell_with(start, start->tiles[cell]);
        self->cells[cell] = (cell_facts){leader, NOTHING, .label = NOTHING, .merged_into = cell};
        if (leader != NOTHING)
            self->cells[leader].spare++;
    }
    for (int cell = 0; cell < self->count; cell++) {
        char room[CELL_TEXT_SIZE], text[SUBJECT_SIZE];
        int tile = goal->tiles[cell];
        if (tile >= JG_CELL_WALL)
            continue;
        int same = tile;
        /* A custom goal need not show how the start is numbered, so its tiles go by their names. */
        if (is_word(goal, tile) ||
            (tile && goal->is_custom && goal->blank_number != start->blank_number))
            same = jg_cell_value(start, jg_cell_text(goal, tile, room));
        same = tile && !same ? NO_SUCH_TILE : same;
        int leader = self->cells[cell].wanted = first_cell_with(start, same);
        if (leader == NOTHING)
            return jg_fail(error, JG_ERROR_INPUT, "the goal has %s, which the start lacks",
                           subject(goal, tile, text));
        if (!self->cells[leader].spare--)
            return jg_fail(error, JG_ERROR_INPUT,
                           "the goal has %d of %s, but the start has only %d",
                           count_cells_with(goal, tile), subject(goal, tile, text),
                           count_cells_with(start, same));
    }
    return JG_OK;
}

static int label_at(jg_label label, int x, int y) {
    return label == JG_LABEL_ROWS      ? y
           : label == JG_LABEL_COLUMNS ? x
           : label == JG_LABEL_FRINGE  ? (x < y ? x : y)
                                       : (x + y) % 2;
}

static jg_code merge_by_label(classifier *self, jg_label label, jg_error *error) {
    int leaders[JG_MAX_SIDE], cols = self->goal->cols;
    for (int each = 0; each < JG_MAX_SIDE; each++)
        leaders[each] = NOTHING;
    for (int cell = 0; cell < self->count; cell++) {
        int wanted = self->cells[cell].wanted, here = label_at(label, cell % cols, cell / cols);
        char text[SUBJECT_SIZE];
        if (wanted == NOTHING || !self->goal->tiles[cell])
            continue;
        cell_facts *facts = &self->cells[wanted];
        if (facts->label != NOTHING && facts->label != here)
            return jg_fail(
                error, JG_ERROR_INPUT,
                "%s has no one label, since the goal has it in cells whose labels differ",
                subject(self->goal, self->goal->tiles[cell], text));
        leaders[here] = leaders[here] == NOTHING ? wanted : leaders[here];
        facts->label = here;
        facts->merged_into = leaders[here];
    }
    for (cell_facts *each = self->cells; each < self->cells + self->count; each++) {
        each->leader = each->leader == NOTHING ? NOTHING : self->cells[each->leader].merged_into;
        each->wanted = each->wanted == NOTHING ? NOTHING : self->cells[each->wanted].merged_into;
    }
    return JG_OK;
}

/* Marks the goal's cells that one item of `only` names. False if there are none. */
static bool mark_part(classifier *self, const char *item) {
    bool fringe = strcmp(item, "first-fringe") == 0, found = false;
    bool row = fringe || strcmp(item, "first-row") == 0;
    bool column = fringe || strcmp(item, "first-column") == 0;
    int tile = jg_cell_value(self->goal, item), cols = self->goal->cols;
    for (int cell = 0; cell < self->count; cell++) {
        if ((row && cell < cols) || (column && cell % cols == 0) ||
            (self->goal->tiles[cell] == tile && tile < JG_CELL_WALL))
            found = self->cells[cell].matters = true;
    }
    return found;
}

/* The same for an item such as 1-10, whose ends must both be in the goal. */
static bool mark_range(classifier *self, const char *item) {
    char *dash, *end, name[CELL_TEXT_SIZE];
    long first = strtol(item, &dash, 10), last = *dash == '-' ? strtol(dash + 1, &end, 10) : -1;
    bool found = first >= 0 && first <= last && last < MAX_CELLS && dash > item && !*end;
    for (long number = first; found && number <= last; number++) {
        snprintf(name, sizeof name, "%ld", number);
        found = mark_part(self, name) || (number != first && number != last);
    }
    return found;
}

static jg_code keep_only(classifier *self, const char *only, jg_error *error) {
    while (*(only += strspn(only, ONLY_SEPARATORS))) {
        char item[CELL_TEXT_SIZE + 1];
        size_t length = strcspn(only, ONLY_SEPARATORS);
        snprintf(item, sizeof item, "%.*s", (int)length, only);
        if (!mark_part(self, item) && !mark_range(self, item))
            return jg_fail(error, JG_ERROR_INPUT,
                           "the option 'only' names '%s', which the goal lacks; it takes %s",
                           jg_is_cell_text(item) ? item : "?", ONLY_VALUES);
        only += length;
    }
    for (int cell = 0; cell < self->count; cell++)
        if (!self->cells[cell].matters)
            self->cells[cell].wanted = NOTHING;
    return JG_OK;
}

/* One free cell is not free: it gets what is left over. The puzzle may then be an ordinary one. */
static void fill_lone_free_cell(classifier *self) {
    cell_facts *cells = self->cells;
    /* The sums of the leaders that are there and that are wanted differ by the one left over. */
    int free_cells = 0, last = 0, left_over = 0;
    for (int cell = 0; cell < self->count; cell++) {
        if (cells[cell].leader == NOTHING)
            continue;
        left_over += cells[cell].leader;
        if (cells[cell].wanted == NOTHING)
            free_cells++, last = cell;
        else
            left_over -= cells[cell].wanted;
    }
    if (free_cells == 1)
        cells[last].wanted = left_over;
}

static void number_classes(classifier *self, jg_board *start, jg_board *goal) {
    cell_facts *cells = self->cells;
    int classes = 0;
    *start = (jg_board){.rows = self->start->rows, .cols = self->start->cols};
    *goal = *start;
    for (int cell = 0; cell < self->count; cell++) {
        int wanted = cells[cell].wanted;
        if (wanted != NOTHING && self->start->tiles[wanted] && !cells[wanted].number)
            cells[wanted].number = ++classes;
        goal->tiles[cell] = (uint16_t)(wanted != NOTHING               ? cells[wanted].number
                                       : cells[cell].leader == NOTHING ? JG_CELL_WALL
                                                                       : JG_CELL_FREE);
    }
    for (int cell = 0; cell < self->count; cell++) {
        int leader = cells[cell].leader, tile = self->start->tiles[cell];
        start->tiles[cell] = (uint16_t)(leader == NOTHING || !tile ? tile
                                        : cells[leader].number     ? cells[leader].number
                                                                   : classes + 1);
    }
    start->is_custom = goal->is_custom = jg_check_tiles(goal->tiles, self->count, NULL) != JG_OK;
}

/* An ordinary start keeps its own numbers, which traces and callbacks show. */
static void restore_numbers(const classifier *self, jg_board *start, jg_board *goal) {
    memcpy(start, self->start, board_bytes(self->count));
    goal->blank_number = start->blank_number;
    for (int cell = 0; cell < self->count; cell++)
        goal->tiles[cell] = start->tiles[self->cells[cell].wanted];
}

jg_code jg_classify(class_boards *self, const jg_board *start, const jg_board *goal, loosening how,
                    jg_error *error) {
    if (check_boards(start, goal, error))
        return JG_ERROR_INPUT;
    int count = board_cells(start);
    classifier work = {start, goal, count,
                       buffer_room(&self->scratch, (size_t)count * sizeof(cell_facts))};
    if (!work.cells || !buffer_room(&self->start, board_bytes(count)) ||
        !buffer_room(&self->goal, board_bytes(count)))
        return jg_fail_memory(error);
    if (match_tiles(&work, error) || (how.label && merge_by_label(&work, how.label, error)) ||
        (how.only && keep_only(&work, how.only, error)))
        return JG_ERROR_INPUT;
    fill_lone_free_cell(&work);
    number_classes(&work, self->start.data, self->goal.data);
    if (!start->is_custom && !jg_board_is_custom(self->goal.data))
        restore_numbers(&work, self->start.data, self->goal.data);
    return JG_OK;
}
