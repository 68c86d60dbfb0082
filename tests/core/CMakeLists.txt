carcassonne_test(core
  bits_test.cpp game_test.cpp graph_test.cpp properties_test.cpp ruleset_test.cpp words_test.cpp)

# A program of its own, since it replaces operator new.
add_executable(allocation_test allocation_test.cpp)
target_link_libraries(allocation_test PRIVATE carcassonne::carcassonne)
carcassonne_warnings(allocation_test)
add_test(NAME allocation COMMAND allocation_test)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name IN ITEMS independence layers)
  add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()
if(CARCASSONNE_BUILD_PROGRAMS)
  add_test(NAME mean_score
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/mean_score_test.py
            $<TARGET_FILE:carcassonne_program> $<IF:$<CONFIG:Release>,100000,8000>)
endif()
