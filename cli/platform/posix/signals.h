/* SIGINT and SIGTERM interrupt the command. It then finishes even if nobody reads its output. */
#ifndef CLI_PLATFORM_POSIX_SIGNALS_H
#define CLI_PLATFORM_POSIX_SIGNALS_H

void catch_signals(void);

/* Has another signal act as those two do. */
void interrupt_on(int signal_number);

/* Acts as a first signal does, for one that another process received. */
void interrupt(void);

#endif
