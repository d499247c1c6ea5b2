/* A contestant's program for Windows. It answers through the library, with CRLF as text mode gives,
 * unless its argument names a way to fail. */
#include <jiugong.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    const char *fault = count > 1 ? arguments[1] : "";
    if (strcmp(fault, "crash") == 0)
        RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
    if (strcmp(fault, "hang") == 0)
        Sleep(INFINITE);
    while (strcmp(fault, "flood") == 0)
        fwrite((char[4096]){0}, 1, 4096, stdout);
    if (strcmp(fault, "memory") == 0) {
        static volatile char hoard[100 << 20];
        for (size_t at = 0; at < sizeof hoard; at += 1024)
            hoard[at] = 1;
        Sleep(300);
    }
    if (strcmp(fault, "gbk") == 0) { /* as a program that was compiled on Chinese Windows speaks */
        SetConsoleOutputCP(936);
        WriteFile(GetStdHandle(STD_ERROR_HANDLE), "\xb5\xf7\xca\xd4", 4, &(DWORD){0}, NULL);
    }
    char start[16], goal[16];
    if (scanf("%15s %15s", start, goal) != 2)
        return 2;
    const jg_result *result =
        jg_solve(jg_solver_new(), jg_board_parse(start, NULL), jg_board_parse(goal, NULL), NULL);
    printf("%d\n", result->length + (strcmp(fault, "wrong") == 0));
    return 0;
}
