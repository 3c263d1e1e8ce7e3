# One library for each folder. Each folder's own CMakeLists.txt names what it depends on.
file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(library IN LISTS libraries)
  get_filename_component(folder ${library} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
