find_package(Catch2 REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_library(catch_main STATIC support/catch_main.cpp)
target_compile_features(catch_main PUBLIC cxx_std_20)
target_include_directories(catch_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(catch_main PUBLIC Catch2::Catch2)
target_compile_options(catch_main PRIVATE -O0)

# One test program, run by CTest as one test. Tests compile unoptimised, to keep builds short.
function(carcassonne_test name)
  add_executable(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE carcassonne::carcassonne carcassonne_internal catch_main)
  target_compile_definitions(${name}_test PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_test PRIVATE -O0)
  carcassonne_warnings(${name}_test)
  carcassonne_unity(${name}_test BATCH)
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# One Python script, with any further arguments. It may import support/command_case.py.
function(carcassonne_python_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set(environment PYTHONDONTWRITEBYTECODE=1
    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:$ENV{PYTHONPATH}")
  if(CARCASSONNE_BUILD_PROGRAMS)
    list(APPEND environment CARCASSONNE=$<TARGET_FILE:carcassonne_program>)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT "${environment};LC_ALL=C.UTF-8")
endfunction()

# Each folder with a CMakeLists.txt holds the tests of one part.
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
  get_filename_component(folder ${part} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
