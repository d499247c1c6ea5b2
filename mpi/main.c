/* jiugong-mpi. Rank 0 is the ordinary command; between slices of a long proof it lends units of
 * work to whichever other ranks are idle.
 *
 * However the job ends, it ends the same way: rank 0 prints and saves, and only then sends STOP,
 * which each worker answers with LEAVING. A worker that gets a signal sends LEAVING unasked, which
 * interrupts rank 0, and still waits for STOP: mpirun kills every rank as soon as one has gone.
 *
 * MPI may hold a send until it is received, so two ranks must never both wait in one. STOP and
 * LEAVING are sent without waiting; a worker that is sent WORK is idle, and so is not sending a
 * REPLY. */
#include "commands/dispatch.h"
#include "commands/solver_setup.h"
#include "output/progress.h"
#include "platform/interrupt.h"
#include "platform/posix/signals.h"

#include <mpi.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

enum {
    WORK,
    REPLY,
    STOP,
    LEAVING /* a worker's last message */
};

/* How long an interrupted rank 0 waits for workers, which may have been killed. */
static const double FAREWELL_SECONDS = 5;

static int ranks, ranks_here;
static bool allows_threads; /* MPI need not grant any beside the main one */

static void give_up(exit_status status) {
    MPI_Abort(MPI_COMM_WORLD, (int)status);
    exit((int)status);
}

/* The caller frees it. */
static void *receive(const MPI_Status *arrived, size_t *size) {
    int count;
    MPI_Get_count(arrived, MPI_BYTE, &count);
    void *bytes = malloc((*size = (size_t)count) + 1);
    if (!bytes)
        give_up(complain_of_memory());
    MPI_Recv(bytes, count, MPI_BYTE, arrived->MPI_SOURCE, arrived->MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return bytes;
}

static bool has_mail(int tag, MPI_Status *arrived) {
    int found;
    MPI_Iprobe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &found, arrived);
    return found;
}

/* MPI's own waiting spins, which would take a core from a rank that has work. */
static void rest(void) {
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

/* --threads and --memory-limit are for a whole host. */
static void share_host(jg_solver *solver) {
    jg_solver_set(solver, JG_OPTION_HOST_SHARES, ranks_here, NULL);
    if (!allows_threads)
        jg_solver_set(solver, JG_OPTION_THREADS, 1, NULL);
}

/* A message with no contents. The request completes by itself, at the latest in MPI_Finalize. */
static void signal_rank(int rank, int tag) {
    MPI_Request request;
    MPI_Isend(NULL, 0, MPI_BYTE, rank, tag, MPI_COMM_WORLD, &request);
    MPI_Request_free(&request);
} /* NOLINT(clang-analyzer-optin.mpi.MPI-Checker): it does not know MPI_Request_free */

/* ---- Rank 0 ---- */

static bool *is_busy; /* by rank */

/* The message is left for dismiss_workers to count. */
static void listen_to_workers(void) {
    if (has_mail(LEAVING, MPI_STATUS_IGNORE))
        interrupt();
}

static void serve_workers(jg_solver *solver) {
    jg_error error;
    size_t size = 0;
    for (MPI_Status arrived; has_mail(REPLY, &arrived);) {
        void *reply = receive(&arrived, &size);
        if (jg_solver_collect(solver, reply, size, &error))
            give_up(complain_of(&error));
        is_busy[arrived.MPI_SOURCE] = false;
        free(reply);
    }
    listen_to_workers();
    for (int rank = 1; rank < ranks && !interrupted(); rank++) {
        const void *work;
        if (is_busy[rank])
            continue;
        if (jg_solver_lend(solver, &work, &size, &error))
            give_up(complain_of(&error));
        if (!size)
            return;
        MPI_Send(work, (int)size, MPI_BYTE, rank, WORK, MPI_COMM_WORLD);
        is_busy[rank] = true;
    }
}

static void on_progress(void *solver, const jg_progress *progress) {
    show_progress(NULL, progress);
    serve_workers(solver);
}

static void prepare_lender(jg_solver *solver) {
    share_host(solver);
    jg_solver_on_progress(solver, on_progress, solver);
    if (!allows_threads)
        complain(EXIT_DONE,
                 "note: this MPI allows each rank only one thread, so start a rank for each core");
}

static void dismiss_workers(void) {
    for (int rank = 1; rank < ranks; rank++)
        signal_rank(rank, STOP);
    double began = MPI_Wtime();
    for (int working = ranks - 1; working;) {
        MPI_Status arrived;
        if (has_mail(MPI_ANY_TAG, &arrived)) {
            free(receive(&arrived, &(size_t){0}));
            working -= arrived.MPI_TAG == LEAVING;
        } else if (interrupted() && MPI_Wtime() > began + FAREWELL_SECONDS) {
            give_up(EXIT_INTERRUPTED);
        } else {
            rest();
        }
    }
}

static exit_status lead(int count, char **arguments) {
    is_busy = calloc((size_t)ranks, sizeof *is_busy);
    if (!is_busy)
        give_up(complain_of_memory());
    adjust_solver = prepare_lender;
    listen_for_interrupts = listen_to_workers;
    exit_status status = run_command_line(count, arguments);
    listen_for_interrupts = NULL;
    dismiss_workers();
    free(is_busy);
    return status;
}

/* ---- The workers ---- */

/* A worker may be building tables, which nobody should have to wait for. */
static void cancel_on_stop(void *solver, const jg_progress *progress) {
    (void)progress;
    if (has_mail(STOP, MPI_STATUS_IGNORE))
        jg_solver_cancel(solver);
}

/* Options are read only once work comes, by when rank 0 has found them sound. */
static jg_solver *open_borrower(int count, char **arguments) {
    options chosen;
    jg_solver *solver = NULL;
    exit_status status = parse_options(&chosen, EVERY_COMMAND, "solve", count - 2, arguments + 2);
    status = status ? status : open_solver(&chosen, &solver);
    if (status)
        give_up(status);
    share_host(solver);
    jg_solver_on_progress(solver, cancel_on_stop, solver);
    return solver;
}

static void do_work(jg_solver *solver, const void *work, size_t size) {
    const void *reply;
    size_t reply_size;
    jg_error error;
    if (!jg_solver_work(solver, work, size, &reply, &reply_size, &error))
        MPI_Send(reply, (int)reply_size, MPI_BYTE, 0, REPLY, MPI_COMM_WORLD);
    else if (jg_solver_result(solver)->stopped_by != JG_STOP_CANCELLED)
        give_up(complain_of(&error));
}

static exit_status follow(int count, char **arguments) {
    jg_solver *solver = NULL;
    choose_language(NULL);
    for (bool stopped = false, has_left = false; !stopped;) {
        MPI_Status arrived;
        if (has_mail(MPI_ANY_TAG, &arrived)) {
            size_t size;
            void *work = receive(&arrived, &size);
            stopped = arrived.MPI_TAG == STOP;
            if (!stopped && !has_left)
                do_work(solver = solver ? solver : open_borrower(count, arguments), work, size);
            free(work);
        } else {
            rest();
        }
        if (!has_left && (stopped || interrupted())) {
            signal_rank(0, LEAVING);
            has_left = true;
        }
    }
    close_solver(solver);
    return EXIT_DONE; /* the job's status is rank 0's */
}

int main(int count, char **arguments) {
    int rank, provided;
    MPI_Comm host;
    catch_signals();
    interrupt_on(SIGUSR1); /* which mpirun passes on without ending the job itself */
    MPI_Init_thread(&count, &arguments, MPI_THREAD_FUNNELED, &provided);
    allows_threads = provided >= MPI_THREAD_FUNNELED;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &ranks_here);
    MPI_Comm_free(&host);
    exit_status status = rank == 0 ? lead(count, arguments) : follow(count, arguments);
    MPI_Finalize();
    return (int)status;
}
