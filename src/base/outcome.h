/* How work inside the library ends. The public API turns these into a jg_code or a jg_stop. */
#ifndef JG_BASE_OUTCOME_H
#define JG_BASE_OUTCOME_H

#include <stdbool.h>

/* Later values are more serious, so the largest of several outcomes stands for them all. */
typedef enum {
    DONE,
    MORE,         /* the turn or time slice is over; call again */
    OUT_OF_TIME,  /* what is left of the time or node limit is too little to be of use */
    OVER_BUDGET,  /* going on would exceed the memory limit */
    BAD_ESTIMATE, /* the caller's heuristic returned what is no estimate */
    NO_MEMORY,    /* the system refused memory */
    BROKEN        /* a self-check failed */
} outcome;

/* Unlike a limit, these leave no answer worth giving. */
static inline bool is_fatal(outcome result) {
    return result >= BAD_ESTIMATE;
}

/* Returns `work`'s outcome from the calling function, unless it is DONE. That passes up a pause
 * (MORE) as well as a failure. */
#define TRY(work)                                                                                  \
    do {                                                                                           \
        outcome tried = (work);                                                                    \
        if (tried != DONE)                                                                         \
            return tried;                                                                          \
    } while (0)

#endif
