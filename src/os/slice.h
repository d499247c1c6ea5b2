/* What a piece of resumable work may use until it next returns. */
#ifndef JG_OS_SLICE_H
#define JG_OS_SLICE_H

#include "os/clock.h"
#include "os/thread_pool.h"

typedef struct {
    budget *memory;
    team **crew;
    int threads; /* the most to use; 0 is one a core */
    double deadline;
    double fraction; /* out: how far along the work is, or negative */
    char note[512];  /* out: for the user */
} slice;

static inline bool slice_over(const slice *now) {
    return jg_now() >= now->deadline;
}

/* Starts the threads if need be; `threads` is then their number. */
static inline outcome slice_gather(slice *now) {
    return jg_team_gather(now->crew, &now->threads);
}

static inline void slice_run(slice *now, team_work work, void *shared) {
    jg_team_run(*now->crew, now->threads, work, shared);
}

#endif
