// Stands before the library's <vector>, so that a solution gets it only by including it.
#ifndef F4B_VECTOR
#define F4B_VECTOR
#include_next <vector>

extern "C" [[noreturn]] void f4b_assertion(const char *message);

// vector<bool> is a class apart, and these libraries do not check its indexes.
#if (defined(__GLIBCXX__) && _GLIBCXX_RELEASE < 15) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000)
#ifdef __cpp_lib_constexpr_vector
#define F4B_AS_DECLARED constexpr
#else
#define F4B_AS_DECLARED inline
#endif
namespace std {
template <> F4B_AS_DECLARED vector<bool>::reference vector<bool>::operator[](size_type n) {
  return n < size() ? begin()[n] : (f4b_assertion("vector<bool>[] index out of bounds"), front());
}
template <> F4B_AS_DECLARED vector<bool>::const_reference vector<bool>::operator[](size_type n) const {
  return n < size() ? begin()[n] : (f4b_assertion("vector<bool>[] index out of bounds"), front());
}
}  // namespace std
#endif
#endif
