#include "output/svg.h"

#include "output/print.h"

#include <stdio.h>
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

static void print_offset(int cols, int cell) {
    printf("transform:translate(%dpx,%dpx)", cell % cols * CELL, cell / cols * CELL);
}

static void list_slides(const jg_board *start, const char *moves, int *tiles, slide *slides,
                        tile_slides *lists) {
    int cols = jg_board_cols(start), blank = 0;
    for (int cell = 0; cell < jg_board_rows(start) * cols; cell++)
        blank = (tiles[cell] = jg_board_tiles(start)[cell]) ? blank : cell;
    for (int step = 1; *moves; step++, moves++) {
        int from = blank + (*moves == 'u' ? -cols : *moves == 'd' ? cols : *moves == 'l' ? -1 : 1);
        tile_slides *list = &lists[tiles[blank] = tiles[from]];
        *(list->last ? &slides[list->last].next : &list->first) = step;
        slides[list->last = step] = (slide){from, blank, 0};
        blank = from;
    }
}

/* Style sheets reach across all the pictures in an HTML page, so each has names of its own. */
static unsigned name_for(const jg_board *start, const char *moves) {
    uint32_t hash = (uint32_t)jg_board_cols(start);
    for (int cell = 0; cell < jg_board_rows(start) * jg_board_cols(start); cell++)
        hash = (hash ^ jg_board_tiles(start)[cell]) * 16777619U;
    for (; *moves; moves++)
        hash = (hash ^ (uint8_t)*moves) * 16777619U;
    return hash;
}

static void print_keyframes(unsigned name, int tile, tile_slides list, const slide *slides,
                            int cols, int steps) {
    double percent = 100.0 / (steps + 2 * REST);
    printf(".j%x .t%d{animation-name:j%xt%d}@keyframes j%xt%d{", name, tile, name, tile, name,
           tile);
    for (int step = list.first; step; step = slides[step].next) {
        printf("%.7g%%{", (REST + step - 1) * percent);
        print_offset(cols, slides[step].from);
        printf("}%.7g%%%s{", (REST + step - 0.15) * percent, slides[step].next ? "" : ",100%");
        print_offset(cols, slides[step].to);
        putchar('}');
    }
    puts("}");
}

static void describe(const jg_result *result, jg_metric metric, char *text, size_t size) {
    if (result->length < 0)
        snprintf(text, size, result->status == JG_STATUS_UNSOLVABLE ? "unsolvable" : "no answer");
    else
        snprintf(text, size, "%d %smove%s, %s", result->length,
                 metric == JG_METRIC_MULTI ? "multi-tile " : "", plural((uint64_t)result->length),
                 result->status == JG_STATUS_OPTIMAL ? "shortest" : "not proven");
}

static void print_picture(const jg_board *start, unsigned name, const char *caption,
                          const slide *slides, const tile_slides *lists, int steps) {
    int rows = jg_board_rows(start), cols = jg_board_cols(start), cells = rows * cols;
    int board_width = cols * CELL + 2 * MARGIN, height = rows * CELL + 2 * MARGIN + CAPTION;
    int width = board_width < NARROWEST ? NARROWEST : board_width;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" "
           "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
           "font-family=\"system-ui,sans-serif\" text-anchor=\"middle\" fill=\"#27221c\">\n"
           "<title>A %dx%d sliding puzzle: %s</title>\n<style>\n"
           ".j%x g{animation:%.1fs ease-in-out infinite}.j%x rect{fill:#fffdf9}\n",
           width, height, width, height, rows, cols, caption, name,
           (steps + 2 * REST) * (steps > 200 ? 0.1 : 0.3), name);
    for (int tile = 1; tile < cells; tile++)
        if (lists[tile].first)
            print_keyframes(name, tile, lists[tile], slides, cols, steps);
    printf("@media (prefers-reduced-motion:reduce){.j%x g{animation:none!important}}\n</style>\n"
           "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#e6ddcd\"/>\n"
           "<text x=\"%d\" y=\"%d\" font-size=\"13\">%s</text>\n"
           "<g class=\"j%x\" transform=\"translate(%d %d)\" "
           "font-size=\"%d\" font-weight=\"600\">\n",
           name, width, height, width / 2, height - 14, caption, name, (width - cols * CELL) / 2,
           MARGIN, cells > 1000 ? 16 : 24);
    for (int cell = 0; cell < cells; cell++) {
        int tile = jg_board_tiles(start)[cell];
        if (tile)
            printf("<g class=\"t%d\" transform=\"translate(%d %d)\"><rect x=\"2\" y=\"2\" "
                   "width=\"%d\" height=\"%d\" "
                   "rx=\"8\"/><text x=\"%d\" y=\"%d\" dy=\".35em\">%d</text></g>\n",
                   tile, cell % cols * CELL, cell / cols * CELL, CELL - 4, CELL - 4, CELL / 2,
                   CELL / 2, tile);
    }
    puts("</g>\n</svg>");
}

exit_status print_svg(const problem *asked, const jg_result *result, jg_metric metric) {
    const char *moves = result->moves ? result->moves : "";
    size_t steps = strlen(moves);
    size_t cells = (size_t)jg_board_rows(asked->start) * (size_t)jg_board_cols(asked->start);
    if (steps > MOST_STEPS)
        return complain(EXIT_BAD_INPUT, "%zu steps are too many to animate; the most is %d", steps,
                        MOST_STEPS);
    int *tiles = calloc(cells, sizeof *tiles);
    slide *slides = calloc(steps + 1, sizeof *slides);
    tile_slides *lists = calloc(cells, sizeof *lists);
    bool allocated = tiles && slides && lists;
    if (allocated) {
        char caption[64];
        describe(result, metric, caption, sizeof caption);
        list_slides(asked->start, moves, tiles, slides, lists);
        print_picture(asked->start, name_for(asked->start, moves), caption, slides, lists,
                      (int)steps);
    }
    free(tiles);
    free(slides);
    free(lists);
    return allocated ? EXIT_DONE : complain_of_memory();
}
