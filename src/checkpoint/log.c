#include "checkpoint/log.h"

#include "base/buffer.h"
#include "base/error.h"
#include "checkpoint/log_header.h"

#include <errno.h>
#include <string.h>

/* A file of the current format, and records on their way to its end. */
typedef struct {
    XXH3_state_t hash; /* of the records up to `header.size` */
    log_header header; /* as the next commit will write it */
    file *to;
    int failure; /* an errno; nothing more is written once it is set */
    size_t buffered;
    uint8_t buffer[WINDOW_BYTES];
} appender;

struct checkpoint_log {
    appender out; /* `to` is NULL until something is added */
    XXH3_state_t committed_hash;
    log_header committed;
    char path[PATH_SIZE];
    bool changed;
    /* As opposed to a board in hand, whose loss the next save makes good. */
    bool has_uncommitted_result;
    int lost_result, last_failure; /* errnos: of a commit that had one, and of the latest commit */

    /* files[0] is the file as it was opened, which `earlier` reads to the end. Rewrites alternate
     * between the other two. */
    file files[3], *current;
    log_reader earlier, scratch;
};

/* ---- Appending ---- */

static void flush(appender *out) {
    if (!out->failure && !jg_file_write(out->to, out->buffer, out->buffered, out->header.size))
        out->failure = errno;
    XXH3_64bits_update(&out->hash, out->buffer, out->buffered);
    out->header.size += out->buffered;
    out->buffered = 0;
}

static void put_bytes(void *to, const char *bytes, size_t size) {
    appender *out = to;
    for (size_t piece; size; bytes += piece, size -= piece) {
        if (out->buffered == sizeof out->buffer)
            flush(out);
        piece = sizeof out->buffer - out->buffered;
        piece = size < piece ? size : piece;
        memcpy(out->buffer + out->buffered, bytes, piece);
        out->buffered += piece;
    }
}

static size_t put_head(appender *out, const record_head *head) {
    if (sizeof out->buffer - out->buffered < LONGEST_HEAD)
        flush(out);
    size_t size = jg_encode_head(head, out->buffer + out->buffered);
    out->buffered += size;
    out->header.last_board = head->board;
    return size;
}

static void finish_records(appender *out) {
    flush(out);
    out->header.records_checksum = XXH3_64bits_digest(&out->hash);
}

static void note_commit(checkpoint_log *self) {
    self->committed = self->out.header;
    self->committed_hash = self->out.hash;
    self->changed = self->has_uncommitted_result = false;
}

/* The next record starts again from the last commit. */
static void roll_back(checkpoint_log *self) {
    self->changed = self->has_uncommitted_result = false;
    self->out.to = NULL;
    self->out.failure = 0;
    self->out.buffered = 0;
}

/* ---- Rewriting ---- */

static void copy_records(checkpoint_log *self, const log_header *source) {
    log_reader *reader = &self->scratch;
    jg_read_records(source, self->current, reader);
    while (!self->out.failure && jg_log_next_board(reader) != UINT64_MAX) {
        stored_record record = jg_log_take(reader);
        put_head(&self->out, &record.head);
        if (!jg_window_copy(record.window, record.parts_begin, record.ends, put_bytes, &self->out))
            self->out.failure = errno;
    }
    if (reader->failure)
        self->out.failure = reader->failure;
}

/* Makes a new file of the records that `source` covers in the current one; or, if there is none
 * yet, an empty file. Returns an errno, or 0. */
static int rewrite(checkpoint_log *self, log_header source) {
    appender *out = &self->out;
    file *old = self->current, *fresh = &self->files[old == &self->files[1] ? 2 : 1];
    if (!jg_file_create(fresh, self->path))
        return errno;
    jg_file_lock(fresh);
    out->to = fresh;
    out->header = jg_new_header(source.fingerprint);
    XXH3_64bits_reset(&out->hash);
    if (old) {
        jg_file_copy_permissions(fresh, old);
        copy_records(self, &source);
    }
    finish_records(out);
    if (!out->failure &&
        !(jg_write_header(&out->header, fresh) &&
          jg_file_publish(fresh, self->path, old ? REPLACE_DURABLY : CREATE_DURABLY)))
        out->failure = errno;
    if (out->failure) {
        jg_file_close(fresh);
        return out->failure;
    }
    if (old && old != &self->files[0])
        jg_file_close(old);
    self->current = fresh;
    note_commit(self);
    return 0;
}

/* ---- Committing ---- */

/* For writing too, where that is allowed. Fails with EWOULDBLOCK if another run has it. */
static bool open_locked(file *into, const char *path) {
    /* The last holder of the lock may replace the file between the opening and the locking. */
    for (int tries = 0; tries < 3; tries++) {
        if (!jg_file_open_to_write(into, path) && !jg_file_open(into, path))
            return false;
        if (jg_file_lock(into) && jg_file_is_at(into, path))
            return true;
        jg_file_close(into);
    }
    errno = EWOULDBLOCK;
    return false;
}

/* Makes ready to append after the committed records. Returns an errno, or 0. */
static int begin_writing(checkpoint_log *self) {
    appender *out = &self->out;
    if (self->committed.format != CURRENT_FORMAT || !self->current->is_writable)
        return rewrite(self, self->committed);
    out->to = self->current;
    out->header = self->committed;
    out->hash = self->committed_hash;
    if (out->header.in_use)
        return 0;
    out->header.in_use = 1;
    if (!jg_write_header(&out->header, out->to) || !jg_file_sync(out->to))
        return errno;
    note_commit(self);
    return 0;
}

/* Somebody has removed or replaced the file. It is put back, unless another run has its name. */
static int put_back(checkpoint_log *self) {
    file other = {0};
    bool in_use = !open_locked(&other, self->path) && errno == EWOULDBLOCK;
    jg_file_close(&other);
    return in_use ? EBUSY : rewrite(self, self->out.header);
}

/* The records reach the disk before the header that covers them. */
static int commit(checkpoint_log *self) {
    appender *out = &self->out;
    finish_records(out);
    if (out->failure)
        return out->failure;
    if (!jg_file_is_at(out->to, self->path))
        return put_back(self);
    if (!jg_file_sync(out->to))
        return errno;
    note_commit(self); /* even a failed header may reach the disk, so its records must stay */
    return jg_write_header(&out->header, out->to) && jg_file_sync(out->to) ? 0 : errno;
}

void jg_log_abandon(checkpoint_log *self, int cause) {
    if (!self->out.failure)
        self->out.failure = cause;
}

static void begin_pass(checkpoint_log *self) {
    appender *out = &self->out;
    finish_records(out);
    if (out->header.second_pass && !out->failure)
        jg_log_abandon(self, rewrite(self, out->header));
    out->header.second_pass = out->header.size;
}

uint64_t jg_log_append(checkpoint_log *self, const record_head *head, uint64_t replaced_size) {
    appender *out = &self->out;
    if (!out->to && !out->failure)
        jg_log_abandon(self, begin_writing(self));
    if (head->board < out->header.last_board)
        begin_pass(self);
    self->changed = true;
    self->has_uncommitted_result |= head->result.stopped_by != JG_STOP_CANCELLED;
    out->header.obsolete += replaced_size;
    return put_head(out, head) + parts_size(head);
}

void jg_log_write(void *log, const char *bytes, size_t size) {
    put_bytes(&((checkpoint_log *)log)->out, bytes, size);
}

static jg_code cannot(const char *act, const char *path, int cause, jg_error *error) {
    if (cause == ENOMEM)
        return jg_fail_memory(error);
    return jg_fail(error, JG_ERROR_FILE, "cannot %s the checkpoint %s: %s", act, path,
                   _(strerror(cause)));
}

jg_code jg_log_commit(checkpoint_log *self, jg_error *error) {
    if (!self->changed)
        return JG_OK;
    int failure = self->last_failure = commit(self);
    if (failure) {
        self->lost_result = self->has_uncommitted_result ? failure : self->lost_result;
        roll_back(self);
        return cannot(_("write"), self->path, failure, error);
    }
    const log_header *header = &self->committed;
    if (header->obsolete > WINDOW_BYTES && header->obsolete > header->size / 2 &&
        rewrite(self, *header))
        roll_back(self); /* the longer file will do */
    return JG_OK;
}

/* ---- Opening and closing ---- */

static jg_code refuse(const checkpoint_log *self, const char *fault, jg_error *error) {
    return jg_fail(error, JG_ERROR_INPUT, "the checkpoint %s %s; it was left as it is", self->path,
                   fault);
}

static jg_code check_file(checkpoint_log *self, uint64_t fingerprint, jg_error *error) {
    const char *fault =
        jg_check_log(&self->committed, self->current, &self->scratch, &self->committed_hash);
    if (!fault && self->committed.fingerprint != fingerprint)
        fault = _("was made for other boards, goals or options");
    return fault ? refuse(self, fault, error) : JG_OK;
}

static jg_code open_file(checkpoint_log *self, uint64_t fingerprint, jg_error *error) {
    for (bool may_create = true;; may_create = false) {
        if (open_locked(&self->files[0], self->path)) {
            self->current = &self->files[0];
            return check_file(self, fingerprint, error);
        }
        if (errno == EWOULDBLOCK)
            return refuse(self, _("is in use by another run"), error);
        if (errno != ENOENT || !may_create)
            return cannot(_("read"), self->path, errno, error);
        /* A path that cannot be written should be found out now, not hours on. */
        int failure = rewrite(self, (log_header){.fingerprint = fingerprint});
        if (failure != EEXIST) /* which means that another run has just created it */
            return failure ? cannot(_("write"), self->path, failure, error) : JG_OK;
        roll_back(self);
    }
}

static void free_log(checkpoint_log *self) {
    for (size_t i = 0; i < sizeof self->files / sizeof *self->files; i++)
        jg_file_close(&self->files[i]);
    jg_aligned_free(self);
}

jg_code jg_log_open(checkpoint_log **opened, const char *path, uint64_t fingerprint,
                    jg_error *error) {
    checkpoint_log *self = jg_aligned_new(sizeof *self);
    if (!self)
        return jg_fail_memory(error);
    jg_code code = jg_follow_links(path, self->path) ? open_file(self, fingerprint, error)
                                                     : cannot(_("read"), path, errno, error);
    if (code) {
        free_log(self);
        return code;
    }
    jg_read_records(&self->committed, self->current, &self->earlier);
    *opened = self;
    return JG_OK;
}

log_reader *jg_log_earlier_records(checkpoint_log *self) {
    return &self->earlier;
}

jg_code jg_log_close(checkpoint_log *self, jg_error *error) {
    jg_code code = jg_log_commit(self, error);
    int failure = self->last_failure ? self->last_failure : self->lost_result;
    if (!code && failure)
        code = cannot(_("write"), self->path, failure, error);
    /* Marked as closed, the file is refused if it grows. It is sound without the mark. */
    log_header closed = self->committed;
    closed.in_use = 0;
    if (self->committed.in_use && self->current->is_writable &&
        jg_file_truncate(self->current, closed.size) && jg_file_sync(self->current))
        jg_write_header(&closed, self->current);
    free_log(self);
    return code;
}
