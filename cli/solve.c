/* jiugong solve */
#include "batch.h"
#include "commands.h"
#include "print.h"
#include "prose.h"
#include "record.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    format style;
    jg_notation notation;
    bool printed_one;
} printer;

static const char *status_name(const jg_result *result) {
    static const char *const names[] = {"optimal", "solved", "unsolvable", "unknown"};
    return result ? names[result->status] : "invalid";
}

static exit_status print_record(record_style style, const problem *asked, const jg_result *result,
                                jg_notation notation) {
    record out = {.style = style};
    problem_fields(&out, asked);
    text_field(&out, "status", status_name(result));
    number_field(&out, "length", result ? result->length : -1);
    number_field(&out, "lower_bound", result ? result->lower_bound : -1);
    moves_field(&out, "moves", asked->start, result ? result->moves : NULL, notation);
    text_field(&out, "notation", result ? NOTATION_NAMES[notation] : NULL);
    text_field(&out, "metric", result ? "single" : NULL);
    number_field(&out, "nodes", result ? (int64_t)result->nodes : -1);
    number_field(&out, "peak_stored", result ? (int64_t)result->peak_stored : -1);
    seconds_field(&out, "seconds", result ? result->seconds : -1);
    if (!result || style != JSON)
        text_field(&out, "error", asked->error);
    return end_record(&out);
}

static exit_status print_text(const problem *asked, const jg_result *result, jg_notation notation) {
    if (!result) {
        puts("invalid");
        return EXIT_DONE;
    }
    exit_status status = EXIT_DONE;
    print_problem(asked);
    print_verdict(asked, result);
    if (result->length > 0) {
        printf("Moves (%s notation, %s): ", NOTATION_NAMES[notation], NOTATION_MEANINGS[notation]);
        status = print_moves(asked->start, result->moves, notation);
        putchar('\n');
    }
    if (result->nodes)
        printf("Generated %" PRIu64 " position%s and stored at most %" PRIu64 ", in %.3g s.\n",
               result->nodes, plural(result->nodes), result->peak_stored, result->seconds);
    return status;
}

static exit_status print_boards(const jg_board *start, const char *moves) {
    jg_board *board = jg_board_copy(start, NULL);
    if (!board)
        return complain_of_memory();
    print_board(board, JG_LAYOUT_GRID);
    for (; *moves && !ferror(stdout); moves++) {
        jg_board_apply(board, moves, 1);
        putchar('\n');
        print_board(board, JG_LAYOUT_GRID);
    }
    jg_board_free(board);
    return EXIT_DONE;
}

/* The formats that print nothing but the answer. */
static exit_status print_bare(const printer *self, const problem *asked, const jg_result *result) {
    exit_status status = EXIT_DONE;
    if (!result || result->status == JG_STATUS_UNKNOWN) {
        puts(result ? "?" : "invalid");
    } else if (self->style == FORMAT_LENGTH) {
        if (result->status == JG_STATUS_SOLVED)
            fputs("<=", stdout);
        print_number_line(result->length);
    } else if (result->status == JG_STATUS_UNSOLVABLE) {
        puts("unsolvable");
    } else if (self->style == FORMAT_BOARDS) {
        status = print_boards(asked->start, result->moves);
    } else {
        status = print_moves(asked->start, result->moves, self->notation);
        putchar('\n');
    }
    return status;
}

static exit_status print_answer(void *user, const problem *asked, const jg_result *result) {
    printer *self = user;
    if (self->style == FORMAT_CSV && !self->printed_one)
        print_record(CSV_HEADER, asked, result, self->notation);
    if (self->printed_one)
        fputs(self->style == FORMAT_TEXT     ? "\n"
              : self->style == FORMAT_BOARDS ? "\n\n"
                                             : "",
              stdout);
    self->printed_one = true;
    exit_status status;
    if (self->style == FORMAT_TEXT)
        status = print_text(asked, result, self->notation);
    else if (self->style == FORMAT_JSON || self->style == FORMAT_CSV)
        status =
            print_record(self->style == FORMAT_JSON ? JSON : CSV, asked, result, self->notation);
    else
        status = print_bare(self, asked, result);
    return result ? worse(status, result_status(result)) : status;
}

static exit_status run(options *chosen) {
    printer self = {.style = (format)choice(chosen, OPT_FORMAT),
                    .notation = (jg_notation)choice(chosen, OPT_NOTATION)};
    return solve_all(chosen, self.style == FORMAT_LENGTH, print_answer, &self);
}

const command solve_command = {
    SOLVE,
    "solve",
    "[INPUT...]",
    "Solve every board given.",
    "An INPUT is a file, - for standard input (the default), or a board, such as\n"
    "123.46758, '1 2 3/4 5 0' or '[[4,1,2],[5,0,3]]'. A file may hold many.\n",
    "  jiugong solve 647850321\n"
    "  jiugong solve 13524678. --goal 46758123. --format length\n"
    "  jiugong solve '4 1 2/5 0 3' --notation numbers --format moves\n"
    "  jiugong solve 724506831 --algorithm astar --heuristic manhattan --format json\n",
    run,
};
