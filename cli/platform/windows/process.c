#include "platform/process.h"

#include "platform/console.h"
#include "platform/interrupt.h"
#include "platform/status.h"
#include "platform/windows/console.h"
#include "platform/windows/convert.h"

#include <conio.h>
#include <stdlib.h>
#include <windows.h>

/* The C library's own parser of the command line, which its headers do not declare. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand_wildcards,
                   int *startup);

static bool was_double_clicked;

static DWORD WINAPI keep_ticking(void *unused) {
    (void)unused;
    for (;;) {
        Sleep(TICK_MS);
        note_tick();
    }
    return 0;
}

/* Handlers run under a lock, so this must return before a second Ctrl-C can be heard. But once the
 * window is closed, returning would end the process; not doing so gives it five seconds in which to
 * save a checkpoint. */
static BOOL WINAPI on_interrupt(DWORD event) {
    bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (note_interruption())
        CloseHandle(CreateThread(NULL, 0, keep_ticking, NULL, 0, NULL));
    else if (is_key)
        TerminateProcess(GetCurrentProcess(), EXIT_INTERRUPTED);
    if (!is_key)
        Sleep(INFINITE);
    return TRUE;
}

/* Windows' shells leave wildcards such as *.txt to the program. */
static void read_arguments(int *count, char ***arguments) {
    wchar_t **wide, **environment;
    bool has_room = __wgetmainargs(count, &wide, &environment, true, &(int){0}) >= 0 &&
                    (*arguments = calloc((size_t)*count + 1, sizeof **arguments));
    for (int i = 0; has_room && i < *count; i++)
        has_room = ((*arguments)[i] = narrow(wide[i])) != NULL;
    if (!has_room)
        exit((int)complain_of_memory());
}

void begin_process(int *count, char ***arguments) {
    choose_language(PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? "zh" : NULL);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    open_console();
    read_arguments(count, arguments);
    /* No shell shares the console, so it was made for this process, and will close with it. */
    was_double_clicked = *count == 1 && is_terminal(stdin) && is_terminal(stdout) &&
                         GetConsoleProcessList((DWORD[2]){0}, 2) == 1;
}

void end_process(void) {
    if (was_double_clicked && !interrupted()) {
        write_message(_("Press any key to close this window.\n"));
        _getch();
    }
    close_console();
}

uint64_t fresh_seed(void) {
    LARGE_INTEGER ticks;
    FILETIME now;
    QueryPerformanceCounter(&ticks);
    GetSystemTimeAsFileTime(&now);
    return (uint64_t)ticks.QuadPart ^ (uint64_t)now.dwLowDateTime << 24 ^
           (uint64_t)GetCurrentProcessId() << 48;
}

const char *how_to_end_input(void) {
    return _("Ctrl-Z and Enter ends.");
}

const char *how_to_get_help(void) {
    return was_double_clicked
               ? _("For other sizes, and for the moves,\nopen a Command Prompt in this folder and "
                   "type: jiugong --help")
               : _("'jiugong --help' tells the rest.");
}
