// What a loadable module and the program that loads it must agree on.
//
// They share C++ objects, so both must have been compiled from the same headers, with the same
// layout of the standard library's types. The stamp is text within the module's file, and is read
// from there before any of the module's code runs.
#pragma once

#include <version>

#define CARCASSONNE_TEXT_OF(value) #value
#define CARCASSONNE_VALUE_OF(macro) CARCASSONNE_TEXT_OF(macro)

#if defined(_LIBCPP_VERSION)
#define CARCASSONNE_CXX_LIBRARY "libc++ with ABI " CARCASSONNE_VALUE_OF(_LIBCPP_ABI_VERSION)
#elif defined(_GLIBCXX_DEBUG)
#define CARCASSONNE_CXX_LIBRARY "libstdc++ in debug mode"
#elif defined(__GLIBCXX__)
#define CARCASSONNE_CXX_LIBRARY "libstdc++ with ABI " CARCASSONNE_VALUE_OF(_GLIBCXX_USE_CXX11_ABI)
#elif defined(_MSVC_STL_VERSION)
#define CARCASSONNE_CXX_LIBRARY \
  "the MSVC library with debug level " CARCASSONNE_VALUE_OF(_ITERATOR_DEBUG_LEVEL)
#else
#define CARCASSONNE_CXX_LIBRARY "another C++ library"
#endif
