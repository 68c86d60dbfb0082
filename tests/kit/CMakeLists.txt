carcassonne_test(kit broken_modules_test.cpp interface_test.cpp limited_hooks_test.cpp
  limits_test.cpp mechanisms_test.cpp mistakes_test.cpp neighbours_test.cpp picking_test.cpp
  recipes_test.cpp shortcuts_test.cpp)

if(CARCASSONNE_BUILD_PROGRAMS)
  carcassonne_python_test(check_command check_test.py)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  carcassonne_python_test(compile_time_mistakes compile_test.py
    ${CMAKE_CXX_COMPILER} ${PROJECT_SOURCE_DIR}/include)
endif()
