/* Boards written with a row on each line. Nothing marks where such a grid ends: 1 2 3 and 4 0 5 are
 * both a 2x3 board and the top of a 3x3. So rows wait in a sheet, and after each new one the
 * rules in layout.h are asked afresh: do the first rows now make an item? Size lines and counts
 * wait there too, since "3 2" may be either a size or a row. */
#ifndef JG_TEXT_READER_GRID_H
#define JG_TEXT_READER_GRID_H

#include "text/reader/items.h"

/* Starts out zeroed, but for `out_of_memory` in each sheet. */
typedef struct {
    sheet rows, scratch;
    shape previous; /* of the last grid that was a board */
    int empty_lines;
    bool skipping;      /* the rest of a grid that was refused as too large */
    bool has_ended;     /* at an empty line, but waits to see if the number above it is a count */
    bool last_in_doubt; /* the last row is one tile, unless more compact rows follow it */
} grid;

/* Whether the only row of `line` goes on with the waiting rows, whatever else it could be. */
bool jg_grid_wants(const grid *self, const sheet *line, const items *out);

/* The shape that a board on the next line should have, if that is known. */
shape jg_grid_expects(const grid *self, const items *out);

void jg_grid_add(grid *self, const sheet *from, int index, items *out);

/* Takes the only row of `line` as a board if it can only be that, and else adds it. */
void jg_grid_offer(grid *self, const sheet *line, items *out);

void jg_grid_empty_line(grid *self, items *out);

/* A line with no digit, and an = for each cell of the row above it, may be a row of walls. This
 * marks the row above, so that if the reader skips the line, a board that spans it is refused. */
void jg_grid_note_walls(grid *self, span text, int64_t line);

/* Judges all waiting rows, since something else follows them, or since the input ends. */
void jg_grid_close(grid *self, items *out);
void jg_grid_end(grid *self, items *out);

void jg_grid_free(grid *self);

#endif
