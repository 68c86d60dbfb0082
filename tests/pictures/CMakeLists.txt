carcassonne_test(pictures pictures_test.cpp ground_test.cpp scene_test.cpp)

if(CARCASSONNE_BUILD_PROGRAMS)
  carcassonne_python_test(render render_test.py)
  carcassonne_python_test(tile_sheet tile_sheet_test.py)
endif()
