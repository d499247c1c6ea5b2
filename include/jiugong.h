/* libjiugong: solves sliding-tile puzzles of any rectangular shape, to any goal. This brings in the
 * whole API. To solve boards, read only jiugong/solve.h, whose rules hold for the other parts too.
 */
#ifndef JIUGONG_H
#define JIUGONG_H

#include <jiugong/solve.h>

#include <jiugong/boards.h>   /* numbering, custom boards, and a start's goal */
#include <jiugong/control.h>  /* progress, slices, cancelling, checkpoints, processes, tables */
#include <jiugong/game.h>     /* hints, grades, scrambles and the census */
#include <jiugong/judges.h>   /* online judges */
#include <jiugong/names.h>    /* options and values by name */
#include <jiugong/searches.h> /* watching and comparing textbook searches */
#include <jiugong/text.h>     /* reading and writing */

#define JG_VERSION "1.2.0"

/* The version of the library that is running. */
JG_API const char *jg_version(void);

#endif
