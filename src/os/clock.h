/* A monotonic clock. */
#ifndef JG_OS_CLOCK_H
#define JG_OS_CLOCK_H

/* Seconds from an arbitrary moment; never goes back. */
double jg_now(void);

#endif
