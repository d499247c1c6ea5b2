#include "input/problem_queue.h"

#include <stdlib.h>

bool enqueue(problem_queue *queue, const problem *next) {
    if (!queue->items && !(queue->items = malloc(sizeof *queue->items)))
        return false;
    problem *kept = &queue->items->problems[queue->count];
    bool is_copied = copy_problem(kept, next);
    queue->items->starts[queue->count] = kept->start;
    queue->items->goals[queue->count++] = kept->goal;
    return is_copied;
}

void empty_queue(problem_queue *queue) {
    while (queue->count)
        free_problem(&queue->items->problems[--queue->count]);
}
