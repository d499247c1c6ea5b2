/* The checkpoint's log, against a model of it; and lists that are kept on disk. */
/* file labels: arm */
#include "../support.h"

#include "checkpoint/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BOARDS = 300,
    FINGERPRINT = 7
};

static const char *folder;
static char path[64];

static void make_path(void) {
    folder = new_folder();
    snprintf(path, sizeof path, "%s/checkpoint", folder);
}

static struct stat status_of_file(void) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status;
}

/* A record is known by a stamp, which also gives the size and the bytes of its units. */
static size_t units_size(uint64_t stamp) {
    return stamp % 41 ? stamp % 7 : 70000 + stamp % 1000;
}

static uint64_t add_record(checkpoint_log *log, uint64_t board, uint64_t stamp, uint64_t replaced) {
    static char units[80000];
    record_head head = {board, {.nodes = stamp}, .sizes[PART_UNITS] = units_size(stamp)};
    uint64_t size = jg_log_append(log, &head, replaced);
    jg_log_write(log, memset(units, (char)stamp, units_size(stamp)), units_size(stamp));
    return size;
}

static void check_units(void *stamp, const char *bytes, size_t size) {
    assert_true(bytes[0] == (char)*(uint64_t *)stamp && bytes[size - 1] == bytes[0]);
}

/* Returns the record's size; a stamp of 0 means that there should be none. */
static uint64_t expect_record(log_reader *earlier, uint64_t board, uint64_t stamp) {
    assert_int_equal(jg_log_next_board(earlier) == board, stamp != 0);
    if (!stamp)
        return 0;
    stored_record saved = jg_log_take(earlier);
    assert_int_equal(saved.head.result.nodes, stamp);
    assert_int_equal(saved.ends - saved.parts_begin, units_size(stamp));
    assert_true(jg_window_copy(saved.window, saved.parts_begin, saved.ends, check_units, &stamp));
    return saved.ends - saved.begins;
}

/* Leaves the file as a run would that is killed: it appends plenty, but commits none of it. */
static void crash_while_writing(uint64_t board) {
    checkpoint_log *log;
    assert_int_equal(jg_log_open(&log, path, FINGERPRINT, NULL), JG_OK);
    for (int i = 0; i < 3; i++)
        add_record(log, board, 41, 0);
    file stream = {0};
    assert_true(jg_file_open(&stream, path));
    char *bytes = malloc(stream.size);
    size_t size = stream.size;
    assert_true(jg_file_read(&stream, bytes, size, 0));
    jg_file_close(&stream);
    assert_int_equal(jg_log_close(log, NULL), JG_OK);
    assert_true(jg_file_open_to_write(&stream, path) && jg_file_truncate(&stream, 0) &&
                jg_file_write(&stream, bytes, size, 0));
    jg_file_close(&stream);
    free(bytes);
}

TEST(the_last_committed_record_of_each_board_is_what_is_read) {
    make_path();
    uint64_t seed = 1, model[BOARDS] = {0}, stamp = 0, live = 0, sizes[BOARDS] = {0};
    for (int run = 0; run < 40; run++) {
        checkpoint_log *log;
        assert_int_equal(jg_log_open(&log, path, FINGERPRINT, NULL), JG_OK);
        uint64_t end = run == 39 ? BOARDS : random_below(&seed, BOARDS);
        for (uint64_t board = 0; board < end; board++) {
            assert_int_equal(expect_record(jg_log_earlier_records(log), board, model[board]),
                             sizes[board]);
            while (random_below(&seed, 100) < (model[board] ? 15U : 80U)) {
                live -= sizes[board];
                live += sizes[board] = add_record(log, board, model[board] = ++stamp, sizes[board]);
                if (!random_below(&seed, 50))
                    assert_int_equal(jg_log_commit(log, NULL), JG_OK);
            }
        }
        assert_int_equal(jg_log_earlier_records(log)->failure, 0);
        assert_int_equal(jg_log_close(log, NULL), JG_OK);
        assert_in_range(status_of_file().st_size, live, 2 * live + 2 * WINDOW_BYTES);
        if (run % 4 == 1)
            crash_while_writing(random_below(&seed, BOARDS));
    }
    assert_int_equal(remove(path), 0);
    assert_int_equal(rmdir(folder), 0); /* so nothing else was left there */
}

TEST(a_save_appends_what_is_new_and_the_file_stays_locked) {
    make_path();
    checkpoint_log *log, *second;
    jg_error error;
    assert_int_equal(jg_log_open(&log, path, FINGERPRINT, NULL), JG_OK);
    struct stat before = status_of_file();
    file first = {0};
    assert_true(jg_file_open(&first, path));
    uint64_t size = 0;
    for (uint64_t board = 0; board < 5; board++) {
        before.st_size += (off_t)(size = add_record(log, board, 41, 0));
        assert_int_equal(jg_log_commit(log, NULL), JG_OK);
        assert_int_equal(status_of_file().st_size, before.st_size);
        assert_true(jg_file_is_at(&first, path));
    }
    /* Saving one board again and again has the file replaced. */
    for (int save = 0; save < 20; save++) {
        add_record(log, 4, 41, size);
        assert_int_equal(jg_log_commit(log, NULL), JG_OK);
        assert_in_range(status_of_file().st_size, before.st_size, 2 * before.st_size);
        assert_int_equal(jg_log_open(&second, path, FINGERPRINT, &error), JG_ERROR_INPUT);
        assert_non_null(strstr(error.message, "in use"));
    }
    assert_false(jg_file_is_at(&first, path));
    jg_file_close(&first);
    assert_int_equal(jg_log_close(log, NULL), JG_OK);
    assert_int_equal(jg_log_open(&second, path, FINGERPRINT, NULL), JG_OK);
    assert_int_equal(jg_log_close(second, NULL), JG_OK);
    remove_folder(folder);
}

TEST(any_changed_byte_is_noticed) {
    make_path();
    checkpoint_log *log;
    assert_int_equal(jg_log_open(&log, path, FINGERPRINT, NULL), JG_OK);
    add_record(log, 0, 5, 0);
    add_record(log, 1, 6, 0);
    assert_int_equal(jg_log_close(log, NULL), JG_OK);
    for (long at = 0; at < status_of_file().st_size; at++) {
        for (int twice = 0; twice < 2; twice++) {
            FILE *bytes = fopen(path, "r+b");
            fseek(bytes, at, SEEK_SET);
            int byte = fgetc(bytes);
            fseek(bytes, at, SEEK_SET);
            fputc(byte ^ 1 << at % 8, bytes);
            fclose(bytes);
            assert_int_equal(jg_log_open(&log, path, FINGERPRINT, NULL),
                             twice ? JG_OK : JG_ERROR_INPUT);
        }
        assert_int_equal(jg_log_close(log, NULL), JG_OK);
    }
    remove_folder(folder);
}

enum {
    ENTRIES = 12000 /* several blocks */
};

typedef struct {
    const jg_board *starts[ENTRIES], *goals[ENTRIES];
    int lengths[ENTRIES]; /* of those that have a start */
    size_t count, seen, answered;
} long_list;

static bool note_length(void *user, size_t index, const jg_result *result) {
    ((long_list *)user)->lengths[index] = result->length;
    return index < ENTRIES / 2;
}

static bool check_entry(void *user, const jg_entry *entry) {
    long_list *self = user;
    size_t number = self->seen++, at = self->answered;
    assert_int_equal(entry->tag_size, number % 9);
    assert_memory_equal(entry->tag, &number, entry->tag_size);
    assert_int_equal(entry->result != NULL, number % 100 != 0);
    if (!entry->result)
        return true;
    assert_true(jg_board_equal(entry->start, self->starts[at]));
    assert_true(self->goals[at] ? jg_board_equal(entry->goal, self->goals[at]) : !entry->goal);
    assert_shortest(entry->result, entry->start, entry->goal,
                    at <= ENTRIES / 2 ? self->lengths[at] : entry->result->length);
    self->answered++;
    return true;
}

TEST(a_list_on_disk_resumes_what_a_list_in_memory_began_with_lengths_only) {
    make_path();
    static long_list self;
    uint64_t seed = 1;
    jg_solver *solver = jg_solver_new();
    jg_list *list = jg_list_new(solver, path, NULL);
    jg_board *goals[] = {NULL, board_of("012/345"), board_of("012/345"), board_of("543/201")};
    for (size_t number = 0; number <= ENTRIES; number++) {
        const jg_board *start = NULL, *goal = NULL;
        if (number % 100) {
            start = self.starts[self.count] = any_board(&seed, 2, 3);
            goal = self.goals[self.count++] = goals[random_below(&seed, COUNT(goals))];
        }
        assert_int_equal(jg_list_add(list, start, goal, &number, number % 9, NULL), JG_OK);
    }
    set_option(solver, JG_OPTION_LENGTH_ONLY, 1);
    assert_int_equal(jg_solve_resumable(solver, path, self.count, self.starts, self.goals,
                                        note_length, &self, NULL),
                     JG_ERROR_STOPPED);
    set_option(solver, JG_OPTION_LENGTH_ONLY, 0);
    for (int run = 0; run < 2; run++) {
        self.seen = self.answered = 0;
        assert_int_equal(jg_list_solve(list, check_entry, &self, NULL), JG_OK);
        assert_int_equal(self.seen, ENTRIES + 1);
    }
    set_option(solver, JG_OPTION_METRIC, JG_METRIC_MULTI);
    assert_int_equal(jg_list_solve(list, check_entry, &self, NULL), JG_ERROR_INPUT);
    for (size_t i = 0; i < self.count; i++)
        jg_board_free((jg_board *)self.starts[i]);
    for (size_t i = 0; i < COUNT(goals); i++)
        jg_board_free(goals[i]);
    jg_list_free(list);
    jg_solver_free(solver);
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_committed_record_of_each_board_is_what_is_read),
        cmocka_unit_test(a_save_appends_what_is_new_and_the_file_stays_locked),
        cmocka_unit_test(any_changed_byte_is_noticed),
        cmocka_unit_test(a_list_on_disk_resumes_what_a_list_in_memory_began_with_lengths_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
