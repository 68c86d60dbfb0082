cmake_minimum_required(VERSION 3.21)
project(carcassonne VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "A Carcassonne rules engine with pluggable expansions")

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Embed.cmake)
include(cmake/AddModule.cmake)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wasm)
  return()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

if(PROJECT_IS_TOP_LEVEL)
  include(CTest)
endif()

add_subdirectory(src)

if(CARCASSONNE_BUILD_EXTERNAL_ENGINE OR CARCASSONNE_BUILD_PROGRAMS)
  add_subdirectory(src/external_engine)
endif()

if(CARCASSONNE_BUILD_PROGRAMS)
  find_package(CLI11 2.1 REQUIRED)
  # CLI11 is usually headers only. If it is precompiled, users of carcassonne::cli must link it too.
  get_target_property(cli11_type CLI11::CLI11 TYPE)
  string(COMPARE NOTEQUAL ${cli11_type} INTERFACE_LIBRARY cli11_is_precompiled)
  add_subdirectory(src/cli)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(BUILD_TESTING)
    add_subdirectory(tests)
  endif()
  if(CARCASSONNE_BUILD_PROGRAMS)
    add_subdirectory(examples)
    add_subdirectory(tools)
  endif()
endif()

if(CARCASSONNE_INSTALL)
  include(cmake/Install.cmake)
endif()
