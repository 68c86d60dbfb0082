carcassonne_test(core
  bits_test.cpp game_test.cpp graph_test.cpp interruptions_test.cpp position_hash_test.cpp
  properties_test.cpp ruleset_test.cpp slips_test.cpp
  texts_test.cpp tile_sets_test.cpp words_test.cpp)

# Some 2,000 games, which only an optimised library plays quickly.
carcassonne_test(pairs pairs_test.cpp)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  set_tests_properties(pairs PROPERTIES DISABLED ON)
endif()

# A program of its own, since it replaces operator new.
add_executable(allocation_test allocation_test.cpp)
target_link_libraries(allocation_test PRIVATE carcassonne::carcassonne)
target_include_directories(allocation_test PRIVATE ..)
carcassonne_warnings(allocation_test)
add_test(NAME allocation COMMAND allocation_test)

carcassonne_python_test(catalogs catalogs_test.py)
carcassonne_python_test(headers headers_test.py ${CMAKE_CXX_COMPILER} -I${Boost_INCLUDE_DIRS})
carcassonne_python_test(independence independence_test.py)
carcassonne_python_test(layers layers_test.py ${CMAKE_COMMAND} ${CMAKE_CXX_COMPILER})
if(CARCASSONNE_BUILD_PROGRAMS)
  carcassonne_python_test(mean_score mean_score_test.py
    $<TARGET_FILE:carcassonne_program> $<IF:$<CONFIG:Release>,100000,8000>)
endif()
