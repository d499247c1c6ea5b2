#include "input/problems.h"

#include "input/goals.h"
#include "input/source.h"
#include "platform/interrupt.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    problem_sink sink;
    bool pairs, goal_is_given;
    goal_choice goal;
    exit_status status;
    bool stopped;
    /* With --pairs, a start whose goal is still to come, from a later INPUT. */
    bool holding;
    problem held;
    jg_board *held_board;
    char held_error[1024];
} stream;

exit_status complain_of_problem(const problem *invalid) {
    char place[256];
    return complain(EXIT_BAD_INPUT, "%s: %s",
                    describe_place(invalid->source, invalid->is_argument, invalid->line, place),
                    invalid->error);
}

static void note_status(stream *self, exit_status status) {
    self->status = worse(self->status, status);
    self->stopped = self->stopped || status >= EXIT_SYSTEM || interrupted();
}

static void refuse(problem *next, const char *error_id, const char *error) {
    next->error_id = error_id;
    next->error = error;
}

/* Settles the goal or the error in `*next`, which is of no use afterward, and passes it on. */
static void deliver(stream *self, problem *next) {
    jg_error error;
    if (!next->error) {
        int rows = jg_board_rows(next->start), cols = jg_board_cols(next->start);
        goal_choice paired = {.board = (jg_board *)next->goal};
        const jg_board *goal = goal_for(next->goal && !self->goal_is_given ? &paired : &self->goal,
                                        rows, cols, &error);
        if (!goal && error.code != JG_ERROR_INPUT) {
            note_status(self, complain_of(&error));
            return;
        }
        if (!goal)
            refuse(next, "shapes-differ", error.message);
        else if (next->goal && self->goal_is_given && !jg_board_equal(goal, next->goal))
            refuse(next, "goals-differ", "the input names a goal that differs from --goal");
        next->has_usual_goal = !next->goal && !self->goal_is_given;
        next->goal = goal;
    }
    if (next->error)
        next->start = next->goal = NULL;
    note_status(self, self->sink.take(self->sink.user, next));
    next->error = NULL;
}

/* Delivers the held start with `second` as its goal, or if that is NULL with none. */
static void release_held(stream *self, const problem *second) {
    if (!self->holding)
        return;
    problem pair = self->held;
    if (!pair.error && second && second->error)
        pair = *second;
    else if (!pair.error && second)
        pair.goal = second->start;
    else if (!pair.error)
        refuse(&pair, "no-goal", "this start has no goal after it");
    if (!self->stopped)
        deliver(self, &pair);
    jg_board_free(self->held_board);
    self->held_board = NULL;
    self->holding = false;
}

static void take_half(stream *self, const problem *half) {
    if (self->holding) {
        release_held(self, half);
        return;
    }
    self->holding = true;
    self->held = *half;
    if (half->error) {
        snprintf(self->held_error, sizeof self->held_error, "%s", half->error);
        self->held.error = self->held_error;
    } else if (!(self->held.start = self->held_board = jg_board_copy(half->start, NULL))) {
        note_status(self, complain_of_memory());
    }
}

static void read_input(stream *self, const char *name, read_rules rules) {
    exit_status status = EXIT_DONE;
    source *from = open_source(name, rules, &status);
    bool first = true;
    for (const jg_item *item; from && !self->stopped && (item = next_item(from)); first = false) {
        problem next = {name,       from->file < 0, item->line,       item->id, item->board,
                        item->goal, item->message,  item->message_id, false};
        /* Arguments pair up with each other, and so do files of one board each. */
        bool lone_board = first && !item->board != !item->goal && (item->board || self->holding);
        if (lone_board && self->pairs) {
            next.start = item->board ? item->board : item->goal;
            next.goal = NULL;
            refuse(&next, NULL, NULL);
        }
        if (self->pairs && ((next.is_argument && !next.goal) || lone_board)) {
            take_half(self, &next);
        } else {
            release_held(self, NULL);
            deliver(self, &next);
        }
    }
    self->status = worse(self->status, from ? close_source(from) : status);
    note_status(self, output_status());
}

static bool reads_standard_input(const options *chosen) {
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
    stream self = {
        .sink = sink, .pairs = given(chosen, OPT_PAIRS), .goal_is_given = given(chosen, OPT_GOAL)};
    self.status = choose_goal(chosen, &self.goal);
    self.stopped = self.status != EXIT_DONE;
    read_rules rules = {chosen->rows,
                        chosen->cols,
                        self.pairs,
                        choice(chosen, OPT_BLANK),
                        choice(chosen, OPT_SKIP_LINES),
                        sink.catch_up,
                        sink.user};
    for (int i = 0; !self.stopped && (i < chosen->word_count || i == 0); i++)
        read_input(&self, chosen->word_count ? chosen->words[i] : "-", rules);
    release_held(&self, NULL);
    if (sink.catch_up)
        sink.catch_up(sink.user);
    jg_board_free(self.goal.board);
    return self.status;
}
