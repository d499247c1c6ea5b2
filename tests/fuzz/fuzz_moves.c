/* Any bytes are refused with a cause, or give moves that can be written and read again. */
#include "base/buffer.h"

#include <jiugong.h>
#include <string.h>

static void require(bool condition) {
    if (!condition)
        abort();
}

static void append(void *user, const char *text, size_t size) {
    require(jg_buffer_append(user, text, size) == DONE);
}

static void try_several_blanks(jg_solver *solver, const uint8_t *data, size_t size) {
    jg_board *board =
        jg_board_from_cells(2, 3, (const char *[]){"0", "a", "=", "a", "b", "0"}, NULL);
    jg_error error = {0};
    const jg_grade *grade =
        jg_check(solver, board, board, (const char *)data, size, JG_NOTATION_BLANK, &error);
    if (grade) {
        require(jg_board_apply(board, grade->moves, strlen(grade->moves)) == strlen(grade->moves));
        require(jg_board_equal(board, grade->reached));
    }
    require(grade || (error.code == JG_ERROR_INPUT && error.message[0]));
    require(jg_board_apply(board, (const char *)data, size) <= size);
    jg_board_free(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    jg_board *start = jg_board_goal(3, 4, JG_GOAL_SNAIL, NULL);
    jg_solver *solver = jg_solver_new();
    for (jg_notation notation = JG_NOTATION_BLANK; notation <= JG_NOTATION_NUMBERS; notation++) {
        jg_error error = {0};
        const jg_grade *grade =
            jg_check(solver, start, start, (const char *)data, size, notation, &error);
        if (!grade) {
            require(error.code == JG_ERROR_INPUT && error.message[0]);
            continue;
        }
        buffer again = {0};
        require(!jg_moves_write(start, grade->moves, notation, append, &again, NULL));
        jg_board *undone =
            jg_board_from_solution(grade->reached, again.data, again.size, notation, NULL);
        require(undone && jg_board_equal(undone, start));
        jg_board_free(undone);
        undone = jg_board_from_solution(grade->reached, (const char *)data, size, notation, NULL);
        require(!grade->legal || (undone && jg_board_equal(undone, start)));
        jg_board_free(undone);
        free(again.data);
    }
    try_several_blanks(solver, data, size);
    jg_solver_free(solver);
    jg_board_free(start);
    return 0;
}
