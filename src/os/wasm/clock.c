#include "os/clock.h"

/* The host's clock, in milliseconds. */
double host_now(void);

double jg_now(void) {
    return host_now() / 1000;
}
