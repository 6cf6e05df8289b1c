/* Rust's wheels take random bytes from this part of Windows 10, which Wine 8 lacks. */
int SystemFunction036(void *bytes, unsigned long count);

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
  return SystemFunction036(bytes, count);
}

int start(void) { return 1; }
