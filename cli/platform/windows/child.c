/* Each run is a job object, which holds the program and all that it starts, and ends them when it
 * is closed or the command is killed. Input and output go through temporary files, so nothing
 * blocks.
 */
#include "platform/child.h"

#include "platform/interrupt.h"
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

struct supervision {
    HANDLE input, output, nowhere;
    char *through_shell; /* the command line for that */
};

typedef struct {
    HANDLE job, first;
    bool first_is_shell;
    /* Those seen so far. A handle keeps a process's figures after it has ended. */
    int count;
    HANDLE processes[MOST_PROCESSES];
} running_job;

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

exit_status start_supervisor(supervisor *self) {
    struct supervision *system = self->system = calloc(1, sizeof *system);
    self->run = calloc(1, sizeof *self->run);
    if (!system || !self->run || !(system->through_shell = command_line_for(self->command)))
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

void stop_supervisor(supervisor *self) {
    struct supervision *system = self->system;
    if (system) {
        close_if_open(system->input);
        close_if_open(system->output);
        close_if_open(system->nowhere);
        free(system->through_shell);
    }
    free(system);
    free(self->run);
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
static bool create_process(const supervisor *self, const wchar_t *program, const char *line,
                           PROCESS_INFORMATION *created) {
    const struct supervision *system = self->system;
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = system->input,
                            .hStdOutput = system->output,
                            .hStdError =
                                self->is_quiet ? system->nowhere : handle_of(_fileno(stderr))};
    return CreateProcessW(program, widen(line), NULL, NULL, TRUE,
                          CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL, NULL, &streams,
                          created);
}

/* cmd takes time that would count as the program's, and cannot work in a folder of the network. So
 * it runs only what needs it. */
static bool launch(const supervisor *self, running_job *running) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    if (!(running->job = CreateJobObjectW(NULL, NULL)) ||
        !SetInformationJobObject(running->job, JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits))
        return false;
    PROCESS_INFORMATION first;
    running->first_is_shell =
        strpbrk(self->command, "|&<>%^") || !create_process(self, NULL, self->command, &first);
    if (running->first_is_shell &&
        !create_process(self, _wgetenv(L"ComSpec"), self->system->through_shell, &first))
        return false;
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

/* After an interruption the ending means nothing. */
static child_ending watch(const supervisor *self, running_job *running) {
    child_run *run = self->run;
    find_new_processes(running); /* before a quick program is gone */
    for (ULONGLONG began = GetTickCount64(); !interrupted();) {
        bool has_ended = WaitForSingleObject(running->first, 1) != WAIT_TIMEOUT;
        DWORD processes = measure(running, run), code = 0;
        if (GetFileSize(self->system->output, NULL) >= sizeof run->output)
            return CHILD_PRINTED_TOO_MUCH;
        if (run->cpu_seconds > self->cpu_seconds)
            return CHILD_OVER_CPU_TIME;
        if (has_ended) {
            GetExitCodeProcess(running->first, &code);
            run->code = (int)code;
            return ending_of(running, code, processes);
        }
        if ((double)(GetTickCount64() - began) > 1e3 * self->wall_seconds)
            break;
    }
    return CHILD_OVER_WALL_TIME;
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
}

exit_status run_child(supervisor *self, const char *input, size_t size) {
    const struct supervision *system = self->system;
    child_run *run = self->run;
    running_job running = {0};
    bool has_started = refill(system->input, input, size) && refill(system->output, "", 0) &&
                       launch(self, &running);
    exit_status status = has_started ? EXIT_DONE : cannot_run();
    run->peak_bytes = 0;
    if (has_started)
        run->ending = watch(self, &running);
    end_job(&running);
    DWORD got = 0;
    if (rewind_file(system->output))
        ReadFile(system->output, run->output, sizeof run->output, &got, NULL);
    run->size = got;
    return interrupted() ? EXIT_INTERRUPTED : status;
}

const char *describe_crash(int code) {
    static char text[32];
    switch ((DWORD)code) {
    case STATUS_ACCESS_VIOLATION:
        return "Access violation";
    case STATUS_STACK_OVERFLOW:
        return "Stack overflow";
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
        return "Division by zero";
    default:
        snprintf(text, sizeof text, "Exception 0x%08X", (unsigned)code);
        return text;
    }
}
