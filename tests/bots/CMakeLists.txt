carcassonne_test(bots bots_test.cpp modules_test.cpp)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  carcassonne_python_test(weights weights_test.py ${CMAKE_CXX_COMPILER})
endif()
