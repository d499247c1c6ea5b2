/* jiugong judge --class, or --against with several programs or a --format: a row for each program.
 */
#include "commands/judge/contest.h"
#include "input/folder.h"
#include "output/print.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLASS_TRIALS = 96, /* the fewest that cover every kind of case */
    COLUMNS = 6,
    CELL_SIZE = 1024,
    INPUT_BYTES = 36 /* of a failing input, in the table */
};

static const struct {
    const char *name, *words;
} verdicts[] = {
    [ACCEPTED] = {"accepted", N_("accepted")},
    [WRONG_ANSWER] = {"wrong-answer", N_("wrong answer")},
    [WRONG_FORMAT] = {"wrong-format", N_("wrong format")},
    [TIME_LIMIT] = {"time-limit", N_("time limit")},
    [MEMORY_LIMIT] = {"memory-limit", N_("memory limit")},
    [OUTPUT_LIMIT] = {"output-limit", N_("output limit")},
    [RUNTIME_ERROR] = {"runtime-error", N_("runtime error")},
    [NOT_RUN] = {"not-run", N_("could not run")},
};

/* NULL if no input is to blame. */
static const trial *failing_trial(const entrant *program) {
    return program->first.kind && program->first.kind != NOT_RUN ? program->first.on : NULL;
}

static void write_standing(const contest *held, const entrant *program, jg_style style) {
    const trial *on = failing_trial(program);
    char seed[32];
    snprintf(seed, sizeof seed, "seed %" PRIu64, on ? on->seed : 0);
    jg_standing row = {program->name,
                       verdicts[program->first.kind].name,
                       program->passed,
                       held->trials.count,
                       program->tried,
                       program->most_seconds,
                       .megabytes = program->most_bytes / MEGABYTE};
    if (on) {
        row.failed_on = on->file ? on->file : seed;
        row.input = on->made.input;
        row.expected = jg_test_answer(on->made.test);
        row.actual = program->first.output;
    }
    jg_standing_write(&row, style, write_out, NULL);
}

/* ---- The table ---- */

typedef char table_row[COLUMNS][CELL_SIZE];

/* A file's name; or a generated input, on one line. */
static void describe_input(const trial *on, char *cell) {
    if (on->file) {
        snprintf(cell, CELL_SIZE, "%s", on->file);
        return;
    }
    bool is_cut = on->made.size - 1 > INPUT_BYTES; /* without its last line feed */
    snprintf(cell, CELL_SIZE, "%.*s%s", is_cut ? INPUT_BYTES : (int)on->made.size - 1,
             on->made.input, is_cut ? "..." : "");
    for (char *at = cell; (at = strchr(at, '\n'));)
        *at = '/';
}

/* The headings, if there is no program. */
static void fill_row(const contest *held, const entrant *program, table_row cells) {
    static const char *const headings[COLUMNS] = {N_("program"), N_("verdict"),
                                                  N_("passed"),  N_("time"),
                                                  N_("memory"),  N_("smallest failing input")};
    for (int column = 0; column < COLUMNS; column++)
        snprintf(cells[column], CELL_SIZE, "%s", program ? "" : _(headings[column]));
    if (!program)
        return;
    snprintf(cells[0], CELL_SIZE, "%s", program->name);
    snprintf(cells[1], CELL_SIZE, "%s", _(verdicts[program->first.kind].words));
    snprintf(cells[2], CELL_SIZE, "%d/%d", program->passed, held->trials.count);
    snprintf(cells[3], CELL_SIZE, "%.0f ms", program->most_seconds * 1e3);
    snprintf(cells[4], CELL_SIZE, "%.1f MB", program->most_bytes / MEGABYTE);
    if (failing_trial(program))
        describe_input(failing_trial(program), cells[5]);
}

static void print_row(const entrant *program, table_row cells, const int widths[COLUMNS]) {
    print_cell(cells[0], -widths[0] - 2);
    if (program)
        use_colour(program->first.kind ? RED : GREEN);
    print_cell(cells[1], -widths[1]);
    use_colour(PLAIN);
    for (int column = 2; column < COLUMNS - 1; column++)
        print_cell(cells[column], widths[column] + 2);
    fputs(*cells[COLUMNS - 1] ? "  " : "", stdout);
    print_name(cells[COLUMNS - 1]);
    putchar('\n');
}

/* The first pass only measures the columns. */
static void print_table(const contest *held) {
    table_row cells;
    int widths[COLUMNS] = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = -1; i < held->count; i++) {
            const entrant *program = i < 0 ? NULL : &held->entrants[i];
            if (program && !program->is_finished)
                continue;
            fill_row(held, program, cells);
            for (int column = 0; column < COLUMNS; column++)
                widths[column] = width_of(cells[column]) > widths[column] ? width_of(cells[column])
                                                                          : widths[column];
            if (pass)
                print_row(program, cells, widths);
        }
    }
}

/* After an interruption, the programs that were finished still get their rows. */
static exit_status print_standings(const contest *held, format style) {
    int rows = 0, accepted = 0;
    bool has_skipped = false;
    for (int i = 0; i < held->count; i++) {
        const entrant *each = &held->entrants[i];
        if (!each->is_finished)
            continue;
        if (!rows++ && style == FORMAT_CSV)
            write_standing(held, each, JG_STYLE_CSV_HEADER);
        if (style != FORMAT_TEXT)
            write_standing(held, each, style == FORMAT_CSV ? JG_STYLE_CSV : JG_STYLE_JSON);
        accepted += !each->first.kind;
        has_skipped |= failing_trial(each) && each->tried < held->trials.count;
    }
    if (!rows)
        return EXIT_DONE;
    if (style == FORMAT_TEXT)
        print_table(held);
    if (rows < held->count)
        return complain(EXIT_NO, "stopped with only %d of the %d programs tried to the end", rows,
                        held->count);
    return complain(accepted == rows ? EXIT_DONE : EXIT_NO, "%d of the %d program%s passed%s",
                    accepted, rows, plural((uint64_t)rows),
                    has_skipped ? _("; after one broke a limit, its larger inputs were left out")
                                : "");
}

/* ---- The programs ---- */

/* On a memory stick, every file is marked as executable. */
static bool is_built(const char *path) {
    return is_program(path) && !has_ending(path, ".c|.cc|.cpp|.h|.java|.pas|.txt");
}

static exit_status find_programs(const char *folder, file_list *files) {
    exit_status status = list_folder(folder, is_built, files);
    if (!status && !files->count)
        return complain(EXIT_BAD_INPUT, "%s has no executable files: compile the programs first",
                        folder);
    if (!status && *files->left_out)
        complain(EXIT_DONE, "note: left out what is not an executable file in %s: %s", folder,
                 files->left_out);
    return status;
}

/* Takes over `command`, which is NULL if there was no memory for it. */
static exit_status enter(contest *held, const char *name, char *command) {
    entrant *grown =
        command ? realloc(held->entrants, ((size_t)held->count + 1) * sizeof *grown) : NULL;
    if (!grown) {
        free(command);
        return complain_of_memory();
    }
    held->entrants = grown;
    grown[held->count++] = (entrant){name, .command = command};
    return EXIT_DONE;
}

exit_status test_class(const options *chosen, const jg_judge *judge) {
    const char *folder = chosen->values[OPT_CLASS].text;
    file_list files = {0};
    contest held = {.usual_trials = CLASS_TRIALS};
    exit_status status = folder ? find_programs(folder, &files) : EXIT_DONE;
    for (int i = 0; i < files.count && !status; i++)
        status = enter(&held, files.items[i].name, command_to_run(files.items[i].path));
    for (int i = 0; i < chosen->program_count && !status; i++)
        status = enter(&held, chosen->programs[i], strdup(chosen->programs[i]));
    status = status ? status : hold_contest(&held, chosen, judge);
    status = worse(status, print_standings(&held, (format)choice(chosen, OPT_FORMAT)));
    for (int i = 0; i < held.count; i++)
        free((char *)held.entrants[i].command);
    free(held.entrants);
    free_trials(&held.trials);
    free_file_list(&files);
    return status;
}
