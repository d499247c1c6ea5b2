#include "output/progress.h"

#include "platform/status.h"
#include "platform/terminal.h"

#include <stdio.h>

static const double QUIET_SECONDS = 1, REDRAW_SECONDS = 0.1;

static void describe_time(const jg_progress *progress, char *text, size_t size) {
    double left = progress->seconds_left;
    if (left < 0)
        snprintf(text, size, _("%.0f s"), progress->best->seconds);
    else
        snprintf(text, size, _("%.0f %s left in this pass"),
                 left / (left < 120    ? 1
                         : left < 7200 ? 60
                                       : 3600),
                 left < 120    ? _("s")
                 : left < 7200 ? _("min")
                               : _("h"));
}

static void draw(const jg_progress *progress) {
    enum {
        BAR = 12
    };
    const jg_result *best = progress->best;
    char line[256], bar[BAR + 16] = "", bounds[48], timing[96];
    describe_time(progress, timing, sizeof timing);
    if (progress->fraction >= 0)
        snprintf(bar, sizeof bar, "[%-*.*s] %2.0f%% ", BAR, (int)(progress->fraction * BAR),
                 "############", progress->fraction * 100);
    if (best->length >= 0)
        snprintf(bounds, sizeof bounds, _("%d to %d"), best->lower_bound, best->length);
    else
        snprintf(bounds, sizeof bounds, _("at least %d"), best->lower_bound);
    if (progress->event == JG_EVENT_BUILDING)
        snprintf(line, sizeof line, _("%sbuilding tables, %.0f s"), bar, best->seconds);
    else
        snprintf(line, sizeof line, _("%s%s moves, %.1f M nodes/s, %s"), bar, bounds,
                 (double)best->nodes / best->seconds / 1e6, timing);
    draw_progress(line);
}

void show_progress(void *user, const jg_progress *progress) {
    static double drawn_at; /* in the search's own time */
    (void)user;
    double seconds = progress->best->seconds;
    if (progress->event == JG_EVENT_NOTE) {
        complain(EXIT_DONE, "note: %s", progress->message);
    } else if (progress->event != JG_EVENT_IMPROVED) {
        fflush(stdout);
        bool due =
            !progress_is_showing() || seconds < drawn_at || seconds >= drawn_at + REDRAW_SECONDS;
        if (seconds > QUIET_SECONDS && due) {
            draw(progress);
            drawn_at = seconds;
        }
    }
}
