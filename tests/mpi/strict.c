/* Preloaded, this makes MPI promise no more than its standard does: no threads, and no send that
 * returns before it is received. It ends a rank that starts a thread all the same. */
#include <dirent.h>
#include <mpi.h>

static int count_threads(void) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    while (tasks && readdir(tasks))
        count++;
    if (tasks)
        closedir(tasks);
    return count;
}

static int own_threads;

int MPI_Init_thread(int *argc, char ***argv, int required, int *provided) {
    int code = PMPI_Init_thread(argc, argv, required, provided);
    *provided = MPI_THREAD_SINGLE;
    own_threads = count_threads();
    return code;
}

int MPI_Send(const void *buf, int count, MPI_Datatype datatype, int dest, int tag, MPI_Comm comm) {
    if (count_threads() > own_threads)
        PMPI_Abort(comm, 99);
    return PMPI_Ssend(buf, count, datatype, dest, tag, comm);
}
