/* The outcomes on standard output: for people, as TAP or as JSON. */
#ifndef ICFFI_CONFORM_REPORT_H
#define ICFFI_CONFORM_REPORT_H

#include "rules.h"

typedef enum { FOR_PEOPLE, TAP, JSON, FORMATS } Format;

void begin_report(Format format, const char *library, Level level);

/* The rules of a kernel, or those of the package for NULL. */
void report(const char *kernel, const Outcome outcomes[RULE_COUNT]);

/* `device` is NULL where none was used. Returns the exit status. */
int end_report(const char *device);

#endif
