/* The series that there are. */
#ifndef SERIES_CATALOGUE_H
#define SERIES_CATALOGUE_H

#include "series/series.h"

extern const struct series single_series, lesson_series, pack_series;

const struct series *series_of(const struct puzzle *puzzle);

#endif
