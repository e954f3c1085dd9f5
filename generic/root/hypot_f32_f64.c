// The length of a vector in the plane. norm.h has the method and the bounds.
#include <nm.h>
#include <root/norm.h>

NM_PUBLIC Real TYPED(nm_hypot)(Real x, Real y) { return norm((Vector){x, y, 0, 0}, 2, false); }
