// What a library source includes: the prototypes made from the function table, and the primitives.
#pragma once

#include <core/extended.h>
#include <core/polynomial.h>
#include <prototypes.h>
#include <target.h>
