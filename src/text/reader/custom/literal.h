/* Custom boards in brackets, as Python and JSON write them. */
#ifndef JG_TEXT_READER_CUSTOM_LITERAL_H
#define JG_TEXT_READER_CUSTOM_LITERAL_H

#include "text/reader/custom/draft.h"

#define OPENERS "[({"
#define CLOSERS "])}"

/* Past one character, or a whole string. A string ends with its line, at the latest. */
const char *jg_step_over(const char *from, const char *end);

/* Follows brackets outside quotes, from `*depth` on. Returns where the last one is closed or, if
 * none is open, where a comma or a colon stands; or else the end. */
const char *jg_skip_value(span text, int *depth);

/* Adds a list of cells, or of rows that are lists or strings. `text` begins with its bracket. */
void jg_scan_literal(draft *cells, span text);

#endif
