/* Threads that run one function together. */
#ifndef JG_OS_THREAD_POOL_H
#define JG_OS_THREAD_POOL_H

#include "os/budget.h"

typedef struct team team;

typedef void (*team_work)(void *shared, int member);

/* Makes or enlarges `*crew` toward `*size` members, the caller included, where 0 means one a core.
 * Sets `*size` to how many may be used, which is fewer if the system refuses threads. */
outcome jg_team_gather(team **crew, int *size);

/* Calls `work` for members 0 to size - 1 at once, and waits for them. */
void jg_team_run(team *crew, int size, team_work work, void *shared);

void jg_team_free(team *crew);

#endif
