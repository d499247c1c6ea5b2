#include "search/ledger.h"

void jg_ledger_reset(ledger *self) {
    self->credit = 0;
    self->best = self->fetching = NO_TIER;
    for (int tier = 0; tier < MOST_TIERS; tier++)
        self->prices[tier] = INFINITY;
}

void jg_ledger_credit_up_to(ledger *self, double *credited, double seconds) {
    seconds = fmin(seconds, 1e6); /* more than any price, and too little to overflow */
    if (seconds <= *credited)
        return;
    self->credit += (uint64_t)((seconds - *credited) * 1e9);
    *credited = seconds;
}

int jg_ledger_due(ledger *self, const tier_source *source, job *task) {
    job_count_nodes(task);
    for (int tier = MOST_TIERS - 1; tier > self->best; tier--)
        if (tier == self->fetching || (ledger_covers(self, tier) &&
                                       (!source->may_fetch || source->may_fetch(self, tier, task))))
            return tier;
    return NO_TIER;
}

/* A build counts as its search's work, so that the plan's other searches get turns to match. With
 * no limit, its price counts in advance. A node limit is not used up by building, so none does. */
static outcome charge_in_advance(double price, job *task) {
    time_slice *slice = &task->context->slice;
    if (task->options.tables || job_is_limited(task) || isinf(price))
        return DONE;
    if (price > LEAST_THREADED_BUILD)
        TRY(slice_start_threads(slice));
    task->context->elapsed += price / fmax(slice->threads, 1);
    return DONE;
}

/* Under a time limit its measured time counts, since it may not end in time. But a named set goes
 * first: for half of the user's limit, and to its end under the default one. */
static bool counts_by_clock(const job *task) {
    if (!task->options.tables)
        return isfinite(task->limits.seconds);
    return task->options.time_limit > 0 && task->stats.seconds > task->limits.seconds / 2;
}

outcome jg_ledger_fetch(ledger *self, const tier_source *source, int tier, job *task) {
    job_context *context = task->context;
    if (!context->exclusive)
        return ask_for_exclusive_access(context);
    context->activity = JG_EVENT_BUILDING;
    if (self->fetching != tier) {
        TRY(charge_in_advance(self->prices[tier], task));
        if (self->fetching != NO_TIER)
            source->drop(self, self->fetching, task->memory);
        self->fetching = tier;
        return MORE;
    }
    double began = jg_now();
    outcome fetched = source->fetch(self, tier, task);
    if (counts_by_clock(task))
        context->elapsed += jg_now() - began;
    if (fetched == MORE)
        return MORE;
    self->fetching = NO_TIER;
    if (fetched != DONE) {
        source->drop(self, tier, task->memory);
        return fetched;
    }
    self->best = tier > self->best ? tier : self->best;
    self->credit = (uint64_t)fmax((double)self->credit - self->prices[tier] * 1e9, 0);
    return MORE;
}
