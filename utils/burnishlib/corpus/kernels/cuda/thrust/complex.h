// As much of Thrust's complex type as PyTorch's headers name.
#pragma once
#include <complex>
namespace thrust {
using namespace std;
template <class T> struct complex : std::complex<T> { using std::complex<T>::complex; };
}
