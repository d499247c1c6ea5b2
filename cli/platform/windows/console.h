/* Sets up standard output and error, and at the end waits until the console has it all. */
#ifndef CLI_PLATFORM_WINDOWS_CONSOLE_H
#define CLI_PLATFORM_WINDOWS_CONSOLE_H

void open_console(void);
void close_console(void);

/* Standard error as it was before the pump, for a child, whose text is in the console's code page.
 */
void *original_error_handle(void);

#endif
