#include "text/writer/caption.h"

#include "board/trace.h"

#include <inttypes.h>
#include <math.h>

void jg_put_verdict(writer *out, const jg_result *result, jg_metric metric) {
    if (result->length < 0)
        put_text(out, result->status == JG_STATUS_UNSOLVABLE ? "unsolvable" : "no answer");
    else
        jg_put_formatted(out, "%d %smove%s, %s", result->length,
                         metric == JG_METRIC_MULTI ? "multi-tile " : "",
                         result->length == 1 ? "" : "s",
                         result->status == JG_STATUS_OPTIMAL ? "shortest" : "not proven");
}

void jg_put_trace_caption(writer *out, const jg_result *result) {
    jg_put_verdict(out, result, JG_METRIC_SINGLE);
    if (result->expanded < 0)
        return;
    jg_put_formatted(out, "; %" PRId64 " board%s expanded", result->expanded,
                     result->expanded == 1 ? "" : "s");
    if (traced_steps(result) < result->expanded)
        jg_put_formatted(out, ", %" PRId64 " shown", traced_steps(result));
}

void jg_put_figure(writer *out, double figure) {
    if (figure < 0)
        put(out, '-');
    else if (figure == floor(figure))
        put_number(out, (uint64_t)figure);
    else
        jg_put_real(out, "%.2f", figure);
}
