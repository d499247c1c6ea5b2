/* A search's main buffer, which the solver keeps for the next board. In a list of easy boards, new
 * pages from the system would cost more than the searches. */
#ifndef JG_TEXTBOOK_SPARE_H
#define JG_TEXTBOOK_SPARE_H

#include "search/job.h"

/* Moves the spare, if there is one, to an empty buffer. Its contents are arbitrary. */
outcome jg_take_spare(buffer *empty, job *task);

/* Moves the buffer back, or frees it if it is too large to keep. */
void jg_leave_spare(buffer *used, job *task);

#endif
