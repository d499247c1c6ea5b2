/* A solution as an SVG picture, animated by CSS alone. */
#include "base/error.h"
#include "board/board.h"
#include "text/writer/caption.h"
#include "text/writer/record.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL = 60,
    MARGIN = 8,
    CAPTION = 30,
    NARROWEST = 196, /* room for the caption */
    REST = 5,        /* steps' worth of stillness at each end */
    MOST_STEPS = 100000
};

/* Each tile's slides form a list. Step numbers start at 1, so that 0 ends it. */
typedef struct {
    int from, to, next;
} slide;

typedef struct {
    int first, last;
} tile_slides;

static void put_offset(writer *out, int cols, int cell) {
    jg_put_formatted(out, "transform:translate(%dpx,%dpx)", cell % cols * CELL, cell / cols * CELL);
}

/* Makes the moves on `board`. */
static void list_slides(jg_board *board, const char *moves, slide *slides, tile_slides *lists) {
    for (int step = 1, blank = board_blank(board); *moves; step++, moves++) {
        int from = blank + move_offset(board->cols, letter_move(*moves));
        tile_slides *list = &lists[board->tiles[blank] = board->tiles[from]];
        *(list->last ? &slides[list->last].next : &list->first) = step;
        slides[list->last = step] = (slide){from, blank, 0};
        blank = from;
    }
}

/* Style sheets reach across all the pictures in an HTML page, so each has names of its own. */
static unsigned name_for(const jg_board *start, const char *moves) {
    uint32_t hash = (uint32_t)start->cols;
    for (int cell = 0; cell < start->rows * start->cols; cell++)
        hash = (hash ^ start->tiles[cell]) * 16777619U;
    for (; *moves; moves++)
        hash = (hash ^ (uint8_t)*moves) * 16777619U;
    return hash;
}

static void put_keyframes(writer *out, unsigned name, int tile, tile_slides list,
                          const slide *slides, int cols, int steps) {
    double percent = 100.0 / (steps + 2 * REST);
    jg_put_formatted(out, ".j%x .t%d{animation-name:j%xt%d}@keyframes j%xt%d{", name, tile, name,
                     tile, name, tile);
    for (int step = list.first; step; step = slides[step].next) {
        jg_put_real(out, "%.7g", (REST + step - 1) * percent);
        put_text(out, "%{");
        put_offset(out, cols, slides[step].from);
        put(out, '}');
        jg_put_real(out, "%.7g", (REST + step - 0.15) * percent);
        put_text(out, slides[step].next ? "%{" : "%,100%{");
        put_offset(out, cols, slides[step].to);
        put(out, '}');
    }
    put_text(out, "}\n");
}

static void put_picture(writer *out, const jg_board *start, unsigned name, const jg_result *result,
                        jg_metric metric, const slide *slides, const tile_slides *lists,
                        int steps) {
    int rows = start->rows, cols = start->cols, cells = rows * cols;
    int board_width = cols * CELL + 2 * MARGIN, height = rows * CELL + 2 * MARGIN + CAPTION;
    int tenths = (steps + 2 * REST) * (steps > 200 ? 1 : 3); /* of a second, for one loop */
    int width = board_width < NARROWEST ? NARROWEST : board_width;
    jg_put_formatted(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" "
        "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
        "font-family=\"system-ui,sans-serif\" text-anchor=\"middle\" fill=\"#27221c\">\n"
        "<title>A %dx%d sliding puzzle: ",
        width, height, width, height, rows, cols);
    jg_put_verdict(out, result, metric);
    jg_put_formatted(out,
                     "</title>\n<style>\n"
                     ".j%x g{animation:%d.%ds ease-in-out infinite}.j%x rect{fill:#fffdf9}\n",
                     name, tenths / 10, tenths % 10, name);
    for (int tile = 1; tile < cells; tile++)
        if (lists[tile].first)
            put_keyframes(out, name, tile, lists[tile], slides, cols, steps);
    jg_put_formatted(
        out,
        "@media (prefers-reduced-motion:reduce){.j%x g{animation:none!important}}\n</style>\n"
        "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#e6ddcd\"/>\n"
        "<text x=\"%d\" y=\"%d\" font-size=\"13\">",
        name, width, height, width / 2, height - 14);
    jg_put_verdict(out, result, metric);
    jg_put_formatted(out,
                     "</text>\n"
                     "<g class=\"j%x\" transform=\"translate(%d %d)\" "
                     "font-size=\"%d\" font-weight=\"600\">\n",
                     name, (width - cols * CELL) / 2, MARGIN, cells > 1000 ? 16 : 24);
    for (int cell = 0; cell < cells; cell++) {
        int tile = start->tiles[cell];
        if (tile)
            jg_put_formatted(
                out,
                "<g class=\"t%d\" transform=\"translate(%d %d)\"><rect x=\"2\" y=\"2\" "
                "width=\"%d\" height=\"%d\" "
                "rx=\"8\"/><text x=\"%d\" y=\"%d\" dy=\".35em\">%d</text></g>\n",
                tile, cell % cols * CELL, cell / cols * CELL, CELL - 4, CELL - 4, CELL / 2,
                CELL / 2, name_on(start, tile));
    }
    put_text(out, "</g>\n</svg>\n");
}

jg_code jg_svg_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                     void *user, jg_error *error) {
    if (jg_check_drawable(record, result, write, error))
        return JG_ERROR_INPUT;
    const char *moves = result->moves ? result->moves : "";
    size_t steps = strlen(moves);
    if (steps > MOST_STEPS)
        return jg_fail(error, JG_ERROR_INPUT, "%zu steps are too many to animate; the most is %d",
                       steps, MOST_STEPS);
    if (jg_check_moves(record->start, moves, error))
        return JG_ERROR_INPUT;
    jg_board *board = jg_board_copy(record->start, NULL);
    slide *slides = calloc(steps + 1, sizeof *slides);
    tile_slides *lists = calloc((size_t)board_cells(record->start), sizeof *lists);
    bool allocated = board && slides && lists;
    if (allocated) {
        writer out;
        writer_open(&out, write, user);
        list_slides(board, moves, slides, lists);
        put_picture(&out, record->start, name_for(record->start, moves), result, record->metric,
                    slides, lists, (int)steps);
        jg_writer_flush(&out);
    }
    jg_board_free(board);
    free(slides);
    free(lists);
    return allocated ? JG_OK : jg_fail_memory(error);
}
