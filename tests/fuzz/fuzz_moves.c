/* Any bytes are refused with a cause, or give moves that can be written and read again. */
#include "text/moves.h"

#include <string.h>

static void require(bool condition) {
    if (!condition)
        abort();
}

static void append(void *user, const char *text, size_t size) {
    require(jg_buffer_append(user, text, size) == DONE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    jg_board *start = jg_board_goal(3, 4, JG_GOAL_SNAIL, NULL);
    for (jg_notation notation = JG_NOTATION_BLANK; notation <= JG_NOTATION_NUMBERS; notation++) {
        move_list list = {0};
        jg_error error = {0};
        if (jg_read_moves(&list, (const char *)data, size, notation, &error)) {
            require(error.code == JG_ERROR_INPUT && error.message[0]);
        } else {
            jg_board *reached = jg_board_copy(start, NULL);
            char *letters = calloc(list.count + 1, 1);
            buffer again = {0};
            jg_play_moves(&list, reached, false, letters, &error);
            require(!jg_moves_write(start, letters, notation, append, &again, NULL));
            jg_board *undone =
                jg_board_from_solution(reached, again.data, again.size, notation, NULL);
            require(undone && jg_board_equal(undone, start));
            jg_board_free(undone);
            jg_board_free(reached);
            free(again.data);
            free(letters);
        }
        free(list.steps.data);
    }
    jg_board_free(start);
    return 0;
}
