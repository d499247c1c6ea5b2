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
        if ((tier == self->fetching || ledger_covers(self, tier)) &&
            (!source->has_room_for || source->has_room_for(self, tier, task)))
            return tier;
    return NO_TIER;
}

/* A plan's other searches get their share of a build. Under a time limit they get it as the build
 * goes, since it may not end in time, and otherwise beforehand, by its price. */
static outcome charge_in_advance(double price, job *task) {
    time_slice *slice = &task->context->slice;
    if (task->options.tables || isfinite(task->limits.seconds) || isinf(price))
        return DONE;
    if (price > 20 * TURN) /* a smaller build would be slowed by starting threads */
        TRY(slice_start_threads(slice));
    task->context->elapsed += price / fmax(slice->threads, 1);
    return DONE;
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
    if (isfinite(task->limits.seconds) && !task->options.tables)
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
