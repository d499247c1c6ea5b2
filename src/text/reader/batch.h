/* Turns boards and faults into items: checks their size, pairs them and counts them. */
#ifndef JG_TEXT_READER_BATCH_H
#define JG_TEXT_READER_BATCH_H

#include "text/reader/tiles.h"

/* A number alone on a line. */
typedef struct {
    int64_t value;
    int64_t line; /* 0 if there is no such number */
} lone_number;

typedef struct {
    shape size;
    bool pairs;

    jg_item item;
    bool ready; /* `item` is complete */
    bool out_of_memory;
    bool has_start; /* half of a pair has been read */
    bool start_failed, any_board, last_failed;
    int64_t items, start_line, start_id;

    lone_number count;
    int64_t items_before_count;
    int first_width;    /* of the first board after the count */
    bool count_unknown; /* lines were skipped, so the count cannot be checked */
    lone_number wrong_count;
    int64_t found_instead;

    buffer start, goal;
    jg_error fault;
} batch;

/* Each of these makes at most one item ready. */
void jg_batch_board(batch *out, const jg_board *board, int64_t line, int64_t id);
void jg_batch_invalid(batch *out, const jg_error *fault, int64_t line);

/* Makes an item of the message in `out->fault`. */
void jg_batch_report(batch *out, jg_item_kind kind, int64_t line);

/* Announces how many items follow. */
void jg_batch_count(batch *out, lone_number count);

bool jg_batch_count_met(const batch *out);

/* Makes the next item owed at the end of input ready. Returns true once there can be no more. */
bool jg_batch_finish(batch *out);

#endif
