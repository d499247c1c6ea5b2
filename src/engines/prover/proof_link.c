#include "engines/prover/proof_link.h"

#include "engines/prover/link_state.h"

proof_link *jg_proof_link_new(void) {
    return calloc(1, sizeof(proof_link));
}

void jg_proof_link_reset(proof_link *link, budget *memory) {
    assert(!link->running || link->running == &link->borrowed.search);
    if (link->borrowed.in_use) { /* this runs for every board of a batch, and few borrow */
        jg_pdb_idastar_end(&link->borrowed.search, memory);
        jg_planned_search_end(&link->borrowed.planned, memory);
        link->borrowed.in_use = link->borrowed.has_plan = false;
    }
    link->nodes_collected = 0;
    link->running = NULL;
    link->resumed = false;
    jg_budget_free(&link->saved.bytes, memory);
}

void jg_proof_link_free(proof_link *link, budget *memory) {
    if (!link)
        return;
    jg_proof_link_reset(link, memory);
    buffer_free(&link->message);
    free(link);
}

outcome jg_proof_save(const job *task, jg_write_fn write, void *user) {
    const proof_link *link = task->proof;
    return jg_saved_units_write(&link->saved, link->running, task, write, user);
}

void jg_proof_restore(job *task, buffer *saved) {
    task->proof->resumed = true;
    jg_saved_units_take(&task->proof->saved, saved, task);
}
