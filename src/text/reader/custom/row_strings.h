/* A board written as a list with a string for each row, such as ["rgb", "r.b"]. */
#ifndef JG_TEXT_READER_CUSTOM_ROW_STRINGS_H
#define JG_TEXT_READER_CUSTOM_ROW_STRINGS_H

#include "text/reader/custom/draft.h"

/* `list` is the text between the brackets. Returns false, and adds nothing, if its items are cells.
 */
bool jg_scan_row_strings(draft *cells, span list);

#endif
