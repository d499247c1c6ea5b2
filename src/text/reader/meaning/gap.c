#include "text/reader/meaning/verdict.h"

/* Whether the short row's cells line up with the columns, by their left or right edges, if `gap` is
 * left empty. */
static bool lines_up(row_range grid, int short_row, int gap, bool by_right) {
    const text_cell *own = cells_of(grid, short_row);
    for (int i = 0; i < grid.count; i++) {
        for (int col = 0; i != short_row && col < width_at(grid, short_row); col++) {
            const text_cell *other = cells_of(grid, i) + col + (col >= gap);
            if (by_right ? own[col].right != other->right : own[col].left != other->left)
                return false;
        }
    }
    return true;
}

/* The room before a cell; at the end of a row, the spaces there. */
static int room_before(row_range grid, int index, int col) {
    const text_cell *cells = cells_of(grid, index);
    return col == width_at(grid, index) ? row_at(grid, index)->spaces_after
                                        : cells[col].left - (col ? cells[col - 1].right : 0);
}

/* For a grid whose cells are joined with no padding: whether only `gap` has extra room. */
static bool is_widened(row_range grid, int short_row, int gap) {
    int model = !short_row, width = width_at(grid, short_row);
    for (int i = 0; i < grid.count; i++) {
        for (int col = 0; col < width_at(grid, i); col++) {
            int extra = room_before(grid, i, col) - room_before(grid, model, col > 0);
            if (i == short_row && col == gap ? extra <= 0 : extra != 0)
                return false;
        }
    }
    return gap < width || room_before(grid, short_row, width) > room_before(grid, model, width + 1);
}

int jg_find_gap(row_range grid, int short_row) {
    const text_row *own = row_at(grid, short_row), *full = row_at(grid, !short_row);
    if (own->empty_before > full->empty_before)
        return 0;
    if (own->empty_after > full->empty_after)
        return own->width;
    int found = NO_GAP, count = 0;
    for (int gap = 0; gap <= own->width; gap++)
        if (lines_up(grid, short_row, gap, false) || lines_up(grid, short_row, gap, true) ||
            is_widened(grid, short_row, gap))
            found = gap, count++;
    bool only_ends_early = short_row == grid.count - 1;
    for (int col = 0; only_ends_early && col < own->width; col++)
        only_ends_early =
            room_before(grid, short_row, col) <= room_before(grid, short_row - 1, col);
    if (count ? count == 1 && found == own->width && short_row == grid.count - 1 : only_ends_early)
        return own->width;
    /* Between commas a cell is left empty, so spaces there show only that one is lost. */
    return count == 1 && own->delimiter == ' ' && full->delimiter == ' ' ? found : NO_GAP;
}
