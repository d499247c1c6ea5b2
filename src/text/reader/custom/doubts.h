/* Any word can be a tile, so a title, a size or a second board could pass for more rows. These
 * functions refuse a draft that has such a second reading. */
#ifndef JG_TEXT_READER_CUSTOM_DOUBTS_H
#define JG_TEXT_READER_CUSTOM_DOUBTS_H

#include "text/reader/custom/draft.h"

/* For a draft of `text`, which has a row on each line, and ends with a line end. */
void jg_doubt_lines(draft *cells, span text);

/* For a list of lists, each of which may be a whole board. */
void jg_doubt_lists(draft *cells);

#endif
