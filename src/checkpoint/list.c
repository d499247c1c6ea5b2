/* A list too long for memory. A checkpoint's fingerprint covers the whole list, so all of it must
 * be seen before any is answered. Meanwhile it waits in blocks, in a scratch file beside the
 * checkpoint; the usual folder for temporary files is often itself in memory.
 *
 * An entry is a word of flags, then its goal if that differs from the last in its block, its start
 * and its tag. Each is padded to whole words, so that the boards can be used where they lie. */
#include "base/error.h"
#include "checkpoint/fingerprint.h"
#include "checkpoint/resume.h"

#include <errno.h>
#include <string.h>

enum {
    BLOCK_BYTES = 128 << 10, /* a block ends with the entry that passes this */
    LONGEST_TAG = 64 << 10
};

typedef uint32_t word;

enum {
    HAS_START = 1,
    HAS_GOAL = 2,
    HAS_NEW_GOAL = 4,
    TAG_SHIFT = 3 /* the tag's size is in the bits from here up */
};

struct jg_list {
    jg_solver *solver;
    uint64_t options_fingerprint, fingerprint;
    size_t boards;
    buffer block;   /* the last entries, which are not yet in the file */
    size_t goal_at; /* in `block`, or 0 */
    file blocks;    /* each is its size as a word, then its entries */
    uint64_t blocks_end;
    char path[PATH_SIZE];
};

static size_t padded(size_t size) {
    return (size + sizeof(word) - 1) / sizeof(word) * sizeof(word);
}

static jg_code cannot_keep(const jg_list *list, jg_error *error) {
    return jg_fail(error, JG_ERROR_FILE, "cannot keep the boards beside the checkpoint %s: %s",
                   list->path, _(strerror(errno)));
}

jg_list *jg_list_new(jg_solver *solver, const char *path, jg_error *error) {
    if (!solver || !path)
        return null_after(jg_fail_null(error, "a solver and a path"));
    jg_list *list = calloc(1, sizeof *list);
    if (!list)
        return null_after(jg_fail_memory(error));
    if (!jg_follow_links(path, list->path)) {
        jg_fail(error, JG_ERROR_FILE, "cannot read the checkpoint %s: %s", path,
                _(strerror(errno)));
        free(list);
        return NULL;
    }
    list->solver = solver;
    list->fingerprint = list->options_fingerprint = jg_fingerprint_options(&solver->options);
    return list;
}

void jg_list_free(jg_list *list) {
    if (!list)
        return;
    jg_file_close(&list->blocks);
    buffer_free(&list->block);
    free(list);
}

/* ---- Adding ---- */

static bool write_block(jg_list *list) {
    word size = (word)list->block.size;
    if (!(list->blocks.is_open || jg_file_create_scratch(&list->blocks, list->path)) ||
        !jg_file_write(&list->blocks, &size, sizeof size, list->blocks_end) ||
        !jg_file_write(&list->blocks, list->block.data, size, list->blocks_end + sizeof size))
        return false;
    list->blocks_end += sizeof size + size;
    list->block.size = list->goal_at = 0;
    return true;
}

/* There must be room for it. */
static void put_padded(buffer *block, const void *data, size_t size) {
    char *to = (char *)block->data + block->size;
    block->size += padded(size);
    memset(to + padded(size) - sizeof(word), 0, sizeof(word));
    memcpy(to, data, size);
}

static bool is_last_goal(const jg_list *list, const jg_board *goal) {
    if (!list->goal_at)
        return false;
    const jg_board *last = (const jg_board *)((char *)list->block.data + list->goal_at);
    return jg_board_equal(goal, last) && goal->blank_number == last->blank_number;
}

jg_code jg_list_add(jg_list *list, const jg_board *start, const jg_board *goal, const void *tag,
                    size_t tag_size, jg_error *error) {
    if (!list || (tag_size && !tag))
        return jg_fail_null(error, "a list and a tag");
    if (jg_check_resumable(start, goal, &list->solver->options, error))
        return JG_ERROR_INPUT;
    if (tag_size > LONGEST_TAG)
        return jg_fail(error, JG_ERROR_INPUT, "a tag has at most %d bytes", LONGEST_TAG);
    if (list->block.size >= BLOCK_BYTES && !write_block(list))
        return cannot_keep(list, error);
    size_t start_size = start ? board_size(start) : 0;
    size_t goal_size = goal && !is_last_goal(list, goal) ? board_size(goal) : 0;
    if (!buffer_room(&list->block, list->block.size + sizeof(word) + padded(goal_size) +
                                       padded(start_size) + padded(tag_size)))
        return jg_fail_memory(error);
    word flags = (word)tag_size << TAG_SHIFT | (start ? HAS_START : 0U) | (goal ? HAS_GOAL : 0U) |
                 (goal_size ? HAS_NEW_GOAL : 0U);
    put_padded(&list->block, &flags, sizeof flags);
    if (goal_size) {
        list->goal_at = list->block.size;
        put_padded(&list->block, goal, goal_size);
    }
    if (start) {
        put_padded(&list->block, start, start_size);
        list->fingerprint = jg_fingerprint_problem(list->fingerprint, start, goal);
        list->boards++;
    }
    if (tag_size)
        put_padded(&list->block, tag, tag_size);
    return JG_OK;
}

/* ---- Solving ---- */

typedef struct {
    const char *next, *end;
    const jg_board *goal;
} block_cursor;

typedef struct {
    resumable_run run;
    jg_entry_fn answer;
    void *user;
    block_cursor unanswered;
    buffer block, starts, goals;
} list_run;

static const jg_board *take_board(block_cursor *cursor) {
    const jg_board *board = (const jg_board *)cursor->next;
    cursor->next += padded(board_size(board));
    return board;
}

static jg_entry take_entry(block_cursor *cursor) {
    word flags = *(const word *)cursor->next;
    cursor->next += sizeof flags;
    if (flags & HAS_NEW_GOAL)
        cursor->goal = take_board(cursor);
    jg_entry entry = {.start = flags & HAS_START ? take_board(cursor) : NULL,
                      .goal = flags & HAS_GOAL ? cursor->goal : NULL,
                      .tag_size = flags >> TAG_SHIFT};
    entry.tag = cursor->next;
    cursor->next += padded(entry.tag_size);
    return entry;
}

/* Answers entries up to the next that has a board, which gets `result`; or to the block's end. */
static bool answer_entries(void *user, size_t index, const jg_result *result) {
    (void)index;
    list_run *self = user;
    while (self->unanswered.next < self->unanswered.end) {
        jg_entry entry = take_entry(&self->unanswered);
        entry.result = entry.start ? result : NULL;
        if (!self->answer(self->user, &entry))
            return false;
        if (entry.start)
            break;
    }
    return true;
}

static jg_code solve_block(list_run *self, const char *block, size_t size, jg_error *error) {
    size_t count = 0, room = size / (sizeof(word) + sizeof(jg_board)) * sizeof(jg_board *);
    const jg_board **starts = buffer_room(&self->starts, room);
    const jg_board **goals = buffer_room(&self->goals, room);
    if (!starts || !goals)
        return jg_fail_memory(error);
    self->unanswered = (block_cursor){block, block + size, NULL};
    for (block_cursor cursor = self->unanswered; cursor.next < cursor.end;) {
        jg_entry entry = take_entry(&cursor);
        if (entry.start) {
            starts[count] = entry.start;
            goals[count++] = entry.goal;
        }
    }
    jg_code code = count ? jg_resume_part(&self->run, count, starts, goals, error) : JG_OK;
    return code || answer_entries(self, 0, NULL) ? code
                                                 : jg_fail(error, JG_ERROR_STOPPED, "stopped");
}

static jg_code solve_blocks(list_run *self, const jg_list *list, jg_error *error) {
    jg_code code = JG_OK;
    word size;
    for (uint64_t at = 0; !code && at < list->blocks_end; at += sizeof size + size) {
        if (!jg_file_read(&list->blocks, &size, sizeof size, at))
            return cannot_keep(list, error);
        if (!buffer_room(&self->block, size))
            return jg_fail_memory(error);
        if (!jg_file_read(&list->blocks, self->block.data, size, at + sizeof size))
            return cannot_keep(list, error);
        code = solve_block(self, self->block.data, size, error);
    }
    return code || !list->block.size ? code
                                     : solve_block(self, list->block.data, list->block.size, error);
}

jg_code jg_list_solve(jg_list *list, jg_entry_fn answer, void *user, jg_error *error) {
    if (!list || !answer)
        return jg_fail_null(error, "a list and a function");
    if (jg_check_resumable(NULL, NULL, &list->solver->options, error))
        return JG_ERROR_INPUT;
    if (jg_fingerprint_options(&list->solver->options) != list->options_fingerprint)
        return jg_fail(error, JG_ERROR_INPUT,
                       "the metric, order or counting has changed since the list was made");
    list_run self = {.answer = answer, .user = user};
    jg_code code = list->boards ? jg_resume_begin(&self.run, list->solver, list->path,
                                                  list->fingerprint, answer_entries, &self, error)
                                : JG_OK;
    if (code)
        return code;
    code = solve_blocks(&self, list, error);
    buffer_free(&self.block);
    buffer_free(&self.starts);
    buffer_free(&self.goals);
    return list->boards ? jg_resume_end(&self.run, code, error) : code;
}
