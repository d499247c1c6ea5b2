#include "platform/console.h"

#include "platform/windows/convert.h"

void write_message(const char *text) {
    const wchar_t *wide = widen(text);
    if (is_terminal(stderr))
        WriteConsoleW(handle_of(_fileno(stderr)), wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL);
    else
        fputs(text, stderr);
    fflush(stderr);
}

/* _isatty is true of NUL, too. */
bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(_fileno(stream)), &mode);
}

bool takes_escapes(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(_fileno(stream)), &mode) &&
           mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

int terminal_width(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(_fileno(stderr)), &screen) ? screen.dwSize.X : 0;
}
