/* Decides where each board begins and ends among the lines. */
#ifndef JG_TEXT_READER_ASSEMBLER_H
#define JG_TEXT_READER_ASSEMBLER_H

#include "text/reader/assembly.h"

/* Offers a line, making at most one item ready. Returns false if the line only ended what came
 * before: it must then be read and offered again. */
bool jg_assemble(assembler *state, text_line *line, batch *out);

#endif
