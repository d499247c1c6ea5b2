#include "api/replay.h"

#include "base/error.h"
#include "board/legal_moves.h"
#include "search/answer.h"
#include "text/moves.h"

#include <string.h>

enum {
    UNINTERRUPTED_STEPS = 1 << 26 /* so many are replayed even after a cancellation */
};

/* A board on which moves are made, until one is illegal. */
typedef struct {
    jg_board *board;
    int blank;
    bool stuck;
} player;

/* Returns how many of the steps were legal. */
static int play(player *self, int move, int repeats) {
    jg_board *board = self->board;
    int made = 0;
    for (; !self->stuck && made < repeats; made++) {
        int cell = neighbour(board->rows, board->cols, self->blank, move);
        if ((self->stuck = !holds_tile(board, cell)))
            break;
        move_blank(board, self->blank, cell);
        self->blank = cell;
    }
    return made;
}

/* Makes the last move read. With no steps, it was illegal from the first. */
static board_move play_next(player *self, const move_reader *moves) {
    if (moves->are_placed)
        self->blank = jg_moves_blank(moves, self->board);
    board_move made = {
        self->blank, self->blank < 0 ? -1 : jg_moves_direction(moves, self->board, self->blank), 0};
    made.steps = play(self, made.direction, moves->repeats);
    return made;
}

jg_code jg_board_play(jg_board *board, const jg_moves *moves, int *illegal_at, jg_error *error) {
    if (illegal_at)
        *illegal_at = 0;
    if (!board || !moves)
        return jg_fail_null(error, "a board and moves");
    if (jg_check_playable(board, JG_METRIC_SINGLE, error))
        return JG_ERROR_INPUT;
    player given = {board, board_blank(board), false};
    move_reader text;
    int steps = 0;
    jg_moves_open(&text, board, moves->text, moves->size, moves->notation);
    while (jg_moves_next(&text)) {
        if (given.stuck)
            continue; /* the rest must still be moves */
        steps += play_next(&given, &text).steps;
        if (given.stuck)
            jg_moves_explain(&text, board, (size_t)steps + 1, error);
    }
    if (jg_moves_close(&text, error))
        return text.fault.code;
    if (illegal_at && given.stuck)
        *illegal_at = steps + 1;
    return given.stuck ? JG_ERROR_INPUT : JG_OK;
}

/* ---- For a grade ---- */

/* Adds `count` characters of `text`, or if that is NULL the move's letter so many times. */
static outcome note_letters(replay *self, const char *text, int move, size_t count,
                            budget *memory) {
    buffer *letters = &self->letters;
    if (self->cut_short)
        return DONE;
    outcome reserved = jg_budget_reserve_leniently(letters, memory, letters->size + count + 1);
    if (reserved == OVER_BUDGET) {
        self->cut_short = true;
        letters->size = letters->size < SMALL_BYTES ? letters->size : SMALL_BYTES;
        count = 0;
        reserved = jg_budget_resize(letters, memory, letters->size + 1);
    }
    TRY(reserved);
    char *end = (char *)letters->data + letters->size;
    if (text)
        memcpy(end, text, count);
    else
        memset(end, move_letter(move), count);
    end[count] = '\0';
    letters->size += count;
    return DONE;
}

/* `mirror` plays the same letters in the other notation. */
static jg_code play_all(replay *self, move_reader *moves, player *mirror, budget *memory,
                        const atomic_bool *cancelled, jg_error *error) {
    jg_grade *grade = &self->grade;
    player given = {self->reached, mirror->blank, false};
    outcome noted = note_letters(self, NULL, UP, 0, memory);
    for (int last = -1; noted == DONE && jg_moves_next(moves);) {
        if (moves->steps_before > UNINTERRUPTED_STEPS && *cancelled)
            return jg_fail(error, JG_ERROR_STOPPED, "cancelled");
        if (!mirror->stuck)
            play(mirror, opposite(moves->step), moves->repeats);
        if (given.stuck)
            continue; /* the rest must still be moves */
        int blank = given.blank;
        board_move made = play_next(&given, moves);
        char placed[PLACED_MOVE_SIZE];
        if (made.steps && moves->are_placed)
            noted = note_letters(self, placed, made.direction,
                                 jg_put_placed_move(placed, !grade->length_single,
                                                    given.board->cols, made.blank, made.direction),
                                 memory);
        else if (made.steps)
            noted = note_letters(self, NULL, made.direction, (size_t)made.steps, memory);
        grade->length_single += made.steps;
        grade->length_multi += made.steps && (made.direction != last || made.blank != blank);
        last = made.direction;
        if (given.stuck)
            jg_moves_explain(moves, given.board, (size_t)grade->length_single + 1,
                             &self->illegality);
    }
    grade->legal = !given.stuck;
    grade->illegal_at = grade->legal ? 0 : grade->length_single + 1;
    grade->illegality = grade->legal ? NULL : self->illegality.message;
    grade->moves = self->cut_short ? NULL : self->letters.data;
    return jg_code_of(noted, error);
}

jg_code jg_replay(replay *self, jg_moves given, const posed_problem *posed, job *task,
                  const atomic_bool *cancelled, jg_error *error) {
    const jg_board *start = posed->start.data;
    const settings *options = &task->options;
    player mirror = {jg_board_copy(start, NULL), board_blank(start),
                     given.notation == JG_NOTATION_NUMBERS || has_several_blanks(start)};
    jg_grade *grade = &self->grade;
    self->reached = jg_board_copy(start, NULL);
    *grade = (jg_grade){.reached = self->reached,
                        .shortest = -1,
                        .lower_bound = -1,
                        .best_length = -1,
                        .waste_count = -1,
                        .shortened_length = -1};
    move_reader moves;
    jg_moves_open(&moves, start, given.text, given.size, given.notation);
    jg_code code = mirror.board && self->reached
                       ? play_all(self, &moves, &mirror, task->memory, cancelled, error)
                       : jg_fail_memory(error);
    if (!code && grade->legal)
        code = jg_test_goal_of(posed, self->reached, options, &grade->solved, error);
    if (!code && !grade->solved && !mirror.stuck)
        code = jg_test_goal_of(posed, mirror.board, options, &grade->opposite_solves, error);
    jg_board_free(mirror.board);
    if (jg_moves_close(&moves, error))
        return moves.fault.code;
    return !code && self->cut_short && !options->length_only ? jg_code_of(OVER_BUDGET, error)
                                                             : code;
}

jg_code jg_offer_known(jg_moves known, const posed_problem *posed, job *task,
                       const atomic_bool *cancelled, jg_error *error) {
    replay played = {0};
    jg_error failure;
    jg_code code = jg_replay(&played, known, posed, task, cancelled, &failure);
    const jg_grade *grade = &played.grade;
    if (code)
        jg_fail(error, code, "the known moves: %.400s", failure.message);
    else if (!grade->solved)
        code = jg_fail(error, JG_ERROR_INPUT, "the known moves do not solve the board%s%.400s%s",
                       grade->legal ? "" : ": ", grade->legal ? "" : grade->illegality,
                       grade->opposite_solves ? _("; they do in the other letter notation") : "");
    else
        code = jg_code_of(played.cut_short
                              ? OVER_BUDGET
                              : jg_job_offer_buffer(task, &played.letters, played.letters.size),
                          error);
    jg_replay_free(&played, task->memory);
    return code;
}

void jg_replay_free(replay *self, budget *memory) {
    jg_board_free(self->reached);
    jg_budget_free(&self->letters, memory);
    self->reached = NULL;
    self->cut_short = false;
}
