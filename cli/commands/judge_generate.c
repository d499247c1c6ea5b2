/* jiugong judge --generate */
#include "commands/judge_modes.h"
#include "commands/solver_setup.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <errno.h>
#include <limits.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    DEFAULT_TESTS = 10,
    MOST_TESTS = 100000,
    TRIES_FOR_A_NEW_TEST = 30
};

exit_status count_tests(const options *chosen, int otherwise, int *count) {
    uint64_t asked = whole_value(chosen, OPT_COUNT, (uint64_t)otherwise);
    *count = asked <= MOST_TESTS ? (int)asked : 0;
    return *count ? EXIT_DONE
                  : complain(EXIT_BAD_INPUT, "--count must be from 1 to %d here", MOST_TESTS);
}

exit_status make_test(const options *chosen, const jg_judge *judge, jg_solver *solver,
                      uint64_t seed, int index, int count, made_test *made) {
    *made = (made_test){0};
    FILE *stream = open_memstream(&made->input, &made->size);
    if (!stream)
        return complain_of_memory();
    jg_error error;
    jg_code code = count ? jg_judge_generate_set(judge, solver, chosen->rows, seed, index, count,
                                                 write_to_stream, stream, &error)
                         : jg_judge_generate(judge, solver, chosen->rows, seed, write_to_stream,
                                             stream, &error);
    if (ferror(stream) | fclose(stream))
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

static const char *path_of(const char *folder, int index, const char *ending, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%d.%s", folder, index + 1, ending);
    return path;
}

/* Makes the folder, with any that it lies in. A setter's own tests must not be overwritten. */
static exit_status prepare_folder(const char *folder, int count) {
    char path[PATH_MAX];
    struct stat facts;
    for (size_t end = 1; end <= strlen(folder); end++) {
        snprintf(path, sizeof path, "%.*s", (int)end, folder);
        if ((!folder[end] || folder[end] == '/') && stat(path, &facts) && mkdir(path, 0777))
            return complain(EXIT_SYSTEM, "cannot make the folder %s: %s", path, strerror(errno));
    }
    for (int i = 0; i < 2 * count; i++)
        if (lstat(path_of(folder, i / 2, endings[i % 2], path), &facts) == 0)
            return complain(EXIT_BAD_INPUT, "%s exists already; remove it, or give another --out",
                            path);
    return EXIT_DONE;
}

static exit_status save(const char *path, const char *text) {
    FILE *file = fopen(path, "wx");
    if (file && ((fputs(text, file) < 0) | fclose(file)) == 0)
        return EXIT_DONE;
    exit_status status = complain(EXIT_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    if (file)
        remove(path);
    return status;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

/* Tries other seeds while the input is one of `*earlier`, a tsearch tree, which it then joins. */
static exit_status make_new_test(const options *chosen, const jg_judge *judge, jg_solver *solver,
                                 uint64_t seed, int index, int count, void **earlier,
                                 made_test *made) {
    for (int tries = 1;; tries++, free_test(made)) {
        exit_status status = make_test(chosen, judge, solver, seed++, index, count, made);
        bool is_repeat = !status && tfind(made->input, earlier, compare_texts);
        if (status || (is_repeat && tries == TRIES_FOR_A_NEW_TEST))
            return status;
        if (is_repeat)
            continue;
        char *copy = strdup(made->input);
        if (copy && tsearch(copy, earlier, compare_texts))
            return EXIT_DONE;
        free(copy);
        return complain_of_memory();
    }
}

static exit_status write_set(const options *chosen, const jg_judge *judge, jg_solver *solver) {
    const char *folder = chosen->values[OPT_OUT].text;
    uint64_t seed = seed_of(chosen);
    void *earlier = NULL;
    int count;
    exit_status status = count_tests(chosen, DEFAULT_TESTS, &count);
    for (int i = 0; i < count && !status; i++) {
        char text[PATH_MAX];
        made_test made;
        snprintf(text, sizeof text, "test %d of %d", i + 1, count);
        draw_progress(text);
        status = make_new_test(chosen, judge, solver, seed, i, count, &earlier, &made);
        status = status || i ? status : prepare_folder(folder, count);
        status = status ? status : save(path_of(folder, i, endings[0], text), made.input);
        status =
            status ? status : save(path_of(folder, i, endings[1], text), jg_test_answer(made.test));
        free_test(&made);
    }
    tdestroy(earlier, free);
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
