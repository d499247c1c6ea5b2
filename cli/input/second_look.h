/* Reads a faulty board again as a custom one, to see whether --custom is what the user meant. */
#ifndef CLI_INPUT_SECOND_LOOK_H
#define CLI_INPUT_SECOND_LOOK_H

#include <jiugong.h>

/* The board or pair at `place`, from 0, among those in `text`; or NULL. `reader` is a new one. */
const jg_item *read_as_custom(jg_reader *reader, const char *text, size_t size, int64_t place);

/* Whether both have the same tiles, some of them equal; or if the goal has free cells, a repeated
 * tile in common. Either may be NULL. */
bool have_same_repeats(const jg_board *start, const jg_board *goal);

bool has_wall(const jg_board *board);

#endif
