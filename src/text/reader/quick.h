/* The lines that long batches are made of, each read in one pass by meaning/plain.h. */
#ifndef JG_TEXT_READER_QUICK_H
#define JG_TEXT_READER_QUICK_H

#include "text/reader/state.h"

/* Whether the last line ended an unnamed board, and nothing so far bears on the next. */
bool jg_may_read_quickly(const jg_reader *self);

/* Then this makes the next board or pair the queue's item, straight from the bytes, if it has the
 * shape of the last. */
bool jg_read_quickly(jg_reader *self);

/* Otherwise this passes on a decoded line, if it is such a board. */
bool jg_read_plain_line(jg_reader *self, span line);

#endif
