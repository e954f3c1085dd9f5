"""An ordinary Triton kernel, run with nativemath in place of NVIDIA's libdevice.

python3 elementwise.py "$(nativemath path --target nvptx64 --abi libdevice)"
"""

import sys

import triton
import triton.language as tl
from triton.language.extra import libdevice

BLOCK = 256


@triton.jit
def evaluate(inputs, outputs, block: tl.constexpr):
    index = tl.program_id(0) * block + tl.arange(0, block)
    x = tl.load(inputs + index)
    y = libdevice.exp(-x) + libdevice.log1p(x) * libdevice.erf(x)
    tl.store(outputs + index, y + libdevice.tanh(x) * (2 + libdevice.sin(x)))


def main(bitcode):
    import torch

    for dtype, tolerance in ((torch.float32, 1e-6), (torch.float64, 1e-14)):
        inputs = torch.linspace(0, 20, 16 * BLOCK, dtype=dtype).cuda()
        outputs = torch.empty_like(inputs)
        evaluate[(16,)](inputs, outputs, BLOCK, extern_libs={"libdevice": bitcode})

        x = inputs.cpu().double()
        expected = (-x).exp() + x.log1p() * x.erf() + x.tanh() * (2 + x.sin())
        torch.testing.assert_close(outputs.cpu().double(), expected, rtol=tolerance, atol=0)
        print(f"{dtype}: all {len(x)} results agree with the host's")


if __name__ == "__main__":
    main(sys.argv[1])
