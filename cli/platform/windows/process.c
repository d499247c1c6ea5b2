#include "platform/process.h"

#include "platform/interrupt.h"
#include "platform/status.h"
#include "platform/windows/wide.h"

#include <conio.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

/* The C library's own parser of the command line, which its headers do not declare. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand_wildcards,
                   int *startup);

static UINT usual_code_page; /* 0 unless it was changed */
static bool was_double_clicked;

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* The console outlives the command. */
static void restore_console(void) {
    if (usual_code_page)
        SetConsoleOutputCP(usual_code_page);
}

/* Runs on a thread of its own, and never returns. Closing the window ends the process once it does,
 * or else after five seconds, and that is the time in which to save a checkpoint. */
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    if (!note_interruption()) {
        restore_console();
        TerminateProcess(GetCurrentProcess(), EXIT_INTERRUPTED);
    }
    for (;;) {
        Sleep(TICK_MS);
        note_tick();
    }
    return TRUE;
}

/* Windows' shells leave wildcards such as *.txt to the program. */
static void read_arguments(int *count, char ***arguments) {
    wchar_t **wide, **environment;
    bool is_whole = __wgetmainargs(count, &wide, &environment, true, &(int){0}) >= 0 &&
                    (*arguments = calloc((size_t)*count + 1, sizeof **arguments));
    for (int i = 0; is_whole && i < *count; i++)
        is_whole = ((*arguments)[i] = narrow(wide[i])) != NULL;
    if (!is_whole)
        exit((int)complain_of_memory());
}

/* The streams carry the same bytes as on any other system. */
static void prepare_stream(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    DWORD mode;
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void begin_process(int *count, char ***arguments) {
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    prepare_stream(stdout);
    prepare_stream(stderr);
    read_arguments(count, arguments);
    setvbuf(stdout, NULL, _IOFBF, 16 << 10); /* or a console is given a byte at a time */
    /* The programs of a pipeline share a console, so only the last of them may change it. */
    if (is_terminal(stdout)) {
        usual_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
    /* No shell shares the console, so it was made for this process, and will close with it. */
    was_double_clicked = *count == 1 && is_terminal(stdin) && is_terminal(stdout) &&
                         GetConsoleProcessList((DWORD[2]){0}, 2) == 1;
}

void end_process(void) {
    if (was_double_clicked && !interrupted()) {
        write_message("Press any key to close this window.\n");
        _getch();
    }
    restore_console();
}

uint64_t fresh_seed(void) {
    LARGE_INTEGER ticks;
    FILETIME now;
    QueryPerformanceCounter(&ticks);
    GetSystemTimeAsFileTime(&now);
    return (uint64_t)ticks.QuadPart ^ (uint64_t)now.dwLowDateTime << 24 ^
           (uint64_t)GetCurrentProcessId() << 48;
}

void write_message(const char *text) {
    const wchar_t *wide = widen(text);
    if (is_terminal(stderr))
        WriteConsoleW(handle_of(stderr), wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL);
    else
        fputs(text, stderr);
    fflush(stderr);
}

/* _isatty is true of NUL, too. */
bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool takes_escapes(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

int terminal_width(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stderr), &screen) ? screen.dwSize.X : 0;
}

const char *how_to_end_input(void) {
    return "Ctrl-Z and Enter ends.";
}

const char *how_to_get_help(void) {
    return was_double_clicked
               ? "For other sizes, and for the moves,\nopen a Command Prompt in this folder and "
                 "type: jiugong --help"
               : "'jiugong --help' tells the rest.";
}
