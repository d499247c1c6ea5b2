#include "text/reader/problems/queue.h"

#include "board/board.h"

enum {
    MOST_WITHHELD_BYTES = 1 << 20
};

/* Its start, its goal and its three texts follow it, in parts of these sizes. */
typedef struct {
    jg_item item;
    message said;
    size_t start, goal, only, moves, notation;
} entry;

static size_t padded(size_t size) {
    return size ? (size + 8) & ~(size_t)7 : 0; /* with room for a NUL */
}

static size_t parts_size(const entry *of) {
    return of->start + of->goal + of->only + of->moves + of->notation;
}

void jg_enqueue(item_queue *queue, jg_item item, span only, stated_moves played, message said) {
    if (queue->taken == queue->bytes.size)
        queue->taken = queue->released = queue->bytes.size = 0;
    entry added = {item,
                   said,
                   padded(item.board ? board_size(item.board) : 0),
                   padded(item.goal ? board_size(item.goal) : 0),
                   padded(span_size(only)),
                   padded(played.moves.start ? span_size(played.moves) + 1 : 0),
                   padded(span_size(played.notation))};
    size_t end = queue->bytes.size + sizeof added + parts_size(&added);
    if (queue->has_stopped || !buffer_reserve(&queue->bytes, end, queue->out_of_memory))
        return;
    char *at = memcpy((char *)queue->bytes.data + queue->bytes.size, &added, sizeof added);
    at += sizeof added;
    if (item.board)
        memcpy(at, item.board, board_size(item.board));
    if (item.goal)
        memcpy(at + added.start, item.goal, board_size(item.goal));
    /* A list's items lose their quotes. */
    for (size_t i = 0, size = span_size(only); i < added.only; i++)
        at[added.start + added.goal + i] =
            (char)(i >= size                           ? 0
                   : is_one_of(only.start[i], "'\"\n") ? ' '
                                                       : only.start[i]);
    at += added.start + added.goal + added.only;
    if (added.moves)
        *jg_unescape(at, played.moves) = '\0';
    if (added.notation)
        *jg_unescape(at + added.moves, played.notation) = '\0';
    queue->bytes.size = end;
    if (!queue->withholds || end - queue->released > MOST_WITHHELD_BYTES)
        queue->released = end;
}

void jg_note(item_queue *queue, message note) {
    if (note.id && !queue->was_said[note.id])
        jg_enqueue(queue, (jg_item){JG_ITEM_NOTE, .line = note.line, .id = -1}, (span){0},
                   (stated_moves){0}, note);
    queue->was_said[note.id] = true;
}

void jg_withhold(item_queue *queue, bool withholds) {
    queue->withholds = withholds;
    if (!withholds)
        queue->released = queue->bytes.size;
}

void jg_stop_reading(item_queue *queue, message fault) {
    jg_withhold(queue, false);
    queue->last_fault = queue->has_stopped ? queue->last_fault : fault;
    queue->has_stopped = true;
}

void jg_retract(item_queue *queue, message fault) {
    queue->bytes.size = queue->released;
    jg_enqueue(queue, (jg_item){JG_ITEM_INVALID, JG_ERROR_INPUT, fault.line, .id = -1}, (span){0},
               (stated_moves){0}, fault);
    jg_stop_reading(queue, MESSAGE(NO_MESSAGE, fault.line, 0));
}

const jg_item *jg_take_item(item_queue *queue) {
    message *said = &queue->last_fault;
    if (*queue->out_of_memory) {
        /* What was queued since may rest on a trial that failed for no other reason. */
        *queue->out_of_memory = queue->has_stopped = false;
        queue->taken = queue->bytes.size;
        jg_stop_reading(queue, MESSAGE(FAULT_NO_MEMORY, 1, 0));
    }
    if (queue->taken < queue->released) {
        entry *next = (entry *)((char *)queue->bytes.data + queue->taken);
        const char *parts = (const char *)(next + 1);
        queue->taken += sizeof *next + parts_size(next);
        queue->item = next->item;
        queue->item.board = next->start ? (const jg_board *)parts : NULL;
        queue->item.goal = next->goal ? (const jg_board *)(parts + next->start) : NULL;
        queue->item.only = next->only ? parts + next->start + next->goal : NULL;
        parts += next->start + next->goal + next->only;
        queue->item.moves = next->moves ? parts : NULL;
        queue->item.notation = next->notation ? parts + next->moves : NULL;
        said = &next->said;
    } else {
        jg_code code = said->id == FAULT_NO_MEMORY ? JG_ERROR_MEMORY
                       : said->id                  ? JG_ERROR_INPUT
                                                   : JG_OK;
        queue->item = (jg_item){code ? JG_ITEM_ERROR : JG_ITEM_END, code, said->line, .id = -1};
    }
    if (said->id)
        jg_word_message(said, &queue->words, &queue->item);
    said->id = NO_MESSAGE;
    return &queue->item;
}
