/* How checkpoints and other processes reach a proof in progress. The prover runs deep inside
 * whichever plan was chosen, so it registers with the job's link, and the API goes through that.
 * Work crosses this boundary only as bytes that the caller need not understand. */
#ifndef JG_PROVER_PROOF_LINK_H
#define JG_PROVER_PROOF_LINK_H

#include "search/answer.h"

typedef struct proof_link proof_link;

/* NULL if there is no memory. */
proof_link *jg_proof_link_new(void);
void jg_proof_link_free(proof_link *link, budget *memory);

/* Forgets the last board. Its search must have ended. */
void jg_proof_link_reset(proof_link *link, budget *memory);

/* ---- Checkpoints (proof_link.c) ---- */

/* Writes what is left of the iteration in hand; nothing if that has not begun. */
outcome jg_proof_save(const job *task, jg_write_fn write, void *user);

/* Resumes from what jg_proof_save wrote, which may be nothing. `saved` is of the job's budget, and
 * is taken over if it is of use. The job's lower bound must have been restored first. */
void jg_proof_restore(job *task, buffer *saved);

/* ---- Other processes (remote_work.c) ---- */

/* As jg_solver_lend and jg_solver_collect. */
outcome jg_remote_lend(const job *task, const void **work, size_t *size);
jg_code jg_remote_collect(job *task, const void *reply, size_t size, jg_error *error);

/* To do lent work: read its start and goal, which the caller frees, and make them the job's. Then
 * begin, step until DONE, and end. `work` must last until then. */
jg_code jg_remote_read_boards(const void *work, size_t size, jg_board *boards[2], jg_error *error);
jg_code jg_remote_begin(job *task, const void *work, size_t size, jg_error *error);
outcome jg_remote_step(void *link, job *task);

/* Returns the reply if the work was `finished`, and else NULL. */
const buffer *jg_remote_end(job *task, bool finished);

#endif
