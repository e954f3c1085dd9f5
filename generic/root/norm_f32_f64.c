// The other lengths, and the reciprocals. norm.h has the method and the bounds.
#include <nm.h>
#include <root/norm.h>

NM_PUBLIC Real TYPED(nm_rhypot)(Real x, Real y) { return norm((Vector){x, y, 0, 0}, 2, true); }

NM_PUBLIC Real TYPED(nm_norm3d)(Real x, Real y, Real z) { return norm((Vector){x, y, z, 0}, 3, false); }
NM_PUBLIC Real TYPED(nm_rnorm3d)(Real x, Real y, Real z) { return norm((Vector){x, y, z, 0}, 3, true); }

NM_PUBLIC Real TYPED(nm_norm4d)(Real x, Real y, Real z, Real w) {
  return norm((Vector){x, y, z, w}, 4, false);
}
NM_PUBLIC Real TYPED(nm_rnorm4d)(Real x, Real y, Real z, Real w) {
  return norm((Vector){x, y, z, w}, 4, true);
}
