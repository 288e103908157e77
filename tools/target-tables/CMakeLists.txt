add_executable(burnish-target-tables TargetTables.cpp)
target_include_directories(burnish-target-tables
  PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(burnish-target-tables PRIVATE burnish-llvm-headers LLVM)
