/* jiugong judge --generate */
#include "commands/judge/modes.h"
#include "commands/solver_setup.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/output_file.h"
#include "platform/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_TESTS = 10,
    MOST_TESTS = 100000,
    SEEN_SLOTS = 2 * MOST_TESTS + 1,
    TRIES_FOR_A_NEW_TEST = 30
};

exit_status count_tests(const options *chosen, int otherwise, int *count) {
    uint64_t asked = whole_value(chosen, OPT_COUNT, (uint64_t)otherwise);
    *count = asked <= MOST_TESTS ? (int)asked : 0;
    return *count ? EXIT_DONE
                  : complain(EXIT_BAD_INPUT, "--count must be from 1 to %d here", MOST_TESTS);
}

void append_input(void *user, const char *text, size_t size) {
    made_test *made = user;
    char *grown = made->input || !made->size ? realloc(made->input, made->size + size + 1) : NULL;
    if (grown) {
        memcpy(grown + made->size, text, size);
        grown[made->size + size] = '\0';
    } else {
        free(made->input);
    }
    made->input = grown;
    made->size += size;
}

exit_status make_test(const options *chosen, const jg_judge *judge, jg_solver *solver,
                      uint64_t seed, int index, int count, made_test *made) {
    *made = (made_test){0};
    jg_error error;
    jg_code code =
        count ? jg_judge_generate_set(judge, solver, chosen->rows, seed, index, count, append_input,
                                      made, &error)
              : jg_judge_generate(judge, solver, chosen->rows, seed, append_input, made, &error);
    if (!code && !made->input)
        return complain_of_memory();
    made->test = code ? NULL : jg_test_new(judge, solver, made->input, made->size, &error);
    return interrupted() ? EXIT_INTERRUPTED : made->test ? EXIT_DONE : complain_of(&error);
}

void free_test(made_test *made) {
    free(made->input);
    jg_test_free(made->test);
}

/* ---- A set of files ---- */

static const char *const endings[] = {"in", "out"};

static const char *path_of(const char *folder, int index, const char *ending,
                           char path[LONGEST_PATH]) {
    snprintf(path, LONGEST_PATH, "%s/%d.%s", folder, index + 1, ending);
    return path;
}

/* A setter's own tests must not be overwritten. */
static exit_status prepare_folder(const char *folder, int count) {
    char path[LONGEST_PATH];
    if (!make_folder(folder))
        return complain(EXIT_SYSTEM, "cannot make the folder %s: %s", folder,
                        describe_errno(errno));
    for (int i = 0; i < 2 * count; i++)
        if (name_is_taken(path_of(folder, i / 2, endings[i % 2], path)))
            return complain(EXIT_BAD_INPUT, "%s exists already; remove it, or give another --out",
                            path);
    return EXIT_DONE;
}

static exit_status save(const char *path, const char *text) {
    return write_new_file(path, text)
               ? EXIT_DONE
               : complain(EXIT_SYSTEM, "cannot write %s: %s", path, describe_errno(errno));
}

/* Whether an input was made before; if not, it is remembered. `seen` is a hash table of the
 * inputs' FNV-1a hashes, and a collision only costs another try. */
static bool is_repeat(uint64_t seen[SEEN_SLOTS], const char *input) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *input; input++)
        hash = (hash ^ (uint8_t)*input) * 0x100000001B3U;
    size_t slot = hash % SEEN_SLOTS;
    while (seen[slot] && seen[slot] != hash)
        slot = (slot + 1) % SEEN_SLOTS;
    bool was_seen = seen[slot];
    seen[slot] = hash;
    return was_seen;
}

/* Tries other seeds while the input is a repeat. */
static exit_status make_new_test(const options *chosen, const jg_judge *judge, jg_solver *solver,
                                 uint64_t seed, int index, int count, uint64_t *seen,
                                 made_test *made) {
    for (int tries = 1;; tries++, free_test(made)) {
        exit_status status = make_test(chosen, judge, solver, seed++, index, count, made);
        if (status || !is_repeat(seen, made->input) || tries == TRIES_FOR_A_NEW_TEST)
            return status;
    }
}

static exit_status write_set(const options *chosen, const jg_judge *judge, jg_solver *solver) {
    const char *folder = chosen->values[OPT_OUT].text;
    uint64_t seed = seed_of(chosen);
    uint64_t *seen = calloc(SEEN_SLOTS, sizeof *seen);
    if (!seen)
        return complain_of_memory();
    int count;
    exit_status status = count_tests(chosen, DEFAULT_TESTS, &count);
    for (int i = 0; i < count && !status; i++) {
        char text[LONGEST_PATH];
        made_test made;
        snprintf(text, sizeof text, _("test %d of %d"), i + 1, count);
        draw_progress(text);
        status = make_new_test(chosen, judge, solver, seed, i, count, seen, &made);
        status = status || i ? status : prepare_folder(folder, count);
        status = status ? status : save(path_of(folder, i, endings[0], text), made.input);
        status =
            status ? status : save(path_of(folder, i, endings[1], text), jg_test_answer(made.test));
        free_test(&made);
    }
    free(seen);
    return status;
}

exit_status generate_tests(const options *chosen, const jg_judge *judge) {
    jg_solver *solver;
    jg_error error;
    exit_status status = open_solver(chosen, &solver);
    if (!status && given(chosen, OPT_OUT))
        status = write_set(chosen, judge, solver);
    else if (!status && jg_judge_generate(judge, solver, chosen->rows, seed_of(chosen), write_out,
                                          NULL, &error))
        status = complain_of(&error);
    close_solver(solver);
    return status;
}
