/* The items that the reader has ready. Some are withheld for a while, because a later line may
 * still show that they were misread; then an error takes their place. */
#ifndef JG_TEXT_READER_PROBLEMS_QUEUE_H
#define JG_TEXT_READER_PROBLEMS_QUEUE_H

#include "base/buffer.h"
#include "text/reader/meaning/verdict.h"

/* Starts out zeroed, but for `out_of_memory`. */
typedef struct {
    buffer bytes;
    size_t taken, released; /* offsets in those */
    bool withholds, has_stopped;
    bool *out_of_memory;
    message last_fault; /* which ends the input, and needs no memory */
    bool was_said[MESSAGE_COUNT];
    jg_item item;
    wording words;
} item_queue;

static inline bool has_item(const item_queue *queue) {
    return queue->taken < queue->released || queue->has_stopped || *queue->out_of_memory;
}

/* Copies an item with its boards, its texts and its message, if any. */
void jg_enqueue(item_queue *queue, jg_item item, span only, stated_moves played, message said);

/* Each kind of note is given once. */
void jg_note(item_queue *queue, message note);

/* Whether to withhold what is added from now on. False also releases what was withheld. */
void jg_withhold(item_queue *queue, bool withholds);

/* Ends the input after the items so far, with a fault unless that is NO_MESSAGE. */
void jg_stop_reading(item_queue *queue, message fault);

/* The same, but the fault takes the place of the items that are withheld. */
void jg_retract(item_queue *queue, message fault);

/* Needs has_item. */
const jg_item *jg_take_item(item_queue *queue);

#endif
