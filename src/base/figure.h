/* The public API's sign for a number that is absent. */
#ifndef JG_BASE_FIGURE_H
#define JG_BASE_FIGURE_H

/* In a result or an expansion, for a figure that the algorithm does not have. */
enum {
    NO_FIGURE = -1
};

#endif
