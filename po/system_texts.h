/* What strerror and strsignal usually say. This is not compiled: it only puts them in the
 * catalogue. */
N_("No such file or directory")
N_("Not a directory")
N_("Is a directory")
N_("File name too long")
N_("Permission denied")
N_("Read-only file system")
N_("No space left on device")
N_("Segmentation fault")
N_("Aborted")
N_("Floating point exception")
N_("Killed")
