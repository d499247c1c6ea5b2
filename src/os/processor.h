/* Which version of the tuned code to run. */
#ifndef JG_OS_PROCESSOR_H
#define JG_OS_PROCESSOR_H

#include <stdbool.h>

/* Whether the processor has AVX2 and BMI2, and JIUGONG_PORTABLE does not forbid them. */
bool jg_use_avx2(void);

#endif
