/* The inputs on which programs are tried: generated ones, or those of --tests. */
#ifndef CLI_COMMANDS_JUDGE_TRIALS_H
#define CLI_COMMANDS_JUDGE_TRIALS_H

#include "commands/judge/modes.h"

typedef struct {
    made_test made;
    uint64_t seed; /* for a file, its place in the folder */
    char *file;    /* its name in the folder; NULL if it was generated */
    int length;    /* of its last board's solution, or -1 */
} trial;

typedef struct {
    trial *items; /* the smallest first */
    int count;
} trial_list;

/* Makes `usual_count` of them, unless the options say otherwise. Free the list either way. */
exit_status make_trials(const options *chosen, const jg_judge *judge, int usual_count,
                        trial_list *list);
void free_trials(trial_list *list);

#endif
