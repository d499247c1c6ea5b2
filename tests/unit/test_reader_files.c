/* Files that courses and researchers published, from the folder named by JIUGONG_TEST_DATA. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#endif

#include <jiugong.h>

#include <dirent.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum {
    MOST_TILES = 4096,
    MOST_BYTES = 65536
};

typedef struct {
    int tiles[MOST_TILES];
    int tile_count, boards, cols, faults, fault_line;
    char message[512];
} contents;

static const char *data_path(const char *folder, const char *name) {
    static char path[4096];
    const char *root = getenv("JIUGONG_TEST_DATA");
    if (!root || !*root)
        skip();
    snprintf(path, sizeof path, "%s/%s/%s", root ? root : "", folder, name);
    return path;
}

static const char *load(const char *folder, const char *name) {
    static char text[MOST_BYTES];
    FILE *file = fopen(data_path(folder, name), "rb");
    assert_non_null(file);
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    return text;
}

/* Every number outside comments: a parse that shares nothing with the reader. */
static void list_numbers(const char *text, contents *found) {
    found->tile_count = 0;
    while (*text && found->tile_count < MOST_TILES) {
        char *end;
        if (*text >= '0' && *text <= '9') {
            found->tiles[found->tile_count++] = (int)strtol(text, &end, 10);
            text = end;
        } else {
            text += *text == '#' ? strcspn(text, "\n") : 1;
        }
    }
}

static void read_boards(const char *text, bool pairs, contents *found) {
    memset(found, 0, sizeof *found);
    jg_reader *reader = jg_reader_new();
    jg_reader_set_pairs(reader, pairs);
    jg_reader_feed(reader, text, strlen(text));
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            jg_reader_feed(reader, NULL, 0);
        } else if (item->kind == JG_ITEM_BOARD) {
            found->boards++;
            found->cols = jg_board_cols(item->board);
            int cells = jg_board_rows(item->board) * found->cols;
            for (int cell = 0; cell < cells && found->tile_count < MOST_TILES; cell++)
                found->tiles[found->tile_count++] = jg_board_tiles(item->board)[cell];
        } else if (item->kind != JG_ITEM_NOTE) {
            found->faults++;
            found->fault_line = (int)item->line;
            snprintf(found->message, sizeof found->message, "%s", item->message);
        }
    }
    jg_reader_free(reader);
}

static contents expected, found;

static void check_sized_grids(const char *folder) {
    DIR *listing = opendir(data_path(folder, ""));
    int files = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (entry->d_name[0] == '.' || strstr(entry->d_name, "malformed"))
            continue;
        const char *text = load(folder, entry->d_name);
        list_numbers(text, &expected);
        read_boards(text, false, &found);
        assert_string_equal(found.message, "");
        assert_int_equal(found.boards, 1);
        assert_int_equal(found.cols, expected.tiles[0]);
        assert_int_equal(found.tile_count, expected.tile_count - 1);
        assert_memory_equal(found.tiles, expected.tiles + 1,
                            (size_t)found.tile_count * sizeof(int));
        files++;
    }
    if (listing)
        closedir(listing);
    assert_true(files > 10);
}

static void course_files(void **state) {
    (void)state;
    check_sized_grids("princeton");
    check_sized_grids("42");
}

static void malformed_course_files(void **state) {
    (void)state;
    static const struct {
        const char *name, *cause;
        int line;
    } files[] = {
        {"malformed-0.txt", "4 tiles", 3},      {"malformed-1.txt", "'a'", 3},
        {"malformed-3.txt", "2 tiles", 4},      {"malformed-5.txt", "width", 2},
        {"malformed-empty.txt", "no board", 2},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        read_boards(load("42", files[i].name), false, &found);
        assert_int_equal(found.faults, 1);
        assert_int_equal(found.fault_line, files[i].line);
        assert_non_null(strstr(found.message, files[i].cause));
    }
}

static void check_saved(const char *saved, const char *benchmark, int boards) {
    list_numbers(load("benchmarks", benchmark), &expected);
    read_boards(load("saved", saved), false, &found);
    assert_string_equal(found.message, "");
    assert_int_equal(found.boards, boards);
    assert_memory_equal(found.tiles, expected.tiles, (size_t)found.tile_count * sizeof(int));
}

static void saved_benchmarks(void **state) {
    (void)state;
    check_saved("korf100-numbered-crlf.txt", "korf100.txt", 100);
    check_saved("korf-first10.csv", "korf100.txt", 10);
    check_saved("korf-felner50-commas.txt", "korf-felner50.txt", 50);
}

static void judges_samples(void **state) {
    (void)state;
    static const struct {
        const char *name;
        bool pairs;
        int items;
    } files[] = {
        {"lanqiao-1.in", true, 1}, {"hdu3567.in", true, 2},          {"uva10181.in", false, 2},
        {"uva652.in", false, 1},   {"uva652-no-count.in", false, 1}, {"aizu-13B.in", false, 1},
        {"aizu-13C.in", false, 1}, {"leetcode773-1.in", false, 1},   {"luogu-p1379.in", false, 1},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        read_boards(load("judges", files[i].name), files[i].pairs, &found);
        assert_string_equal(found.message, "");
        assert_int_equal(found.boards, files[i].items);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(course_files),
        cmocka_unit_test(malformed_course_files),
        cmocka_unit_test(saved_benchmarks),
        cmocka_unit_test(judges_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
