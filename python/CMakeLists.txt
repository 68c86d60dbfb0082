# The native part of the Python package. pyproject.toml builds it; docs/python.md tells how.
cmake_minimum_required(VERSION 3.21)
project(carcassonne_python LANGUAGES C CXX)

option(CARCASSONNE_USE_INSTALLED "Link an installed engine of this version instead of building it" OFF)
option(CARCASSONNE_UNITY_BUILD "Compile sources in groups, which makes a whole build much shorter" ON)
if(CARCASSONNE_USE_INSTALLED)
  find_package(carcassonne REQUIRED)
else()
  set(CARCASSONNE_BUILD_PROGRAMS ON)
  add_subdirectory(.. engine EXCLUDE_FROM_ALL)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
# The rules of a turn are inline, so this must not be compiled for size.
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_native PRIVATE carcassonne::carcassonne)
target_compile_definitions(_native PRIVATE CARCASSONNE_VERSION="${SKBUILD_PROJECT_VERSION}")
set_target_properties(_native PROPERTIES UNITY_BUILD ${CARCASSONNE_UNITY_BUILD})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(_native PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    $<$<CONFIG:Release>:-O2>)
endif()
nanobind_add_stub(stub MODULE _native OUTPUT _native.pyi INCLUDE_PRIVATE
  PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)

install(TARGETS _native LIBRARY DESTINATION carcassonne)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION carcassonne)

# The `carcassonne` command is the native program itself, so it starts without Python.
if(SKBUILD_SCRIPTS_DIR)
  add_dependencies(_native carcassonne::program)
  install(PROGRAMS $<TARGET_FILE:carcassonne::program> DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
