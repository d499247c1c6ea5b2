/* Problems that wait, so that the library can share them among threads. */
#ifndef CLI_INPUT_PROBLEM_QUEUE_H
#define CLI_INPUT_PROBLEM_QUEUE_H

#include "input/problems.h"

enum {
    QUEUE_SIZE = 4096,
    MOST_QUEUED_CELLS = 16 /* a larger board keeps every thread busy by itself */
};

/* Starts out zeroed. It has copies of the problems, and their boards again as the arrays that the
 * library takes. */
typedef struct {
    size_t count;
    struct {
        problem problems[QUEUE_SIZE];
        const jg_board *starts[QUEUE_SIZE], *goals[QUEUE_SIZE];
    } * items; /* for the caller to free; NULL until it is needed */
} problem_queue;

/* It must not be full. False if there is no memory. */
bool enqueue(problem_queue *queue, const problem *next);

void empty_queue(problem_queue *queue);

#endif
