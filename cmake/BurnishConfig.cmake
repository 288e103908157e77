include("${CMAKE_CURRENT_LIST_DIR}/BurnishTargets.cmake")
