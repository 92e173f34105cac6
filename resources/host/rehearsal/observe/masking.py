"""Where this version of Salt would give asterisks for pillar. From 3008 on it does, outside a template and for any value that is not empty."""

import functools
from typing import Any, Iterator, List, Optional, Sequence

from references import COMPUTED, Document, Reference
from salt_catalog import Function, body_of, text_of

MASK = "*" * 10


@functools.lru_cache(None)
def salts_masks() -> Any:
    try:
        import salt.utils.secret  # type: ignore[import]
    except ImportError:
        return None
    return salt.utils.secret


def values_at(value: Any, key: Sequence[str]) -> Iterator[Any]:
    """A computed part of the key stands for each item there."""
    if not key:
        yield value
    elif isinstance(value, (dict, list)):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key[0] in (str(name), COMPUTED):
                yield from values_at(item, key[1:])


def gives_mask(reference: Reference, function: Function, pillar: Optional[Document]) -> bool:
    """Checks pillar.get and similar functions."""
    if reference.result != "used" or "unmask" in (reference.named or ()) or "mask_pillar" not in body_of(function.file, function.name):
        return False
    values = reference.values
    if pillar is None or not values or COMPUTED in str(values) or reference.named:
        return True
    return any(list(values_at(pillar, str(values[0]).split(":"))) or values[1:2])


def is_masked_as_text(reference: Reference, pillars: List[Document]) -> bool:
    """A list or a dictionary of pillar hides its values from str() and format()."""
    key = list(reference.values or ())
    return reference.result == "used" and key[0] != COMPUTED and bool(salts_masks()) and any(
        MASK in str(salts_masks().hide(value)) for pillar in pillars for value in values_at(pillar, key))


def sees_mask_for_type(reference: Reference, functions: List[Function], pillars: List[Document]) -> bool:
    """test.check_pillar asks pillar.get for the numbers and truth values that it checks."""
    return bool(salts_masks()) and any("unmask" not in text_of(function.file) for function in functions) and any(
        value for pillar in pillars for key in reference.values or () for value in values_at(pillar, str(key).split(":")))
