/* jiugong-mpi. Rank 0 is the ordinary command; between slices of a long proof it lends units of
 * work to whichever other ranks are idle. */
#include "commands/dispatch.h"
#include "commands/solver_setup.h"
#include "output/progress.h"
#include "platform/interrupt.h"

#include <mpi.h>
#include <stdlib.h>
#include <time.h>

enum {
    WORK,
    REPLY,
    STOP
};

typedef struct {
    bool busy;
} rank_state;

static int ranks, ranks_here;
static rank_state *others;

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

static bool has_mail(MPI_Status *arrived) {
    int found;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, arrived);
    return found;
}

/* MPI's own waiting spins, which would take a core from a rank that has work. */
static void *await_mail(MPI_Status *arrived, size_t *size) {
    while (!has_mail(arrived))
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    return receive(arrived, size);
}

static void serve_ranks(jg_solver *solver) {
    jg_error error;
    size_t size = 0;
    for (MPI_Status arrived; has_mail(&arrived);) {
        void *reply = receive(&arrived, &size);
        if (jg_solver_collect(solver, reply, size, &error))
            give_up(complain_of(&error));
        others[arrived.MPI_SOURCE].busy = false;
        free(reply);
    }
    for (int rank = 1; rank < ranks; rank++) {
        const void *work;
        if (others[rank].busy)
            continue;
        if (jg_solver_lend(solver, &work, &size, &error))
            give_up(complain_of(&error));
        if (!size)
            return;
        MPI_Send(work, (int)size, MPI_BYTE, rank, WORK, MPI_COMM_WORLD);
        others[rank].busy = true;
    }
}

static void on_progress(void *solver, const jg_progress *progress) {
    show_progress(NULL, progress);
    serve_ranks(solver);
}

/* --threads and --memory-limit are for a whole host. */
static void share_host(jg_solver *solver) {
    jg_solver_set(solver, JG_OPTION_HOST_SHARES, ranks_here, NULL);
}

static void prepare_lender(jg_solver *solver) {
    share_host(solver);
    jg_solver_on_progress(solver, on_progress, solver);
}

static exit_status lead(int count, char **arguments) {
    others = calloc((size_t)ranks, sizeof *others);
    if (!others)
        give_up(complain_of_memory());
    adjust_solver = prepare_lender;
    exit_status status = run_command_line(count, arguments);
    if (status == EXIT_INTERRUPTED)
        give_up(status); /* the others may be gone already */
    for (int rank = 1; rank < ranks; rank++)
        MPI_Send(NULL, 0, MPI_BYTE, rank, STOP, MPI_COMM_WORLD);
    int busy = 0;
    for (int rank = 1; rank < ranks; rank++)
        busy += others[rank].busy;
    for (MPI_Status arrived; busy--;)
        free(await_mail(&arrived, &(size_t){0}));
    free(others);
    return status;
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
    jg_solver_on_progress(solver, NULL, NULL);
    return solver;
}

static exit_status follow(int count, char **arguments) {
    jg_solver *solver = NULL;
    for (;;) {
        MPI_Status arrived;
        size_t size, reply_size;
        void *work = await_mail(&arrived, &size);
        if (arrived.MPI_TAG == STOP) {
            free(work);
            close_solver(solver);
            return EXIT_DONE;
        }
        const void *reply;
        jg_error error;
        solver = solver ? solver : open_borrower(count, arguments);
        if (!jg_solver_work(solver, work, size, &reply, &reply_size, &error))
            MPI_Send(reply, (int)reply_size, MPI_BYTE, 0, REPLY, MPI_COMM_WORLD);
        else if (!interrupted()) /* then rank 0 must be left to save and end the job */
            give_up(complain_of(&error));
        free(work);
    }
}

int main(int count, char **arguments) {
    int rank, provided;
    MPI_Comm host;
    MPI_Init_thread(&count, &arguments, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &ranks_here);
    MPI_Comm_free(&host);
    exit_status status = rank == 0 ? lead(count, arguments) : follow(count, arguments);
    MPI_Finalize();
    return (int)status;
}
