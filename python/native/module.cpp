// The entry point of carcassonne._native, and the way from C++ exceptions to Python's.
#include "binding.hpp"

namespace carcassonne::python {

void raise_made_by(const char* maker, const nb::tuple& arguments) {
  const nb::object error =
      call_python(nb::module_::import_("carcassonne.errors").attr(maker), arguments);
  PyErr_SetObject(error.type().ptr(), error.ptr());
  nb::raise_python_error();
}

namespace {

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    try {
      // A message may quote a file's name, which need not be UTF-8.
      raise_made_by("error_for", nb::make_tuple(name_of(error.code()), nb::bytes(error.what())));
    } catch (nb::python_error& raised) {
      raised.restore();
    }
  }
}

}  // namespace
}  // namespace carcassonne::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace carcassonne::python;
  module.doc() = "The engine. Use the classes and functions of the package instead.";
  // The shared moves keep their module, and so these types, alive until the process ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate_error);
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(&LongCall::stop_all_at_exit));
  module.attr("version") = CARCASSONNE_VERSION;
  bind_game(module);
  bind_runs(module);
  bind_learning(module);
}
