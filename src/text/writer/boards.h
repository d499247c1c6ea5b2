/* Boards as text, for the other writers. */
#ifndef JG_TEXT_WRITER_BOARDS_H
#define JG_TEXT_WRITER_BOARDS_H

#include "text/writer/writer.h"

/* The layout LIST or LINE, with this number for the blank. */
void jg_put_cells(writer *out, const jg_board *board, int blank, bool as_list);

#endif
