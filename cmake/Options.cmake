option(CARCASSONNE_BUILD_PROGRAMS "Build the command line and the examples" ${PROJECT_IS_TOP_LEVEL})
option(CARCASSONNE_BUILD_EXTERNAL_ENGINE "Build the driver for other engines even without the programs" OFF)
option(CARCASSONNE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CARCASSONNE_BUILD_BENCHMARKS "Build the benchmarks, with Google Benchmark" OFF)
option(CARCASSONNE_BUILD_FUZZERS "Build the fuzz targets, with Clang and libFuzzer" OFF)
option(CARCASSONNE_UNITY_BUILD "Compile sources in groups, which makes a whole build much shorter" ON)
option(CARCASSONNE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(CARCASSONNE_EXTRA_MODULES "" CACHE STRING "Folders of further modules to bundle, as absolute paths")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

# The sources in a folder and below it. Of the folders posix/ and windows/, only this system's counts.
function(carcassonne_find_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(^|/)posix/")
    # The macros of <windows.h> would reach the other files of a group.
    set(apart ${sources})
    list(FILTER apart INCLUDE REGEX "(^|/)windows/")
    set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    list(FILTER sources EXCLUDE REGEX "(^|/)windows/")
  endif()
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# On Windows, this makes a program's arguments and environment UTF-8, as they are elsewhere.
function(carcassonne_use_utf8 program)
  if(MSVC)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/utf8.manifest)
  elseif(WIN32)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/utf8.rc)
  endif()
endfunction()

# Warnings for our own targets. They are private, so they never reach a user's code.
function(carcassonne_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
      -Wno-missing-field-initializers $<$<BOOL:${CARCASSONNE_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj)
  endif()
  # GCC 12 reports overlap in plain string concatenation (GCC bug 105651).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Most of a file's compile time goes on headers that its neighbours share. MODE is BATCH or GROUP.
function(carcassonne_unity target mode)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${CARCASSONNE_UNITY_BUILD} UNITY_BUILD_MODE ${mode} UNITY_BUILD_BATCH_SIZE 32)
endfunction()

# For files that are mostly another library's templates and never hot. They also compile apart.
function(carcassonne_optimise_lightly)
  set_source_files_properties(${ARGN} PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Release>>:-O1>)
endfunction()
