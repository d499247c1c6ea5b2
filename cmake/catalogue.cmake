# cmake -DFROM=po/zh.po -DTO=zh.h -P cmake/catalogue.cmake
# Turns a catalogue into one C string, for cli/platform/language.c. A PO file's strings are C's already,
# so building needs none of gettext's tools.
file(READ ${FROM} text)
string(FIND "${text}" "\n\n" header_end)
string(SUBSTRING "${text}" ${header_end} -1 text)
string(REGEX REPLACE "\n(#|msgctxt )[^\n]*" "" text "${text}")
string(REGEX REPLACE "<(PRI[a-z0-9]+)>" "\" \\1 \"" text "${text}")
# The text up to the first entry's msgid is empty, and so needs no NUL after it.
string(REGEX REPLACE "^\n*msgid " "" text "${text}")
string(REGEX REPLACE "\nmsg(id|str) " "\n\"\\\\0\" " text "${text}")
file(WRITE ${TO} "${text}\"\\0\"\n")
