"""The complex functions in <nativemath.h> and <nativemath/opencl.h>, and OpenCL's wrappers."""

from generator.c_types import PART_TYPES, complex_prototype, complex_result
from generator.table import COMPLEX_TYPES, ComplexFunction
from generator.wrappers import OVERLOAD

NOTICE = "// Made from nativemath's function table. Include <{}>, not this file.\n"


def prototypes(functions: list[ComplexFunction]) -> str:
    return "".join(
        f"NM_EXTERN {complex_prototype(function, element)} NM_CONST;\n"
        for function in functions
        for element in COMPLEX_TYPES
    )


def builtin_form(function: ComplexFunction, element: str) -> str:
    """The function on C's _Complex."""
    builtin, views = f"{PART_TYPES[element]} _Complex", f"(nm_{element}_views)"
    parameters = ", ".join(f"{builtin} {name}" for name in function.arguments)
    arguments = ", ".join(f"({views}{{.builtin = {name}}}).parts" for name in function.arguments)
    result, call = PART_TYPES[element], f"{function.symbol(element)}({arguments})"
    if not function.gives_real:
        result, call = builtin, f"({views}{{.parts = {call}}}).builtin"
    head = f"{result} {function.symbol(element)}_builtin({parameters})"
    return f"static inline {head} {{ return {call}; }}\n"


def c_choices(function: ComplexFunction) -> list[str]:
    """For the _Generic of nm_NAME."""
    return [
        f"NM_TAG(NM_RANK_{kind}{element.upper()}): {function.symbol(element)}{suffix}"
        for element in COMPLEX_TYPES
        for kind, suffix in (("", ""), ("BUILTIN_", "_builtin"))
    ]


def c_macro(function: ComplexFunction) -> str:
    names = ", ".join(function.arguments)
    ranks = " | ".join(f"NM_COMPLEX_RANK_OF({name})" for name in function.arguments)
    return (
        f"#define nm_{function.name}({names}) "
        f"_Generic((NM_TAG({ranks}))0, {', '.join(c_choices(function))})({names})\n"
    )


def c_part(functions: list[ComplexFunction], real_names: set[str]) -> str:
    """A function that has real forms too gets its macro with those."""
    forms = "".join(builtin_form(f, element) for f in functions for element in COMPLEX_TYPES)
    return forms + "".join(c_macro(f) for f in functions if f.name not in real_names)


def cxx_template(function: ComplexFunction) -> str:
    names = function.arguments
    forms = "".join(
        f"template <int = 0> NM_DEVICE inline {complex_result(function, element)} "
        f"{function.c_name}_form({', '.join(f'nm_{element} {name}' for name in names)}) "
        f"{{ return {function.symbol(element)}({', '.join(names)}); }}\n"
        for element in COMPLEX_TYPES
    )
    classes = [f"TypeOf{name.title()}" for name in names]
    parameters = ", ".join(map("{} {}".format, classes, names))
    call = f"nm_dispatch::{function.c_name}_form({', '.join(f'Call::in({n})' for n in names)})"
    result, call = (
        ("typename Call::Part", call) if function.gives_real else ("T", f"Call::out({call})")
    )
    return (
        f"namespace nm_dispatch {{\n{forms}}}\n"
        f"template <{', '.join(f'class {name}' for name in classes)}, "
        f"class T = nm_dispatch::ComplexOf<{', '.join(classes)}>, "
        f"class Call = nm_dispatch::ComplexCall<T>> "
        f"NM_DEVICE inline {result} nm_{function.name}({parameters}) {{ return {call}; }}\n"
    )


def cxx_part(functions: list[ComplexFunction]) -> str:
    return "".join(map(cxx_template, functions))


def cuda_definition(function: ComplexFunction, element: str) -> str:
    """A suffixed name under nvcc and NVRTC. A word holds both floats, or one double."""
    parts = [""] if element == "c64" else [".re", ".im"]
    words = "".join(f", nm_cuda::to_word({n}{part})" for n in function.arguments for part in parts)
    form = f"nm_cuda::Later<zero, nm_cuda::{COMPLEX_TYPES[element].upper()}>()"
    call = f"nm_cuda::{function.c_name}_form({form}{words})"
    return (
        f"NM_CUDA_INLINE {complex_prototype(function, element)} "
        f"{{ return nm_cuda::bits_as<{complex_result(function, element)}>({call}); }}\n"
    )


def head_on_pairs(function: ComplexFunction, element: str, name: str, pair: str) -> str:
    result = PART_TYPES[element] if function.gives_real else pair
    return f"{result} {name}({', '.join(f'{pair} {n}' for n in function.arguments)})"


def opencl_declarations(functions: list[ComplexFunction], element: str) -> str:
    pair = f"{PART_TYPES[element]}2"
    return "".join(
        f"__attribute__((overloadable, const)) {head_on_pairs(f, element, f.c_name, pair)};\n"
        for f in functions
    )


def wrapper_on_pairs(function: ComplexFunction, element: str, name: str) -> str:
    """OpenCL and ocml pass a complex number as a vector of two."""
    pair = f"{COMPLEX_TYPES[element]}x2"
    arguments = ", ".join(f"(nm_{element}){{{z}.x, {z}.y}}" for z in function.arguments)
    returned = "result" if function.gives_real else f"({pair}){{result.re, result.im}}"
    return (
        f"{head_on_pairs(function, element, name, pair)} {{\n"
        f"  auto result = {function.symbol(element)}({arguments});\n"
        f"  return {returned};\n}}\n"
    )


def opencl_files(functions: list[ComplexFunction], targets: tuple[str, ...]) -> dict[str, str]:
    floats, doubles = (opencl_declarations(functions, element) for element in COMPLEX_TYPES)
    header = f"{NOTICE.format('nativemath/opencl.h')}{floats}#ifdef cl_khr_fp64\n{doubles}#endif\n"
    wrappers = "#include <prototypes.h>\n" + "".join(
        f"{OVERLOAD} {wrapper_on_pairs(function, element, function.c_name)}"
        for function in functions
        for element in COMPLEX_TYPES
    )
    sources = {f"abi/{target}/opencl/complex.c": wrappers for target in targets}
    return sources | {"include/nativemath/opencl_complex.h": header}
