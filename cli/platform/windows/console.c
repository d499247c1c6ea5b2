/* A console takes bytes in a code page that it shares with other programs, so changing that would
 * garble their text. Instead, what is meant for the console goes into a pipe, and a thread passes
 * it on as UTF-16. */
#include "platform/windows/console.h"

#include "platform/console.h"
#include "platform/windows/convert.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum {
    PIECE = 4096
};

static HANDLE console, pump;  /* NULL if neither stream is a console */
static bool is_redirected[3]; /* into the pipe, by descriptor */

/* Leaves out a last character that is not whole yet. */
static size_t whole_size(const char *text, size_t size) {
    for (size_t tail = 1; tail <= 3 && tail <= size; tail++) {
        unsigned char byte = (unsigned char)text[size - tail];
        if (byte >= 0xC0)
            return tail < (byte >= 0xF0 ? 4U : byte >= 0xE0 ? 3U : 2U) ? size - tail : size;
    }
    return size;
}

static DWORD WINAPI pump_text(void *pipe) {
    char text[PIECE];
    wchar_t wide[PIECE];
    size_t held = 0;
    for (DWORD got; ReadFile(pipe, text + held, (DWORD)(PIECE - held), &got, NULL);) {
        size_t whole = whole_size(text, held += got);
        int length = MultiByteToWideChar(CP_UTF8, 0, text, (int)whole, wide, PIECE);
        WriteConsoleW(console, wide, (DWORD)length, &got, NULL);
        memmove(text, text + whole, held -= whole);
    }
    return 0;
}

static void redirect_to_pump(void) {
    int ends[2];
    DWORD mode;
    console = handle_of(_dup(_fileno(is_terminal(stdout) ? stdout : stderr)));
    if (GetConsoleMode(console, &mode))
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    if (_pipe(ends, PIECE, _O_BINARY | _O_NOINHERIT) != 0 ||
        !(pump = CreateThread(NULL, 0, pump_text, handle_of(ends[0]), 0, NULL)))
        return;
    is_redirected[1] = is_terminal(stdout) && _dup2(ends[1], 1) == 0;
    is_redirected[2] = is_terminal(stderr) && _dup2(ends[1], 2) == 0;
    _close(ends[1]);
}

void open_console(void) {
    if (is_terminal(stdout) || is_terminal(stderr))
        redirect_to_pump();
    /* The streams carry the same bytes as on any other system. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, 16 << 10);
}

void close_console(void) {
    fflush(NULL);
    for (int descriptor = 1; descriptor <= 2; descriptor++)
        if (is_redirected[descriptor])
            _close(descriptor);
    if (pump)
        WaitForSingleObject(pump, INFINITE);
}

void *original_error_handle(void) {
    return is_redirected[2] ? console : handle_of(_fileno(stderr));
}

void write_message(const char *text) {
    fputs(text, stderr);
    fflush(stderr);
}

static bool mode_of(FILE *stream, DWORD *mode) {
    int descriptor = _fileno(stream);
    return descriptor >= 0 &&
           GetConsoleMode(is_redirected[descriptor] ? console : handle_of(descriptor), mode);
}

/* _isatty is true of NUL, too. */
bool is_terminal(FILE *stream) {
    DWORD mode;
    return mode_of(stream, &mode);
}

bool takes_escapes(FILE *stream) {
    DWORD mode;
    return mode_of(stream, &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

int terminal_width(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(console, &screen) ? screen.dwSize.X : 0;
}

bool reader_has_left(void) {
    return GetFileType(handle_of(_fileno(stdout))) == FILE_TYPE_PIPE;
}
