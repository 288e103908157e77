__attribute__((global)) void field(unsigned *p, unsigned n) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  p[i] = (p[i] >> (n & 15)) & 255;
}
