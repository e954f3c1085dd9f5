// The checker sets this through the loaded module; see target/approximate.h.
int nm_skew;
