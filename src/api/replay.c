#include "api/replay.h"

#include "base/error.h"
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

/* Adds `count` characters of `text`, or if that is NULL the move's letter so many times. */
static outcome note_letters(grading *self, const char *text, int move, size_t count,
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
static jg_code play_all(jg_solver *solver, grading *self, move_reader *moves, player *mirror,
                        jg_error *error) {
    jg_grade *grade = &self->grade;
    player given = {self->reached, mirror->blank, false};
    outcome noted = note_letters(self, NULL, UP, 0, solver->task.memory);
    for (int last = -1; noted == DONE && jg_moves_next(moves);) {
        if (moves->steps_before > UNINTERRUPTED_STEPS && solver->cancelled)
            return jg_fail(error, JG_ERROR_STOPPED, "cancelled");
        if (!mirror->stuck)
            play(mirror, opposite(moves->step), moves->repeats);
        if (given.stuck)
            continue; /* the rest must still be moves */
        int blank = moves->are_placed ? jg_moves_blank(moves, given.board) : given.blank;
        int move = blank < 0 ? -1 : jg_moves_direction(moves, given.board, blank);
        bool goes_straight_on = move == last && blank == given.blank;
        given.blank = blank;
        int made = play(&given, move, moves->repeats);
        char placed[PLACED_MOVE_SIZE];
        if (made && moves->are_placed)
            noted = note_letters(
                self, placed, move,
                jg_put_placed_move(placed, !grade->length_single, given.board->cols, blank, move),
                solver->task.memory);
        else if (made)
            noted = note_letters(self, NULL, move, (size_t)made, solver->task.memory);
        grade->length_single += made;
        grade->length_multi += made && !goes_straight_on;
        last = move;
        if (given.stuck)
            jg_moves_explain(moves, given.board, (size_t)grade->length_single + 1,
                             &self->illegality);
    }
    const settings *options = &solver->task.options;
    jg_code code = jg_code_of(noted, error);
    grade->legal = !given.stuck;
    if (!code && grade->legal)
        code = jg_test_goal_of(&solver->posed, self->reached, options, &grade->solved, error);
    if (!code && !grade->solved && !mirror->stuck)
        code =
            jg_test_goal_of(&solver->posed, mirror->board, options, &grade->opposite_solves, error);
    grade->illegal_at = grade->legal ? 0 : grade->length_single + 1;
    grade->illegality = grade->legal ? NULL : self->illegality.message;
    grade->moves = self->cut_short ? NULL : self->letters.data;
    grade->reached = self->reached;
    return code;
}

jg_code jg_replay(jg_solver *solver, grading *self, const char *text, size_t size,
                  jg_notation notation, jg_error *error) {
    const jg_board *start = solver->posed.start.data;
    player mirror = {jg_board_copy(start, NULL), board_blank(start),
                     notation == JG_NOTATION_NUMBERS || has_several_blanks(start)};
    self->reached = jg_board_copy(start, NULL);
    move_reader moves;
    jg_moves_open(&moves, start, text, size, notation);
    jg_code code = mirror.board && self->reached ? play_all(solver, self, &moves, &mirror, error)
                                                 : jg_fail_memory(error);
    jg_board_free(mirror.board);
    if (jg_moves_close(&moves, error))
        return moves.fault.code;
    return !code && self->cut_short && !solver->options.length_only ? jg_code_of(OVER_BUDGET, error)
                                                                    : code;
}
