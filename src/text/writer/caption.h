/* Wording that the pictures and the trace share. */
#ifndef JG_TEXT_WRITER_CAPTION_H
#define JG_TEXT_WRITER_CAPTION_H

#include "text/writer/writer.h"

/* "22 moves, shortest" */
void jg_put_verdict(writer *out, const jg_result *result, jg_metric metric);

/* The verdict, and how much of the search the trace shows. */
void jg_put_trace_caption(writer *out, const jg_result *result);

/* Whole, or to two decimals; a dash for NO_FIGURE. */
void jg_put_figure(writer *out, double figure);

#endif
