/* Each run is a job object, which holds the program and all that it starts, and ends them when it
 * is closed or the command is killed. Input and output go through temporary files, so nothing
 * blocks.
 */
#include "platform/child.h"

#include "platform/interrupt.h"
#include "platform/windows/console.h"
#include "platform/windows/convert.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <psapi.h>

enum {
    MOST_PROCESSES = 64,
    SHELL_NOT_FOUND = 9009
};

static const double SECONDS_PER_TICK = 1e-7;

typedef struct {
    HANDLE job, first;
    bool first_is_shell;
    ULONGLONG began;
    /* Those seen so far. A handle keeps a process's figures after it has ended. */
    int count;
    HANDLE processes[MOST_PROCESSES];
} running_job;

struct supervision {
    HANDLE input, output, nowhere;
    running_job running;
};

static exit_status cannot_run(void) {
    DWORD code = GetLastError();
    return complain(EXIT_SYSTEM, "cannot run the command: Windows gave the error %lu", code);
}

/* ---- Setting up ---- */

/* For a child to inherit. NULL on failure. */
static HANDLE open_for_child(const wchar_t *path, DWORD flags) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                              OPEN_EXISTING, flags, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

static HANDLE open_temporary(void) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    return GetTempPathW(ARRAYSIZE(folder), folder) && GetTempFileNameW(folder, L"jg", 0, path)
               ? open_for_child(path, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE)
               : NULL;
}

/* cmd would take the slash of ./a.exe for an option, so the program's name gets backslashes. */
static char *command_line_for(const char *command) {
    static const char shell[] = "cmd /d /s /c \"";
    size_t size = sizeof shell + strlen(command) + 1;
    char *line = malloc(size);
    if (!line)
        return NULL;
    snprintf(line, size, "%s%s\"", shell, command);
    for (char *at = line + strlen(shell); *at && *at != ' '; at++)
        *at = *at == '/' ? '\\' : *at;
    return line;
}

exit_status start_supervisor(supervisor *self, child_limits limits) {
    struct supervision *system = calloc(1, sizeof *system);
    *self = (supervisor){limits, .run = calloc(1, sizeof *self->run), .system = system};
    if (!system || !self->run)
        return complain_of_memory();
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); /* no dialog for a crash */
    if (!(system->input = open_temporary()) || !(system->output = open_temporary()) ||
        !(system->nowhere = open_for_child(L"NUL", 0)))
        return cannot_run();
    return EXIT_DONE;
}

static void close_if_open(HANDLE handle) {
    if (handle)
        CloseHandle(handle);
}

/* ---- One run ---- */

static bool rewind_file(HANDLE file) {
    return SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0;
}

static bool refill(HANDLE file, const char *text, size_t size) {
    DWORD written;
    return rewind_file(file) && (!size || WriteFile(file, text, (DWORD)size, &written, NULL)) &&
           SetEndOfFile(file) && rewind_file(file);
}

/* Suspended; and in a process group of its own, so that Ctrl-C reaches only the command. */
static bool create_process(const supervisor *self, bool is_quiet, const wchar_t *program,
                           const char *line, PROCESS_INFORMATION *created) {
    const struct supervision *system = self->system;
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = system->input,
                            .hStdOutput = system->output,
                            .hStdError = is_quiet ? system->nowhere : original_error_handle()};
    return CreateProcessW(program, widen(line), NULL, NULL, TRUE,
                          CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL, NULL, &streams,
                          created);
}

/* cmd takes time that would count as the program's, and cannot work in a folder of the network. So
 * it runs only what needs it, and a lone name in quotes does not. */
static bool needs_shell(const char *command) {
    const char *closing = *command == '"' ? strchr(command + 1, '"') : NULL;
    return (!closing || closing[1]) && strpbrk(command, "|&<>%^");
}

static bool launch(const supervisor *self, const char *command, bool is_quiet) {
    running_job *running = &self->system->running;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    if (!(running->job = CreateJobObjectW(NULL, NULL)) ||
        !SetInformationJobObject(running->job, JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits))
        return false;
    PROCESS_INFORMATION first;
    running->first_is_shell =
        needs_shell(command) || !create_process(self, is_quiet, NULL, command, &first);
    char *line = running->first_is_shell ? command_line_for(command) : NULL;
    bool has_started = !running->first_is_shell ||
                       (line && create_process(self, is_quiet, _wgetenv(L"ComSpec"), line, &first));
    free(line);
    if (!has_started)
        return false;
    running->began = GetTickCount64();
    running->first = first.hProcess;
    bool is_held = AssignProcessToJobObject(running->job, first.hProcess);
    if (is_held)
        ResumeThread(first.hThread);
    else
        TerminateProcess(first.hProcess, 1);
    CloseHandle(first.hThread);
    return is_held;
}

static void find_new_processes(running_job *running) {
    struct {
        DWORD assigned, count;
        ULONG_PTR ids[MOST_PROCESSES];
    } list = {0}; /* a JOBOBJECT_BASIC_PROCESS_ID_LIST with room */
    QueryInformationJobObject(running->job, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
    for (DWORD i = 0; i < list.count && running->count < MOST_PROCESSES; i++) {
        bool is_known = false;
        for (int seen = 0; seen < running->count; seen++)
            is_known |= GetProcessId(running->processes[seen]) == list.ids[i];
        HANDLE process =
            is_known ? NULL
                     : OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE,
                                   (DWORD)list.ids[i]);
        if (process)
            running->processes[running->count++] = process;
    }
}

/* Returns how many processes the job has had. Its own figure for memory is of what was committed,
 * which would count a large array that is never touched; so this asks each process. */
static DWORD measure(running_job *running, child_run *run) {
    find_new_processes(running);
    for (int i = 0; i < running->count; i++) {
        PROCESS_MEMORY_COUNTERS memory;
        if (GetProcessMemoryInfo(running->processes[i], &memory, sizeof memory))
            run->peak_bytes = max(run->peak_bytes, (double)memory.PeakWorkingSetSize);
    }
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = {0};
    QueryInformationJobObject(running->job, JobObjectBasicAccountingInformation, &account,
                              sizeof account, NULL);
    run->cpu_seconds = (double)(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) *
                       SECONDS_PER_TICK;
    return account.TotalProcesses;
}

/* cmd also exits with 1 for a command that it cannot find, but then it has started nothing. */
static child_ending ending_of(const running_job *running, DWORD code, DWORD processes) {
    if (running->first_is_shell && (code == SHELL_NOT_FOUND || (code == 1 && processes == 1)))
        return CHILD_NOT_FOUND;
    return code >> 28 == 0xC ? CHILD_CRASHED : CHILD_EXITED; /* an NTSTATUS that is an error */
}

/* Whether the run is over. If so, it has its ending. */
static bool is_over(const supervisor *self) {
    running_job *running = &self->system->running;
    child_run *run = self->run;
    bool has_ended = WaitForSingleObject(running->first, 0) != WAIT_TIMEOUT;
    DWORD processes = measure(running, run), code = 0;
    if (has_ended)
        GetExitCodeProcess(running->first, &code);
    run->code = (int)code;
    run->ending = GetFileSize(self->system->output, NULL) >= sizeof run->output
                      ? CHILD_PRINTED_TOO_MUCH
                  : run->cpu_seconds > self->limits.cpu_seconds ? CHILD_OVER_CPU_TIME
                  : has_ended                            ? ending_of(running, code, processes)
                  : run->peak_bytes > self->limits.bytes ? CHILD_OVER_MEMORY
                  : (double)(GetTickCount64() - running->began) > 1e3 * self->limits.wall_seconds
                      ? CHILD_OVER_WALL_TIME
                      : CHILD_EXITED;
    return has_ended || run->ending != CHILD_EXITED;
}

/* Waits for them, so that none writes into the next run's output. */
static void end_job(running_job *running) {
    if (running->job)
        TerminateJobObject(running->job, 1);
    for (int i = 0; i < running->count; i++) {
        while (WaitForSingleObject(running->processes[i], 1000) == WAIT_TIMEOUT && !interrupted()) {
        }
        CloseHandle(running->processes[i]);
    }
    close_if_open(running->first);
    close_if_open(running->job);
    *running = (running_job){0};
}

exit_status start_child(supervisor *self, const char *command, bool is_quiet, const char *input,
                        size_t size) {
    struct supervision *system = self->system;
    self->run->peak_bytes = 0;
    self->is_busy = refill(system->input, input, size) && refill(system->output, "", 0) &&
                    launch(self, command, is_quiet);
    if (!self->is_busy)
        return cannot_run();
    find_new_processes(&system->running); /* before a quick program is gone */
    return EXIT_DONE;
}

static void collect(supervisor *self) {
    child_run *run = self->run;
    DWORD got = 0;
    end_job(&self->system->running);
    if (rewind_file(self->system->output))
        ReadFile(self->system->output, run->output, sizeof run->output, &got, NULL);
    run->size = got;
    self->is_busy = false;
}

exit_status await_child(supervisor *all, int count, int *ended) {
    static int turn; /* so that one quick program cannot keep the others from being watched */
    while (!interrupted()) {
        HANDLE running[MOST_SUPERVISORS];
        DWORD busy = 0;
        for (int i = 0; i < count; i++) {
            supervisor *self = &all[ *ended = turn = (turn + 1) % count];
            if (self->is_busy && is_over(self)) {
                collect(self);
                return EXIT_DONE;
            }
            if (self->is_busy)
                running[busy++] = self->system->running.first;
        }
        WaitForMultipleObjects(busy, running, FALSE, 1);
    }
    return EXIT_INTERRUPTED;
}

void stop_supervisor(supervisor *self) {
    struct supervision *system = self->system;
    if (system) {
        end_job(&system->running);
        close_if_open(system->input);
        close_if_open(system->output);
        close_if_open(system->nowhere);
    }
    free(system);
    free(self->run);
}

bool is_program(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending &&
           (!_stricmp(ending, ".exe") || !_stricmp(ending, ".bat") || !_stricmp(ending, ".cmd"));
}

/* No name has a quote in it. */
char *command_to_run(const char *path) {
    size_t size = strlen(path) + sizeof "\"\"";
    char *command = malloc(size);
    if (command)
        snprintf(command, size, "\"%s\"", path);
    for (char *at = command; at && (at = strchr(at, '/'));)
        *at = '\\';
    return command;
}

const char *describe_crash(int code) {
    static char text[48];
    switch ((DWORD)code) {
    case STATUS_ACCESS_VIOLATION:
        return _("Access violation");
    case STATUS_STACK_OVERFLOW:
        return _("Stack overflow");
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return _("Division by zero");
    default:
        snprintf(text, sizeof text, _("Exception 0x%08X"), (unsigned)code);
        return text;
    }
}
