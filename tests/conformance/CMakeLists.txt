carcassonne_test(conformance conformance_test.cpp)

if(CARCASSONNE_BUILD_PROGRAMS)
  add_test(NAME bundled_suite COMMAND carcassonne_program conform)
  foreach(part IN ITEMS conform engines perft)
    carcassonne_python_test(${part}_program ${part}_test.py)
  endforeach()
endif()
