#include "input/problems.h"

#include "input/goals.h"
#include "input/second_look.h"
#include "input/source.h"
#include "platform/console.h"
#include "platform/interrupt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const options *chosen;
    problem_sink sink;
    goal_choice goal;
    jg_board *settled; /* the goal of the problem in hand */
    exit_status status;
    bool stopped;
    /* With --pairs, a start whose goal is still to come, from a later INPUT. */
    bool holding;
    problem held; /* a copy; if it was refused for a repeated tile, `start` is that board */
    error_text held_error;
    jg_board *repeating; /* see read_rules */
    error_text advised_error;
} stream;

exit_status complain_of_problem(const problem *invalid) {
    return complain(EXIT_BAD_INPUT, "%s: %s",
                    describe_place(invalid->source, invalid->is_argument, invalid->line),
                    invalid->translation ? invalid->translation : _(invalid->error));
}

bool copy_problem(problem *copy, const problem *original) {
    *copy = *original;
    copy->start = jg_board_copy(original->start, NULL);
    copy->goal = jg_board_copy(original->goal, NULL);
    const char **texts[] = {&copy->only, &copy->moves, &copy->notation};
    bool is_copied = copy->start && (copy->goal || !original->goal);
    for (int i = 0; i < 3; i++)
        is_copied &= !*texts[i] || (*texts[i] = strdup(*texts[i]));
    return is_copied;
}

void free_problem(const problem *copy) {
    jg_board_free((jg_board *)copy->start);
    jg_board_free((jg_board *)copy->goal);
    free((char *)copy->only);
    free((char *)copy->moves);
    free((char *)copy->notation);
}

static void note_status(stream *self, exit_status status) {
    self->status = worse(self->status, status);
    self->stopped = self->stopped || status >= EXIT_SYSTEM || interrupted();
}

static void refuse(problem *next, const char *error_id, const char *error) {
    next->error_id = error_id;
    next->error = error;
    next->translation = NULL;
}

/* Moves the problem's error into `store`, and adds to it. */
static void keep_error(problem *refused, const char *advice, error_text *store) {
    advise(store, refused->error, refused->translation, advice);
    refused->error = store->english;
    refused->translation = store->translation;
}

/* An input can state what the command has no option for. NULL if the command can honour it. */
static const char *obstacle_to(const options *chosen, const problem *next) {
    if (given(chosen, OPT_CHECKPOINT) && is_custom_puzzle(next))
        return N_("a checkpoint takes no custom boards, and no partial or labelled goals");
    if (chosen->command == JUDGE && is_custom_puzzle(next))
        return N_("a judge takes no custom boards, and no partial or labelled goals");
    if (chosen->command == COMPARE && (is_loosened(next) || jg_board_is_custom(next->start)))
        return N_("compare takes no custom boards, and no 'only' or 'label'");
    return NULL;
}

static const char *advice_on(const char *error_id, const problem *refused) {
    if (strcmp(error_id, "needs-goal") == 0)
        return refused->is_argument && !strpbrk(refused->source, "/ ")
                   ? N_(": give --goal, or if you meant a file, there is none of this name")
                   : N_(": give --goal");
    return strcmp(error_id, "blanks-differ") == 0  ? N_(", and give --blank")
           : strcmp(error_id, "goals-differ") == 0 ? N_(" by --goal")
                                                   : "";
}

/* Settles the goal or the error in `*next`, which is of no use afterward, and passes it on. */
static void deliver(stream *self, problem *next) {
    jg_error error;
    if (!next->error && self->chosen->command != APPLY) { /* which needs no goal */
        const char *id = NULL;
        jg_code code = jg_settle_goal(&self->settled, next->start, next->goal, self->goal.board,
                                      self->goal.name, &id, &error);
        if (code && code != JG_ERROR_INPUT) {
            note_status(self, complain_of(&error));
            return;
        }
        if (code) {
            refuse(next, id, error.message);
            keep_error(next, advice_on(id, next), &self->advised_error);
        }
        next->has_usual_goal = !next->goal && !given(self->chosen, OPT_GOAL);
        next->goal = self->settled;
    }
    const char *obstacle = next->error ? NULL : obstacle_to(self->chosen, next);
    if (obstacle)
        refuse(next, "needs-ordinary", obstacle);
    if (next->error) {
        next->start = next->goal = NULL;
        next->only = NULL;
    }
    note_status(self, self->sink.take(self->sink.user, next));
    next->error = NULL;
}

/* Either half of a pair may loosen the goal. */
static void join(problem *pair, const problem *second) {
    if ((pair->only && second->only && strcmp(pair->only, second->only) != 0) ||
        (pair->label && second->label && pair->label != second->label))
        refuse(pair, "goals-differ", N_("the start and the goal differ in 'only' or 'label'"));
    pair->goal = second->start;
    pair->only = pair->only ? pair->only : second->only;
    pair->label = pair->label ? pair->label : second->label;
}

/* Delivers the held start with `second` as its goal, or if that is NULL with none. */
static void release_held(stream *self, const problem *second) {
    if (!self->holding)
        return;
    problem pair = self->held;
    if (!pair.error && second && second->error)
        pair = *second;
    else if (!pair.error && second)
        join(&pair, second);
    else if (!pair.error)
        refuse(&pair, "no-goal", N_("this start has no goal after it"));
    else if (second && second->error && have_same_repeats(self->held.start, self->repeating))
        keep_error(&pair, REPEATS_ADVICE, &self->advised_error);
    if (!self->stopped)
        deliver(self, &pair);
    free_problem(&self->held);
    self->holding = false;
}

static void take_half(stream *self, const problem *half) {
    if (self->holding) {
        release_held(self, half);
        return;
    }
    self->holding = true;
    if (half->error) {
        self->held = *half;
        keep_error(&self->held, "", &self->held_error);
        self->held.start = self->repeating;
        self->held.only = self->held.moves = self->held.notation = NULL;
        self->repeating = NULL;
    } else if (!copy_problem(&self->held, half)) {
        note_status(self, complain_of_memory());
    }
}

static void read_input(stream *self, const char *name, read_rules rules) {
    exit_status status = EXIT_DONE;
    source *from = open_source(name, rules, &status);
    bool first = true, pairs = given(self->chosen, OPT_PAIRS);
    for (const jg_item *item; from && !self->stopped && (item = next_item(from)); first = false) {
        problem next = {name,           from->file < 0,   item->line,    item->id,
                        item->board,    item->goal,       item->message, item->message_id,
                        false,          item->only,       item->label,   item->moves,
                        item->notation, item->translation};
        /* Arguments pair up with each other, and so do files of one board each. */
        bool lone_board = first && !item->board != !item->goal && (item->board || self->holding);
        if (lone_board && pairs) {
            next.start = item->board ? item->board : item->goal;
            next.goal = NULL;
            refuse(&next, NULL, NULL);
        }
        if (pairs && ((next.is_argument && !next.goal) || lone_board)) {
            take_half(self, &next);
        } else {
            release_held(self, NULL);
            deliver(self, &next);
        }
    }
    self->status = worse(self->status, from ? close_source(from) : status);
    note_status(self, output_status());
}

/* --goal has been refused for a repeated tile, which the first start may have too. */
static void advise_on_repeats(stream *self, const char *name, read_rules rules) {
    exit_status status = EXIT_DONE;
    if (strcmp(name, "-") == 0 && is_terminal(stdin))
        return;
    rules.before_waiting = NULL;
    source *from = open_source(name, rules, &status);
    if (from && next_item(from) && have_same_repeats(self->repeating, self->goal.repeating))
        complain(EXIT_BAD_INPUT,
                 "the start and the goal have the same repeats: for equal tiles, give --custom");
    if (from)
        close_source(from);
}

bool reads_standard_input(const options *chosen) {
    for (int i = 0; i < chosen->word_count; i++)
        if (strcmp(chosen->words[i], "-") == 0)
            return true;
    return !chosen->word_count;
}

exit_status for_each_problem(const options *chosen, problem_sink sink) {
    if (given(chosen, OPT_GOAL) && strcmp(chosen->values[OPT_GOAL].text, "-") == 0 &&
        reads_standard_input(chosen))
        return complain(EXIT_BAD_INPUT, "the goal and the boards cannot both come from standard "
                                        "input; --pairs reads each start with its goal");
    stream self = {.chosen = chosen, .sink = sink};
    self.status = choose_goal(chosen, &self.goal);
    self.stopped = self.status != EXIT_DONE;
    read_rules rules = {chosen, false, sink.catch_up, sink.user, &self.repeating};
    if (self.goal.repeating)
        advise_on_repeats(&self, chosen->word_count ? chosen->words[0] : "-", rules);
    for (int i = 0; !self.stopped && (i < chosen->word_count || i == 0); i++)
        read_input(&self, chosen->word_count ? chosen->words[i] : "-", rules);
    release_held(&self, NULL);
    if (sink.catch_up)
        sink.catch_up(sink.user);
    jg_board_free(self.settled);
    jg_board_free(self.goal.board);
    jg_board_free(self.goal.repeating);
    jg_board_free(self.repeating);
    return self.status;
}
