#include "platform/terminal.h"

#include "platform/status.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1, REDRAW_SECONDS = 0.1;

static volatile sig_atomic_t interrupts;
static jg_solver *_Atomic watched;
static double drawn_at; /* the search's own time; 0 while no line is showing */

static bool is_terminal(int file) {
    const char *kind = getenv("TERM");
    return isatty(file) && !(kind && strcmp(kind, "dumb") == 0);
}

void use_colour(colour chosen) {
    static int allowed = -1;
    if (allowed < 0) {
        const char *refusal = getenv("NO_COLOR");
        allowed = is_terminal(STDOUT_FILENO) && !(refusal && *refusal);
    }
    if (allowed)
        printf("\033[%dm", (int)chosen);
}

void clear_progress(void) {
    if (drawn_at > 0)
        fputs("\r\033[K", stderr);
    drawn_at = 0;
}

static void describe_time(const jg_progress *progress, char *text, size_t size) {
    double left = progress->seconds_left;
    if (left < 0)
        snprintf(text, size, "%.0f s", progress->best->seconds);
    else
        snprintf(text, size, "%.0f %s left in this pass",
                 left / (left < 120    ? 1
                         : left < 7200 ? 60
                                       : 3600),
                 left < 120    ? "s"
                 : left < 7200 ? "min"
                               : "h");
}

static void draw_progress(const jg_progress *progress) {
    enum {
        BAR = 12
    };
    const jg_result *best = progress->best;
    char line[256], bar[BAR + 16] = "", bounds[48], timing[64];
    describe_time(progress, timing, sizeof timing);
    if (progress->fraction >= 0)
        snprintf(bar, sizeof bar, "[%-*.*s] %2.0f%% ", BAR, (int)(progress->fraction * BAR),
                 "############", progress->fraction * 100);
    if (best->length >= 0)
        snprintf(bounds, sizeof bounds, "%d to %d", best->lower_bound, best->length);
    else
        snprintf(bounds, sizeof bounds, "at least %d", best->lower_bound);
    if (progress->event == JG_EVENT_BUILDING)
        snprintf(line, sizeof line, "%sbuilding tables, %.0f s", bar, best->seconds);
    else
        snprintf(line, sizeof line, "%s%s moves, %.1f M nodes/s, %s", bar, bounds,
                 (double)best->nodes / best->seconds / 1e6, timing);
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : 79, line);
    drawn_at = best->seconds;
}

void show_progress(void *user, const jg_progress *progress) {
    (void)user;
    double seconds = progress->best->seconds;
    if (progress->event == JG_EVENT_NOTE) {
        complain(EXIT_DONE, "note: %s", progress->message);
    } else if (progress->event != JG_EVENT_IMPROVED) {
        fflush(stdout);
        bool due = seconds < drawn_at || seconds >= drawn_at + REDRAW_SECONDS;
        if (seconds > QUIET_SECONDS && due && is_terminal(STDERR_FILENO))
            draw_progress(progress);
    }
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupts = 1;
    jg_solver *solver = watched;
    if (solver)
        jg_solver_cancel(solver);
}

void cancel_on_interrupt(jg_solver *solver) {
    watched = solver;
    if (!solver)
        return;
    /* Writes carry on after a signal, so that the best answer is printed whole. A wait for input
     * does not, since poll() is never restarted. */
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool interrupted(void) {
    return interrupts;
}
